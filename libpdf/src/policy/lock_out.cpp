#include "policy/lock_out.h"

#include <algorithm>

namespace featherlock {
namespace {

bool goesToOwnKey(const Protection& result, const Credentials& credentials) {
    return std::ranges::any_of(result.recipients, [&](const Recipient& recipient) {
        return std::ranges::count(credentials.ownKeys, recipient) != 0 ||
               std::ranges::any_of(credentials.identities,
                                   [&](const Identity& own) { return own.opens(recipient); });
    });
}

} // namespace

Credentials withoutSecrets(Credentials credentials) {
    for (const Identity& identity : credentials.identities)
        std::ranges::copy(identity.recipients(), std::back_inserter(credentials.ownKeys));
    credentials.password.reset();
    credentials.identities.clear();
    return credentials;
}

void noteLockOut(const Protection& result, const Credentials& credentials, Gate& gate) {
    const bool hasPassword = result.userPassword || result.ownerPassword;
    if (gate.originalGoes() && (!hasPassword || result.passwordUnsaved) &&
        !goesToOwnKey(result, credentials))
        gate.note(hasPassword ? Code::PasswordUnsaved : Code::OnlyOthersCanOpen);
}

} // namespace featherlock
