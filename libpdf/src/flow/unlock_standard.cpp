#include "flow/unlock_standard.h"

#include "base/faults.h"
#include "flow/integrity.h"
#include "handlers/standard/standard.h"

namespace featherlock {
namespace {

Access accessTo(const Layout& layout, const Credentials& credentials, VerbCall& call) {
    const Stopwatch hashing(call.timings.passwordHashing);
    return standard::unlock(Dictionary(layout.encryption), Dictionary(layout.xref.trailer),
                            credentials);
}

} // namespace

Unlocked unlockStandard(const Input& input, const Credentials& credentials, VerbCall& call) {
    return unlockChecked(input, accessTo(input.layout, credentials, call), call);
}

std::optional<Access> accessWithoutPassword(const Input& input, VerbCall& call) {
    try {
        return accessTo(input.layout, {}, call);
    } catch (const Error& error) {
        if (isInterruption(error))
            throw;
        return {};
    }
}

bool needsSecret(const Input& input, VerbCall& call) {
    return input.inspection.handler == Inspection::Handler::Standard
               ? !accessWithoutPassword(input, call)
               : input.inspection.needsPassword;
}

} // namespace featherlock
