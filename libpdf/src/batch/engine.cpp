/// A run goes in rounds. In each, workers take the waiting items in order; between two, one
/// question is asked. One lock guards the items and the listener, and is let go only while a file
/// is worked on.
#include "base/faults.h"
#include "base/threads.h"
#include "batch/item.h"
#include "batch/job.h"
#include "batch/naming.h"
#include "batch/originals.h"
#include "batch/page_sources.h"
#include "batch/planning.h"
#include "batch/worker_pool.h"
#include "batch/workload.h"
#include "featherlock/operations.h"
#include "featherlock/paths.h"

#include <QScopeGuard>

#include <algorithm>

namespace featherlock {
namespace {

class BatchEngine {
    using State = BatchItem::State;
    using Indices = std::vector<std::size_t>;
    using Lock = WorkerPool::Lock;

public:
    BatchEngine(std::vector<BatchItem>& items, const BatchOptions& options,
                const BatchListener& listener, const Control& control)
        : verb_(verbOf(options.operation)), items_(items), options_(options), listener_(listener),
          control_(control), cores_(threadsAllowed(control)),
          pool_(qint64{options.memoryMib} << 20) {
        if (verb_ == Verb::Encrypt && !options.generatedList.isEmpty())
            generated_.emplace(options.generatedList, control);
    }

    BatchSummary run() {
        begin();
        const Indices planned = inState(State::Waiting);
        std::optional<Error> refusal =
            planBatch(items_, options_, generated_ ? &*generated_ : nullptr, control_);
        for (const std::size_t index : planned)
            if (items_[index].state != State::Waiting)
                setState(index, items_[index].state);
        if (refusal && refusal->cause() == Cause::OutputExists && asks(Question::Kind::NameTaken))
            refusal.reset();
        if (refusal) {
            for (const std::size_t index : inState(State::Waiting)) {
                if (questionAbout(index))
                    items_[index].error.reset();
                setState(index, items_[index].error ? State::Failed : State::Ready);
            }
            return summary(refusal);
        }
        if (options_.makeOutputFolder && !outputFolderOf(options_).isEmpty())
            makeFolder(outputFolderOf(options_));
        for (const std::size_t index : inState(State::Waiting))
            if (!listener_.askAtOnce)
                review(index);
        while (askAbout(inState(State::Asking)))
            continue;
        generatePasswords();
        shareHashes();
        do
            runRound();
        while (askAbout(inState(State::Asking)));
        for (const State state : {State::Waiting, State::Asking})
            for (const std::size_t index : inState(state))
                cancel(index);
        return summary({});
    }

private:
    void begin() {
        const Destination& destination = options_.destination;
        jobs_.reserve(items_.size());
        for (std::size_t index = 0; index < items_.size(); ++index) {
            BatchItem& item = items_[index];
            jobs_.emplace_back(options_, item);
            originals_.add(item, item.pending() &&
                                     (destination.removeOriginal || destination.isInPlace()));
            if (item.state != State::Done)
                inRun_.push_back(index);
            if (item.pending()) {
                item.state = State::Waiting;
                item.error = item.refusal;
                item.row = item.listed ? item.listed->row : 0;
                item.match = item.listed ? item.listed->match : QString();
                item.pages = pagesToTake(item, options_);
            }
        }
    }

    void generatePasswords() {
        if (!generated_ || stopped())
            return;
        std::vector<BatchItem*> unlisted;
        for (const std::size_t index : inState(State::Waiting)) {
            if (generated_->resumes(items_[index]))
                jobs_[index].resume(generated_->refusalOf(items_[index]));
            // The user is still asked about a taken name, but a saved row could not follow a new
            // name.
            if (!items_[index].listed && (!items_[index].error || questionAbout(index))) {
                unlisted.push_back(&items_[index]);
                jobs_[index].fixOutput();
            }
        }
        if (!unlisted.empty())
            generated_->add(unlisted);
    }

    void shareHashes() {
        const Indices waiting = inState(State::Waiting);
        const auto underOnePassword = [&](std::size_t index) {
            return !items_[index].error && !items_[index].listed;
        };
        if (std::count_if(waiting.begin(), waiting.end(), underOnePassword) > 1)
            hashes_ = makePasswordHashes();
    }

    bool stopped() const { return pool_.failed() || (control_.cancel && *control_.cancel); }

    Indices inState(State state) const {
        Indices found;
        std::copy_if(inRun_.begin(), inRun_.end(), std::back_inserter(found),
                     [&](std::size_t index) { return items_[index].state == state; });
        return found;
    }

    void setState(std::size_t index, State state) {
        items_[index].state = state;
        if (listener_.changed)
            listener_.changed(index, items_[index]);
    }

    void cancel(std::size_t index) {
        items_[index].error.reset();
        setState(index, State::Cancelled);
    }

    bool asks(Question::Kind kind) const {
        return listener_.ask &&
               std::count(listener_.questions.begin(), listener_.questions.end(), kind) > 0;
    }

    std::optional<Question> questionAbout(std::size_t index) const {
        std::optional<Question> question = jobs_[index].question();
        return question && asks(question->kind) ? question : std::nullopt;
    }

    /// Moves on an item that has an error or a question. Any other stays as it is.
    void review(std::size_t index) {
        BatchItem& item = items_[index];
        if (item.failedWith(Cause::Cancelled))
            cancel(index);
        else if (item.error && leaveOutFor(item.error->cause(), verb_, item))
            setState(index, State::Skipped);
        else if (questionAbout(index))
            setState(index, State::Asking);
        else if (item.error)
            setState(index, item.failedWith(Cause::NotEncrypted) ? State::Skipped : State::Failed);
    }

    /// Asks about the first of these items, and all that have the same question.
    bool askAbout(const Indices& asking) {
        std::optional<Question> question;
        Indices about;
        for (const std::size_t index : asking) {
            const std::optional<Question> own = questionAbout(index);
            if (!question)
                question = own;
            if (own && question && own->kind == question->kind && own->hazard == question->hazard &&
                own->savesBeside == question->savesBeside && own->answers == question->answers)
                about.push_back(index);
        }
        if (!question || stopped())
            return false;
        ask(*question, about);
        return true;
    }

    void ask(Question question, const Indices& about) {
        for (const std::size_t index : about)
            question.items.push_back(items_[index]);
        const Answer answer = listener_.ask(question);
        const bool offered =
            std::count(question.answers.begin(), question.answers.end(), answer.kind) > 0;
        if (answer.kind == Answer::Kind::Unlock && listener_.askAtOnce)
            remembered_ = answer.credentials;
        for (const std::size_t index : about) {
            if (stopped())
                cancel(index);
            else if (offered)
                apply(question, answer, index);
            else
                setState(index, State::Skipped);
        }
    }

    void apply(const Question& question, const Answer& answer, std::size_t index) {
        BatchItem& item = items_[index];
        Destination& output = item.destination;
        jobs_[index].allow(answer);
        output.replace |= answer.kind == Answer::Kind::Replace;
        if (answer.kind == Answer::Kind::KeepBoth)
            output.path = reserveName(output.path);
        if (answer.kind == Answer::Kind::Consent && question.savesBeside) {
            output.kind = Destination::Kind::File;
            output.path = reserveName(defaultOutput(item.input, verb_));
            output.replace = output.removeOriginal = false;
        }
        item.error.reset();
        setState(index, State::Waiting);
    }

    QString reserveName(const QString& wanted) {
        if (reserved_.isEmpty())
            for (const BatchItem& item : items_)
                reserved_ << canonicalPath(item.input) << canonicalPath(item.destination.path);
        QString name = unusedName(wanted, reserved_);
        reserved_ << canonicalPath(name);
        return name;
    }

    void runRound() {
        Indices queue = inState(State::Waiting);
        // An original goes with the last item that uses it, and never by way of a link.
        if (options_.destination.removeOriginal) {
            const auto links = std::stable_partition(queue.begin(), queue.end(), [&](auto index) {
                return !isLink(items_[index].input);
            });
            if (links != queue.end())
                runSideBySide({links, queue.end()});
            queue.erase(links, queue.end());
        }
        // So that a password is asked for once, and is known to be right before others borrow it.
        if (listener_.askAtOnce && asks(Question::Kind::Locked) && queue.size() > 1) {
            runSideBySide({queue.front()});
            queue.erase(queue.begin());
        }
        runSideBySide(queue);
    }

    void runSideBySide(const Indices& queue) {
        workers_ = static_cast<int>(std::min(queue.size(), static_cast<std::size_t>(cores_)));
        pool_.run(queue.size(), static_cast<std::size_t>(workers_),
                  [&](std::size_t position, Lock& lock) { take(queue[position], lock); });
    }

    void take(std::size_t index, Lock& lock) {
        const BatchItem& item = items_[index];
        do {
            if (item.state == State::Waiting && !item.error && !stopped())
                perform(index, lock);
            if (item.state == State::Waiting || item.state == State::Working)
                review(index);
        } while (listener_.askAtOnce && item.state == State::Asking && askAbout({index}));
    }

    void perform(std::size_t index, Lock& lock) {
        BatchItem& item = items_[index];
        BatchJob& job = jobs_[index];
        item.warnings = job.warnings();
        item.row = item.listed ? item.listed->row : 0; // A generated list has rows only by now.
        tryOnce(index, lock);
        if (item.error && isAccessDenied(*item.error) && remembered_ && !job.hasCredentials()) {
            job.borrow(remembered_);
            tryOnce(index, lock);
        }
        if (workers_ > 1 && item.failedWith(Cause::OutOfMemory)) {
            pool_.runSerially();
            tryOnce(index, lock);
        }
        if (item.error)
            return;
        --originals_.nameOf(index).usesLeft;
        if (const Originals::File& file = originals_.fileOf(index);
            file.namesInBatch == file.names) {
            item.outcome.findings.remove(Code::OtherNamesStay); // They go in their own turn.
            item.outcome.setFindings(item.outcome.findings);
        }
        if (!options_.keepRows)
            item.listed.reset();
        item.document.reset();
        setState(index, State::Done);
    }

    static std::optional<Error> unlocked(Lock& lock, const std::function<void()>& work) {
        lock.unlock();
        const auto relock = qScopeGuard([&] { lock.lock(); });
        return errorFrom(work);
    }

    void tryOnce(std::size_t index, Lock& lock) {
        BatchItem& item = items_[index];
        Workload load;
        if (workers_ > 1)
            unlocked(lock, [&] { load = workloadOf(item, options_.operation); });
        Originals::File& original = originals_.fileOf(index);
        pool_.admit(lock, load.memory, [&] { return !original.inUse; });
        original.inUse = true;
        const auto leave = qScopeGuard([&] {
            original.inUse = false;
            pool_.release(load.memory);
        });
        if (stopped()) {
            item.error.emplace(Cause::Cancelled, QString());
            return;
        }
        item.destination.removeOriginal =
            jobs_[index].mayRemoveOriginal() && originals_.nameOf(index).usesLeft == 1;
        item.error.reset();
        if (item.state != State::Working)
            setState(index, State::Working);

        Control control = controlFor(index, load);
        Outcome outcome;
        item.error = unlocked(lock, [&] {
            // A change does not show that files which were encrypted apart have one password.
            if (keepsName(verb_) && control.shareNewHashes && !item.bytes)
                control.shareNewHashes = std::ranges::any_of(inspect(item.input, control_).keySlots,
                                                             &Inspection::Slot::sharedSalt);
            outcome = jobs_[index].run(control);
        });
        item.outcome = std::move(outcome);
        if (verb_ == Verb::Inspect && !item.error)
            item.inspection = item.outcome.inspection;
    }

    Control controlFor(std::size_t index, const Workload& load) {
        Control control = control_;
        // A hash that two rows of a list shared would show that they have the same password.
        control.passwordHashes = items_[index].listed ? nullptr : hashes_;
        control.shareNewHashes =
            control.passwordHashes && (!keepsName(verb_) || !jobs_[index].hasCredentials());
        control.threads = load.large ? cores_ : cores_ / workers_;
        control.progress = [this, index, shown = -1](qint64 done, qint64 total) mutable {
            const int percent = total > 0 ? static_cast<int>(done * 100 / total) : 0;
            if (std::exchange(shown, percent) != percent && listener_.progress)
                pool_.locked([&] { listener_.progress(index, percent); });
        };
        return control;
    }

    BatchSummary summary(const std::optional<Error>& listRefusal) const {
        BatchSummary result;
        result.verb = verb_;
        result.listRefusal = listRefusal;
        result.exitStatus = listRefusal ? listRefusal->exitStatus() : 0;
        for (const std::size_t index : inRun_) {
            const BatchItem& item = items_[index];
            result.done += item.state == State::Done;
            result.failed += item.state == State::Failed;
            result.skipped += item.state == State::Skipped;
            result.cancelled += item.state == State::Cancelled;
            if (result.exitStatus == 0)
                result.exitStatus = item.exitStatus();
        }
        return result;
    }

    Verb verb_;
    std::vector<BatchItem>& items_;
    const BatchOptions& options_;
    const BatchListener& listener_;
    const Control& control_;

    Indices inRun_;
    std::vector<BatchJob> jobs_;
    Originals originals_;
    std::optional<GeneratedList> generated_;
    QSet<QString> reserved_; ///< Places that "keep both" must not choose.
    std::shared_ptr<const Credentials> remembered_;

    std::shared_ptr<PasswordHashes> hashes_;
    int cores_;
    int workers_ = 1;
    WorkerPool pool_;
};

} // namespace

BatchSummary runBatch(std::vector<BatchItem>& items, const BatchOptions& options,
                      const BatchListener& listener, const Control& control) {
    return guarded([&] {
        BatchOptions resolved = options;
        // As in `run`: such a result keeps its file's name, so beside the input is in its place.
        if (keepsName(verbOf(options.operation)) &&
            options.destination.kind == Destination::Kind::Folder &&
            options.destination.path.isEmpty())
            resolved.destination.kind = Destination::Kind::InPlace;
        return BatchEngine(items, resolved, listener, control).run();
    });
}

} // namespace featherlock
