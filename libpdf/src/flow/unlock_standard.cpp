#include "flow/unlock_standard.h"

#include "base/faults.h"
#include "document/loader.h"
#include "handlers/standard/standard.h"
#include "plan/document_plan.h"
#include "security/access.h"

namespace featherlock {
namespace {

Access accessTo(const Layout& layout, const Credentials& credentials, VerbCall& call) {
    const Stopwatch hashing(call.timings.passwordHashing);
    return standard::unlock(Dictionary(layout.encryption), Dictionary(layout.xref.trailer),
                            credentials);
}

} // namespace

Unlocked unlockStandard(const Input& input, const Credentials& credentials, VerbCall& call) {
    const Access access = accessTo(input.layout, credentials, call);
    const Stopwatch parsing(call.timings.parsing);
    Layout layout = input.layout;
    const auto document = loadDocument(layout, access.decryptor, call);
    const auto plain = planDocument(document, nullptr, call);
    return {.plain = plain,
            .role = access.role,
            .denied = access.denied,
            .condition = conditionOf(layout, *document),
            .losesSignature = document->hasSignature,
            .notices = access.notices + access.decryptor->notices(),
            .alsoUserPassword = access.alsoUserPassword};
}

bool opensWithoutPassword(const Input& input, VerbCall& call) {
    try {
        accessTo(input.layout, {}, call);
        return true;
    } catch (const Error& error) {
        if (error.cause() == Cause::System)
            throw;
        return false;
    }
}

} // namespace featherlock
