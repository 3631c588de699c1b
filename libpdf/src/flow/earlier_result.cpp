#include "flow/earlier_result.h"

#include "base/faults.h"
#include "document/concealment.h"
#include "featherlock/paths.h"
#include "flow/read_back.h"
#include "flow/unlock.h"
#include "flow/unlock_standard.h"
#include "io/input_file.h"

namespace featherlock {

bool isEarlierResult(const QString& output, const Password& password, const QString& input,
                     const Credentials& credentials, const Control& control) {
    VerbCall call(control);
    std::optional<Unlocked> result;
    bool extended = false;
    const std::optional<Error> error = errorFrom([&] {
        const Input stored = examine(std::make_shared<InputFile>(output), call, Depth::Encryption);
        extended = stored.inspection.handler == Inspection::Handler::Extended;
        // Any password lets a user into a file that needs none.
        if (!stored.wrapperChanged && needsSecret(stored, call))
            result = unlock(stored, {password, {}}, call);
    });
    if (error && (error->cause() == Cause::Cancelled || error->cause() == Cause::OutOfMemory))
        throw Error(*error);
    if (!result || result->findings.has(Hazard::Altered))
        return false;
    if (sameFile(output, input))
        return true;

    SourcePtr source = std::make_shared<InputFile>(input);
    const Depth depth = result->envelope ? Depth::Encryption : Depth::Whole;
    Input plain = examine(source, call, depth);
    if (plain.encrypted()) {
        source = unlock(plain, credentials, call).plain;
        plain = examine(source, call, depth);
    }
    if (result->envelope)
        return sameBytes(*source, *result->plain, call);
    if (!plain.document)
        return false;
    concealNames(*plain.document, !extended);
    return sameContents(*plain.document, *loadSound(result->plain, call), call);
}

} // namespace featherlock
