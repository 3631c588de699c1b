#include "operations/earlier_result.h"

#include "base/faults.h"
#include "document/concealment.h"
#include "featherlock/paths.h"
#include "io/input_file.h"
#include "operations/read_back.h"
#include "operations/unlock.h"
#include "operations/unlock_standard.h"

namespace featherlock {

bool isEarlierResult(const QString& output, const Password& password, const QString& input,
                     const Credentials& credentials, const Control& control) {
    OperationContext context(control);
    std::optional<Unlocked> result;
    bool extended = false;
    const std::optional<Error> error = errorFrom([&] {
        const Input stored =
            examine(std::make_shared<InputFile>(output), context, Depth::Encryption);
        extended = stored.inspection.handler == Inspection::Handler::Extended;
        // A file that needs no password opens with any, which proves nothing.
        if (!stored.wrapperChanged && needsSecret(stored, context))
            result = unlock(stored, {password, {}}, context);
    });
    if (error && (error->cause() == Cause::Cancelled || error->cause() == Cause::OutOfMemory))
        throw Error(*error);
    if (!result || result->findings.has(Hazard::Altered))
        return false;
    if (sameFile(output, input))
        return true;

    SourcePtr source = std::make_shared<InputFile>(input);
    const Depth depth = result->envelope ? Depth::Encryption : Depth::Whole;
    Input plain = examine(source, context, depth);
    if (plain.encrypted()) {
        source = unlock(plain, credentials, context).plain;
        plain = examine(source, context, depth);
    }
    if (result->envelope)
        return sameBytes(*source, *result->plain, context);
    if (!plain.document)
        return false;
    concealNames(*plain.document, !extended);
    return sameContents(*plain.document, *loadIntact(result->plain, context), context);
}

} // namespace featherlock
