#include "operations/unlock_standard.h"

#include "base/faults.h"
#include "handlers/standard/standard.h"
#include "operations/integrity.h"

namespace featherlock {
namespace {

Access accessTo(const Layout& layout, const Credentials& credentials, OperationContext& context) {
    const Stopwatch hashing(context.timings.passwordHashing);
    return standard::unlock(Dictionary(layout.encryption), Dictionary(layout.xref.trailer),
                            credentials);
}

} // namespace

Unlocked unlockStandard(const Input& input, const Credentials& credentials,
                        OperationContext& context) {
    return unlockChecked(input, accessTo(input.layout, credentials, context), context);
}

std::optional<Access> accessWithoutPassword(const Input& input, OperationContext& context) {
    try {
        return accessTo(input.layout, {}, context);
    } catch (const Error& error) {
        if (isInterruption(error))
            throw;
        return {};
    }
}

bool needsSecret(const Input& input, OperationContext& context) {
    return input.inspection.handler == Inspection::Handler::Standard
               ? !accessWithoutPassword(input, context)
               : input.inspection.needsPassword;
}

} // namespace featherlock
