#include "featherlock/operations.h"

#include "base/faults.h"
#include "featherlock/paths.h"
#include "flow/conversion.h"
#include "flow/unlock_standard.h"
#include "io/input_file.h"
#include "io/output_file.h"
#include "plan/plan_runner.h"

namespace featherlock {
namespace {

using Prepare = std::function<Conversion(const SourcePtr&, VerbCall&)>;

void requireValid(const Protection& protection) {
    for (const Problem& problem : checkProtection(protection)) {
        if (problem.fatal)
            throw Error(Cause::Usage, problem.text);
    }
}

/// Returns why the input has to stay, or nothing once it is gone.
QString removeInput(const Files& files, InputFile& input, const Conversion& conversion,
                    VerbCall& call) {
    if (!conversion.reasonToKeepInput.isEmpty())
        return conversion.reasonToKeepInput;
    if (isLink(files.input))
        return Text::tr("it is a link to another file");
    try {
        if (!system::settle(files.output))
            return Text::tr("the new file could not be synced to disk");
        if (!guarded([&] {
                return conversion.matches(std::make_shared<InputFile>(files.output), call);
            }))
            return Text::tr("the new file did not read back the same");
        input.checkUnchanged();
    } catch (const Error& error) {
        return error.cause() == Cause::Cancelled
                   ? Text::tr("the check of the new file was cancelled")
                   : Text::tr("the check of the new file failed (%1)").arg(error.message());
    }
    return input.remove();
}

Outcome convertFile(const Files& files, const Prepare& prepare, bool outputIsPlain,
                    const Control& control) {
    VerbCall call(control);
    const auto input = std::make_shared<InputFile>(files.input);
    if (sameFile(files.input, files.output))
        throw Error(Cause::System,
                    Text::tr("The output is the input itself, which is never replaced. Choose "
                             "another name."));
    OutputFile output(files.output, files.replace,
                      outputIsPlain ? OutputFile::ownerOnly : input->sharing());
    Conversion conversion;
    try {
        conversion = prepare(input, call);
        runPlan(*conversion.plan, std::bind_front(&OutputFile::write, &output), call);
    } catch (const Error&) {
        input->checkUnchanged(); // Which would be the real cause of any other fault.
        throw;
    }
    input->checkUnchanged();
    {
        const Stopwatch writing(call.timings.writing);
        output.commit();
    }

    Outcome outcome = conversion.outcome;
    outcome.outputSize = static_cast<qint64>(conversion.plan->size());
    outcome.timings = call.timings;
    if (files.removeOriginal) {
        const QString reason = removeInput(files, *input, conversion, call);
        outcome.originalRemoved = reason.isEmpty();
        if (!outcome.originalRemoved)
            outcome.notices << Text::tr("The original was kept: %1.").arg(reason);
    }
    return outcome;
}

Outcome convertBytes(const QByteArray& input, QByteArray& output, const Prepare& prepare,
                     const Control& control) {
    VerbCall call(control);
    const Conversion conversion =
        prepare(borrowedSource({input.constData(), static_cast<std::size_t>(input.size())}), call);
    QByteArray bytes(static_cast<qsizetype>(conversion.plan->size()), Qt::Uninitialized);
    runPlan(*conversion.plan, intoMemory(bytes.data()), call);
    Outcome outcome = conversion.outcome;
    outcome.outputSize = bytes.size();
    outcome.timings = call.timings;
    output = std::move(bytes);
    return outcome;
}

Prepare encrypting(const Protection& protection, const Credentials& credentials) {
    requireValid(protection);
    return [&](const SourcePtr& file, VerbCall& call) {
        return prepareEncryption(file, protection, credentials, call);
    };
}

Prepare decrypting(const Credentials& credentials) {
    return [&](const SourcePtr& file, VerbCall& call) {
        return prepareDecryption(file, credentials, call);
    };
}

} // namespace

Inspection inspect(const QString& path) {
    return inspect(path, {});
}

Inspection inspect(const QString& path, const Control& control) {
    return guarded([&] {
        VerbCall call(control);
        call.checkCancel();
        Input input = examine(std::make_shared<InputFile>(path), call);
        if (input.unreadable && input.unreadable->cause() == Cause::Limit)
            throw Error(*input.unreadable);
        if (input.inspection.handler == Inspection::Handler::Standard)
            input.inspection.needsPassword = !opensWithoutPassword(input, call);
        call.checkCancel();
        return input.inspection;
    });
}

Outcome encrypt(const Files& files, const Protection& protection, const Credentials& credentials,
                const Control& control) {
    return guarded(
        [&] { return convertFile(files, encrypting(protection, credentials), false, control); });
}

Outcome decrypt(const Files& files, const Credentials& credentials, const Control& control) {
    return guarded([&] { return convertFile(files, decrypting(credentials), true, control); });
}

Outcome encryptBytes(const QByteArray& input, QByteArray& output, const Protection& protection,
                     const Credentials& credentials, const Control& control) {
    return guarded(
        [&] { return convertBytes(input, output, encrypting(protection, credentials), control); });
}

Outcome decryptBytes(const QByteArray& input, QByteArray& output, const Credentials& credentials,
                     const Control& control) {
    return guarded([&] { return convertBytes(input, output, decrypting(credentials), control); });
}

Outcome verify(const QString& path, const Credentials& credentials, const Control& control) {
    return guarded([&] {
        VerbCall call(control);
        const auto file = std::make_shared<InputFile>(path);
        const Input input = examine(file, call);
        if (input.inspection.handler == Inspection::Handler::Standard)
            throw cannotShowTampering(input.inspection);
        const Unlocked unlocked = unlock(input, credentials, call);
        runPlan(*unlocked.plain, discard, call);
        file->checkUnchanged();

        Outcome outcome;
        outcome.envelope = unlocked.envelope;
        outcome.role = unlocked.role;
        outcome.timings = call.timings;
        if (input.source != file)
            outcome.notices << Text::tr("The check covers the document in the envelope, and not "
                                        "the cover page.");
        return outcome;
    });
}

} // namespace featherlock
