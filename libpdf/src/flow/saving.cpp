#include "flow/saving.h"

#include "base/faults.h"
#include "envelope/page.h"
#include "featherlock/paths.h"
#include "io/output_file.h"
#include "plan/plan_runner.h"

namespace featherlock {
namespace {

Error notReplaced(const QString& reason) {
    return {Cause::Unsupported,
            Text::tr("The file was not replaced: %1. Save the result as a new file.").arg(reason)};
}

QString staysUnderOtherNames() {
    return Text::tr("The file has other names (hard links), under which it stays as it was.");
}

class FileConversion {
public:
    /// `held` is null, or what keeps `input` open beyond this conversion.
    FileConversion(std::shared_ptr<InputFile> input, const HeldFile* held, const Saving& saving,
                   const Control& control)
        : input_(std::move(input)), held_(held), saving_(saving), files_(saving.files),
          call_(control) {}

    Outcome run(const Prepare& prepare) {
        checkInput();
        if (!files_.inPlace && (sameFile(files_.input, files_.output) ||
                                system::isAt(input_->descriptor(), files_.output)))
            throw Error(Cause::System,
                        Text::tr("The output is the input itself, which is never replaced. Choose "
                                 "another name."));
        if (files_.inPlace && envelope::documentInPage(input_))
            throw notReplaced(Text::tr("it is a self-contained page, and the result is a PDF"));
        OutputFile output = newOutput();
        try {
            conversion_ = prepare(input_, call_);
            if (files_.inPlace && !conversion_.reasonToKeepInput.isEmpty())
                throw notReplaced(conversion_.reasonToKeepInput);
            runPlan(*conversion_.plan, std::bind_front(&OutputFile::write, &output), call_);
        } catch (const Error&) {
            checkInput(); // Which would be the real cause of any other fault.
            throw;
        }
        checkInput();
        if (files_.keepTimes && !output.takeTimeOf(*input_))
            conversion_.outcome.notices
                << Text::tr("This disk did not let the result keep the original's time.");
        if (files_.inPlace) {
            replaceInput(output);
        } else if (files_.removeOriginal) {
            commitAndRemoveInput(output);
        } else {
            const Stopwatch writing(call_.timings.writing);
            output.commit();
        }

        Outcome outcome = conversion_.outcome;
        outcome.outputSize = static_cast<qint64>(conversion_.plan->size());
        outcome.timings = call_.timings;
        return outcome;
    }

private:
    void checkInput() const {
        if (!held_)
            input_->checkUnchanged();
        else if (files_.inPlace)
            held_->requireInPlace();
        else
            held_->requireIntact();
    }

    OutputFile newOutput() const {
        if (files_.inPlace)
            return OutputFile(*input_);
        return {files_.output, files_.replace,
                saving_.outputIsPlain ? OutputFile::ownerOnly : input_->sharing(), input_.get()};
    }

    /// Why the stored output cannot stand in for the input, or nothing.
    QString readBack(OutputFile& output) {
        try {
            const bool same =
                guarded([&] { return conversion_.matches(output.readBack(), call_); });
            return same ? QString() : Text::tr("the new file did not read back the same");
        } catch (const Error& error) {
            return error.cause() == Cause::Cancelled
                       ? Text::tr("the check of the new file was cancelled")
                       : Text::tr("the check of the new file failed (%1)").arg(error.message());
        }
    }

    void replaceInput(OutputFile& output) {
        const QString reason = readBack(output);
        call_.checkCancel();
        checkInput();
        if (!reason.isEmpty())
            throw Error(Cause::System, Text::tr("The file was not replaced, and is as it was: %1. "
                                                "Check the disk, and try again.")
                                           .arg(reason));
        const Stopwatch writing(call_.timings.writing);
        {
            const FileLock lock = input_->lockUnchanged();
            if (input_->linkCount() > 1)
                conversion_.outcome.notices << staysUnderOtherNames();
            if (!held_)
                input_->close(); // On some disks Windows needs two steps to replace an open file.
            output.commit(lock);
        }
        system::settle(input_->path()); // Should this fail, a crash leaves one of two whole files.
    }

    /// Both happen under one lock, so a run that loses the input to another writes nothing.
    void commitAndRemoveInput(OutputFile& output) {
        QString reason = conversion_.reasonToKeepInput;
        if (reason.isEmpty())
            reason =
                isLink(files_.input) ? Text::tr("it is a link to another file") : readBack(output);
        checkInput();
        const Stopwatch writing(call_.timings.writing);
        const FileLock lock = input_->lockUnchanged();
        const bool linked = input_->linkCount() > 1;
        output.commit(lock);
        if (reason.isEmpty())
            reason = system::settle(files_.output)
                         ? input_->remove(lock)
                         : Text::tr("the new file could not be synced to disk");
        Outcome& outcome = conversion_.outcome;
        outcome.originalRemoved = reason.isEmpty();
        if (!outcome.originalRemoved)
            outcome.notices << Text::tr("The original was kept: %1.").arg(reason);
        else if (linked)
            outcome.notices << staysUnderOtherNames();
    }

    std::shared_ptr<InputFile> input_;
    const HeldFile* held_;
    const Saving& saving_;
    const Files& files_;
    VerbCall call_;
    Conversion conversion_;
};

} // namespace

Saving savingOver(Files files) {
    files.inPlace |=
        files.output.isEmpty() || (absolutePath(files.output) == absolutePath(files.input) &&
                                   sameFile(files.output, files.input));
    return {std::move(files)};
}

Outcome convertFile(const Saving& saving, const Prepare& prepare, const Control& control) {
    const auto input = std::make_shared<InputFile>(saving.files.input);
    return FileConversion(input, nullptr, saving, control).run(prepare);
}

Outcome convertFile(const HeldFile& input, const Saving& saving, const Prepare& prepare,
                    const Control& control) {
    return FileConversion(input.file, &input, saving, control).run(prepare);
}

SourcePtr sourceOfBytes(const QByteArray& bytes) {
    return borrowedSource({bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

Outcome convertBytes(const QByteArray& input, QByteArray& output, const Prepare& prepare,
                     const Control& control) {
    VerbCall call(control);
    const Conversion conversion = prepare(sourceOfBytes(input), call);
    QByteArray bytes(static_cast<qsizetype>(conversion.plan->size()), Qt::Uninitialized);
    runPlan(*conversion.plan, intoMemory(bytes.data()), call);
    Outcome outcome = conversion.outcome;
    outcome.outputSize = bytes.size();
    outcome.timings = call.timings;
    output = std::move(bytes);
    return outcome;
}

} // namespace featherlock
