#include "keys/refusals.h"

#include "base/faults.h"

namespace featherlock {

Error passwordRefused(const Credentials& credentials) {
    if (!credentials.password)
        return Error(Code::PasswordNeeded);
    if (credentials.password->empty())
        return Error(Code::WrongPasswordEmpty);
    if (credentials.password->hasOuterSpace())
        return Error(Code::WrongPasswordOuterSpace);
    return Error(Code::WrongPassword);
}

Error passphraseRefused(const QString& shownFile, bool given) {
    if (given)
        return Error({Code::WrongPassphrase, {shownFile}});
    return Error({Code::PassphraseNeeded, {shownFile}});
}

} // namespace featherlock
