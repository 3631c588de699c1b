#include "keys/refusals.h"

#include "base/faults.h"

namespace featherlock {

Error passwordRefused(const Credentials& credentials) {
    if (!credentials.password)
        return {Cause::PasswordNeeded,
                Text::tr("The file is encrypted. Give its current password to open it.")};
    if (credentials.password->empty())
        return {Cause::WrongPassword, Text::tr("Wrong password: the one given is empty.")};
    if (credentials.password->hasOuterSpace())
        return {
            Cause::WrongPassword,
            Text::tr("Wrong password. The one given starts or ends with a space, which counts.")};
    return wrongPassword();
}

Error passphraseRefused(const QString& shownFile, bool given) {
    if (given)
        return {Cause::WrongPassword,
                Text::tr("Wrong passphrase for %1. Try again.").arg(shownFile)};
    return {Cause::PasswordNeeded,
            Text::tr("%1 has a passphrase. Give it to use the key.").arg(shownFile)};
}

} // namespace featherlock
