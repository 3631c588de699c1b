#include "flow/earlier_result.h"

#include "base/faults.h"
#include "document/concealment.h"
#include "featherlock/paths.h"
#include "flow/read_back.h"
#include "flow/unlock.h"
#include "io/input_file.h"

namespace featherlock {

bool isEarlierResult(const QString& output, const QString& input, const Password& password,
                     const Control& control) {
    bool same = false;
    const std::optional<Error> error = errorFrom([&] {
        VerbCall call(control);
        const Input stored = examine(std::make_shared<InputFile>(output), call, Depth::Encryption);
        const Unlocked result = unlock(stored, {password, {}}, call);
        if (result.findings.has(Hazard::Altered) || stored.wrapperChanged)
            return;
        const auto file = std::make_shared<InputFile>(input);
        if (sameFile(output, input)) {
            same = true;
        } else if (result.envelope) {
            same = sameBytes(*file, *result.plain, call);
        } else if (const Input plain = examine(file, call); plain.document) {
            concealNames(*plain.document,
                         stored.inspection.handler != Inspection::Handler::Extended);
            same = sameContents(*plain.document, *loadSound(result.plain, call), call);
        }
    });
    if (error && (error->cause() == Cause::Cancelled || error->cause() == Cause::OutOfMemory))
        throw Error(*error);
    return same;
}

} // namespace featherlock
