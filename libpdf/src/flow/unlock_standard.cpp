#include "flow/unlock_standard.h"

#include "base/faults.h"
#include "document/loader.h"
#include "document/qpdf.h"
#include "handlers/standard/spellings.h"
#include "handlers/standard/standard.h"
#include "plan/document_plan.h"
#include "security/access.h"

namespace featherlock {
namespace {

Unlocked unlockStrictly(const Input& input, const Xref& xref, const Credentials& credentials,
                        VerbCall& call) {
    Access access;
    {
        const Stopwatch hashing(call.timings.passwordHashing);
        access =
            standard::unlock(Dictionary(input.encryption), Dictionary(xref.trailer), credentials);
    }
    const Stopwatch parsing(call.timings.parsing);
    const auto document = loadDocument(input.source, xref, access.decryptor, call);
    const auto plain = planDocument(document, nullptr, call);
    return {.plain = plain,
            .role = access.role,
            .denied = access.denied,
            .losesSignature = document->hasSignature,
            .notices = access.notices + access.decryptor->notices(),
            .alsoUserPassword = access.alsoUserPassword};
}

} // namespace

Unlocked unlockStandard(const Input& input, const Credentials& credentials, VerbCall& call) {
    const std::vector<Secret> spellings =
        standard::spellings(credentials, input.inspection.revision);
    bool damaged = input.inspection.damaged;
    try {
        if (input.xref)
            return unlockStrictly(input, *input.xref, credentials, call);
    } catch (const NotStrict& fault) {
        damaged = fault.cause() == Cause::Damaged;
    }
    const Stopwatch parsing(call.timings.parsing);
    const Rewritten rewritten = rewriteByQpdf(input.source, spellings, call);
    return {.plain = Plan::copyOf(rewritten.source),
            .role = rewritten.role,
            .denied = input.inspection.denied,
            .repaired = damaged || rewritten.repaired,
            .losesSignature = loadRewritten(rewritten.source, call)->hasSignature};
}

bool opensWithoutPassword(const Input& input, VerbCall& call) {
    try {
        try {
            if (input.xref) {
                standard::unlock(Dictionary(input.encryption), Dictionary(input.xref->trailer), {});
                return true;
            }
        } catch (const NotStrict&) {
            // Left to libqpdf, below.
        }
        rewriteByQpdf(input.source, {Secret()}, call);
        return true;
    } catch (const Error& error) {
        if (error.cause() == Cause::System)
            throw;
        return false;
    }
}

} // namespace featherlock
