#include "flow/lock_out.h"

#include <algorithm>

namespace featherlock {
namespace {

bool goesToOwnKey(const Protection& result, const Credentials& credentials) {
    const Credentials own = withoutSecrets(credentials);
    const auto isOwnCertificate = [&](const Certificate& certificate) {
        return std::ranges::count(own.ownCertificates, certificate) != 0 ||
               std::ranges::any_of(credentials.identities, [&](const Identity& identity) {
                   return identity.holdsKeyOf(certificate);
               });
    };
    return std::ranges::find_first_of(result.recipients, own.ownKeys) != result.recipients.end() ||
           std::ranges::any_of(result.certificates, isOwnCertificate);
}

} // namespace

Credentials withoutSecrets(Credentials credentials) {
    for (const Identity& identity : credentials.identities) {
        if (!identity.isForCertificates())
            credentials.ownKeys.push_back(identity.recipient());
        for (const Certificate& certificate : identity.certificates())
            credentials.ownCertificates.push_back(certificate);
    }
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
