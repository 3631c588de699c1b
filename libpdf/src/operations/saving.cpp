#include "operations/saving.h"

#include "base/faults.h"
#include "envelope/page.h"
#include "featherlock/paths.h"
#include "io/output_file.h"
#include "plan/plan_runner.h"

#include <utility>

namespace featherlock {
namespace {

/// Names the output file, and refuses what cannot be done with this input.
Destination resolve(Destination destination, const Original& original, Verb verb) {
    using enum Destination::Kind;
    if (!original.file || destination.kind == Memory) {
        if (destination.kind == InPlace || destination.kind == Folder ||
            destination.removeOriginal || destination.keepTimes)
            throw Error(Code::StreamHasNoFile);
        if (original.file && std::cmp_greater(original.file->size(), maxStreamedBytes(verb)))
            throw Error({Code::TooLargeForStream, {QString::number(maxStreamedBytes(verb) >> 20)}});
        return destination;
    }

    const QString& input = original.file->path();
    if (destination.kind == Folder) {
        destination.kind = File;
        destination.path = defaultOutput(input, verb, destination.path);
    }
    if (keepsName(verb) && absolutePath(destination.path) == absolutePath(input) &&
        sameFile(destination.path, input))
        destination.kind = InPlace;
    if (destination.kind == File && (sameFile(input, destination.path) ||
                                     system::isAt(original.file->descriptor(), destination.path)))
        throw Error(Code::OutputIsTheInput);
    return destination;
}

class Saver {
public:
    Saver(const Original& original, Verb verb, const Destination& destination,
          const Consent& consent, const Control& control)
        : original_(original), input_(original.file.get()), verb_(verb),
          destination_(resolve(destination, original, verb)),
          gate_(consent, fateOfOriginal(destination_)), context_(control) {}

    Outcome run(const Prepare& prepare) {
        if (destination_.kind == Destination::Kind::Memory)
            saveInMemory(prepare);
        else
            saveFile(prepare);
        outcome_.setFindings(gate_.findings());
        outcome_.envelope = conversion_.envelope;
        outcome_.role = conversion_.role;
        outcome_.outputSize = static_cast<qint64>(conversion_.plan->size());
        outcome_.timings = context_.timings;
        return std::move(outcome_);
    }

private:
    void checkInput() const {
        if (original_.held && destination_.isInPlace())
            original_.held->requireInPlace();
        else
            original_.requireUnchanged();
    }

    void convert(const std::function<void()>& work) const {
        try {
            work();
        } catch (const Error&) {
            checkInput(); // A change to the input would be the real cause of any other fault.
            throw;
        }
        checkInput();
    }

    void saveInMemory(const Prepare& prepare) {
        convert([&] {
            conversion_ = prepare(gate_, context_);
            outcome_.bytes.resize(static_cast<qsizetype>(conversion_.plan->size()));
            runPlan(*conversion_.plan, intoMemory(outcome_.bytes.data()), context_);
        });
    }

    void saveFile(const Prepare& prepare) {
        checkInput();
        if (destination_.isInPlace() && envelope::documentInPage(original_.bytes)) {
            gate_.note(Code::InWebPage);
            gate_.pass();
        }
        OutputFile output = newOutput();
        convert([&] {
            conversion_ = prepare(gate_, context_);
            runPlan(*conversion_.plan, std::bind_front(&OutputFile::write, &output), context_);
        });
        if (destination_.keepTimes && !output.takeTimeOf(*input_))
            gate_.note(Code::TimeNotKept);

        if (destination_.isInPlace()) {
            replaceInput(output);
        } else if (destination_.removeOriginal) {
            commitAndRemoveInput(output);
        } else {
            const Stopwatch writing(context_.timings.writing);
            output.commit();
        }
    }

    OutputFile newOutput() const {
        using std::filesystem::perms;
        if (destination_.isInPlace())
            return OutputFile(*input_);
        const perms shared = input_
                                 ? input_->sharing()
                                 : OutputFile::ownerOnly | perms::group_read | perms::others_read;
        // The mark of a download can hold its address, which must not travel with what is sent.
        return {destination_.path, destination_.replace,
                verb_ == Verb::Decrypt ? OutputFile::ownerOnly : shared,
                verb_ == Verb::Encrypt ? nullptr : input_};
    }

    /// Why the stored output cannot stand in for the input, or nothing.
    QString readBack(OutputFile& output) {
        bool same = false;
        const std::optional<Error> error =
            errorFrom([&] { same = conversion_.matches(output.readBack(), context_); });
        if (!error)
            return same ? QString() : Finding(Code::ReadBackDiffers).text();
        return error->cause() == Cause::Cancelled
                   ? Finding(Code::ReadBackCancelled).text()
                   : Finding(Code::ReadBackFailed, {error->message()}).text();
    }

    void replaceInput(OutputFile& output) {
        const QString reason = readBack(output);
        context_.checkCancel();
        checkInput();
        if (!reason.isEmpty())
            throw Error({Code::NotReplaced, {reason}});
        const Stopwatch writing(context_.timings.writing);
        {
            const FileLock lock = input_->lockUnchanged();
            if (input_->linkCount() > 1)
                gate_.note(Code::OtherNamesStay);
            if (!original_.held)
                input_->close(); // On some disks Windows needs two steps to replace an open file.
            output.commit(lock);
        }
        system::makeDurable(
            input_->path()); // Should this fail, a crash leaves one of two whole files.
    }

    /// Both happen under one lock, so a run that loses the input to another writes nothing.
    void commitAndRemoveInput(OutputFile& output) {
        const bool stays = !gate_.originalGoes() || isLink(input_->path());
        QString reason = stays ? QString() : readBack(output);
        checkInput();
        const Stopwatch writing(context_.timings.writing);
        const FileLock lock = input_->lockUnchanged();
        const bool linked = input_->linkCount() > 1;
        output.commit(lock);
        if (stays)
            return gate_.note(gate_.originalGoes() ? Code::OriginalIsLink : Code::OriginalKept);

        if (reason.isEmpty())
            reason = system::makeDurable(destination_.path) ? input_->remove(lock)
                                                            : Finding(Code::OutputNotSynced).text();
        outcome_.originalRemoved = reason.isEmpty();
        if (!outcome_.originalRemoved)
            gate_.note({Code::OriginalNotRemoved, {reason}});
        else if (linked)
            gate_.note(Code::OtherNamesStay);
    }

    const Original& original_;
    InputFile* input_;
    Verb verb_;
    Destination destination_;
    Gate gate_;
    OperationContext context_;
    Conversion conversion_;
    Outcome outcome_;
};

} // namespace

Original::Original(const QString& path) : file(std::make_shared<InputFile>(path)) {
    bytes = file;
}

Original::Original(const QByteArray& document)
    : bytes(borrowedSource({document.constData(), static_cast<std::size_t>(document.size())})) {}

void Original::requireUnchanged() const {
    if (held)
        held->requireIntact();
    else if (file)
        file->checkUnchanged();
}

Gate::Original fateOfOriginal(const Destination& destination) {
    if (destination.isInPlace())
        return Gate::Original::Replaced;
    return destination.removeOriginal ? Gate::Original::Removed : Gate::Original::Kept;
}

Outcome saveConversion(const Original& original, Verb verb, const Prepare& prepare,
                       const Destination& destination, const Consent& consent,
                       const Control& control) {
    return Saver(original, verb, destination, consent, control).run(prepare);
}

} // namespace featherlock
