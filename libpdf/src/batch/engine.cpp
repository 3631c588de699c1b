/// A run goes in rounds. In each, workers take the waiting items in order; between two, one
/// question is asked. One lock guards the items and the listener, and is let go only while a file
/// is worked on.
#include "base/faults.h"
#include "batch/attempt.h"
#include "batch/naming.h"
#include "batch/planning.h"
#include "featherlock/paths.h"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace featherlock {
namespace {

class BatchEngine {
    using State = BatchItem::State;
    using Indices = std::vector<std::size_t>;
    using Lock = std::unique_lock<std::mutex>;

public:
    BatchEngine(Verb verb, std::vector<BatchItem>& items, const BatchOrder& order,
                const BatchListener& listener, const Control& control)
        : verb_(verb), items_(items), order_(order), listener_(listener), control_(control) {}

    BatchSummary run() {
        begin();
        std::optional<Error> refusal = planBatch(verb_, items_, order_);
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
        makeOutputFolder();
        for (const BatchItem& item : items_)
            reserved_ << placeOf(item.input) << placeOf(fileWritten(item.files));
        if (!listener_.askAtOnce)
            for (const std::size_t index : inState(State::Waiting))
                review(index);

        while (askAbout(inState(State::Asking)))
            continue;
        do
            runRound();
        while (askAbout(inState(State::Asking)));
        for (const State state : {State::Waiting, State::Asking})
            for (const std::size_t index : inState(state))
                cancel(index);
        return summary({});
    }

private:
    /// The items that name one file. A list can do so several times.
    struct Original {
        int usesLeft = 0;
        bool inUse = false;
    };

    void begin() {
        attempts_.reserve(items_.size());
        for (std::size_t index = 0; index < items_.size(); ++index) {
            BatchItem& item = items_[index];
            attempts_.emplace_back(verb_, order_, item);
            places_.push_back(placeOf(item.input));
            if (item.state != State::Done)
                inRun_.push_back(index);
            if (item.pending()) {
                item.state = State::Waiting;
                item.error.reset();
                ++originals_[places_.back()].usesLeft;
            }
        }
    }

    void makeOutputFolder() const {
        std::error_code failure;
        if (order_.makeOutputFolder && !order_.outputFolder.isEmpty())
            std::filesystem::create_directories(systemPath(order_.outputFolder), failure);
        if (failure)
            throw Error(Cause::System,
                        Text::tr("The folder %1 cannot be made. Choose another place.")
                            .arg(shownPath(order_.outputFolder)));
    }

    bool stopped() const { return thrown_ || (control_.cancel && *control_.cancel); }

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
        std::optional<Question> question = attempts_[index].question();
        return question && asks(question->kind) ? question : std::nullopt;
    }

    /// Moves on an item that has an error or a question. Any other stays as it is.
    void review(std::size_t index) {
        const BatchItem& item = items_[index];
        if (item.failedWith(Cause::Cancelled))
            cancel(index);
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
            if (own && question && own->kind == question->kind && own->answers == question->answers)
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
                apply(answer, index);
            else
                setState(index, State::Skipped);
        }
    }

    void apply(const Answer& answer, std::size_t index) {
        BatchItem& item = items_[index];
        attempts_[index].allow(answer);
        item.files.replace |= answer.kind == Answer::Kind::Replace;
        if (answer.kind == Answer::Kind::KeepBoth) {
            item.files.output = unusedName(item.files.output, reserved_);
            reserved_ << placeOf(item.files.output);
        }
        item.error.reset();
        setState(index, questionAbout(index) ? State::Asking : State::Waiting);
    }

    void runRound() {
        queue_ = inState(State::Waiting);
        next_ = 0;
        const auto workers =
            std::min(static_cast<std::size_t>(std::max(order_.filesAtOnce, 1)), queue_.size());
        std::vector<std::thread> helpers;
        // Where the system has no thread to spare, those that have started do all the work.
        errorFrom([&] {
            while (helpers.size() + 1 < workers)
                helpers.emplace_back([this] { work(); });
        });
        work();
        for (std::thread& helper : helpers)
            helper.join();
        if (thrown_)
            std::rethrow_exception(thrown_);
    }

    void work() {
        Lock lock(mutex_);
        while (next_ < queue_.size() && !stopped()) {
            const std::size_t index = queue_[next_++];
            Original& original = originals_.at(places_[index]);
            freed_.wait(lock, [&] { return !original.inUse; });
            original.inUse = true;
            keepingThrown([&] { take(index, original, lock); });
            original.inUse = false;
            freed_.notify_all();
        }
    }

    /// Called with the lock held.
    void keepingThrown(const std::function<void()>& step) {
        try {
            step();
        } catch (...) {
            if (!thrown_)
                thrown_ = std::current_exception();
        }
    }

    void take(std::size_t index, Original& original, Lock& lock) {
        const BatchItem& item = items_[index];
        do {
            if (item.state == State::Waiting && !item.error && !stopped() && !questionAbout(index))
                perform(index, original, lock);
            if (item.state == State::Waiting || item.state == State::Working)
                review(index);
        } while (listener_.askAtOnce && item.state == State::Asking && askAbout({index}));
    }

    void perform(std::size_t index, Original& original, Lock& lock) {
        BatchItem& item = items_[index];
        ItemAttempt& attempt = attempts_[index];
        item.files.removeOriginal = attempt.mayRemoveOriginal() && original.usesLeft == 1;
        item.warnings = attempt.warnings();
        setState(index, State::Working);
        tryOnce(index, lock);
        if (item.error && item.error->exitStatus() == wrongPassword().exitStatus() && remembered_ &&
            !attempt.hasCredentials()) {
            attempt.borrow(remembered_);
            tryOnce(index, lock);
        }
        if (item.error)
            return;
        --original.usesLeft;
        item.listed.reset();
        setState(index, State::Done);
    }

    void tryOnce(std::size_t index, Lock& lock) {
        Control control = control_;
        control.progress = [this, index, shown = -1](qint64 done, qint64 total) mutable {
            const int percent = total > 0 ? static_cast<int>(done * 100 / total) : 0;
            if (std::exchange(shown, percent) == percent || !listener_.progress)
                return;
            const Lock held(mutex_);
            keepingThrown([&] { listener_.progress(index, percent); });
        };
        Outcome outcome;
        const std::function<void()> verb = [&] { outcome = attempts_[index].perform(control); };
        lock.unlock();
        std::optional<Error> error = errorFrom(verb);
        lock.lock();
        items_[index].outcome = std::move(outcome);
        items_[index].error = std::move(error);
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
            if (result.exitStatus == 0 && item.state != State::Done)
                result.exitStatus = item.error.value_or(Error(Cause::Cancelled, {})).exitStatus();
        }
        return result;
    }

    Verb verb_;
    std::vector<BatchItem>& items_;
    const BatchOrder& order_;
    const BatchListener& listener_;
    const Control& control_;

    Indices inRun_;
    std::vector<ItemAttempt> attempts_;
    std::vector<QString> places_; ///< Of each item's input.
    std::map<QString, Original> originals_;
    QSet<QString> reserved_; ///< Places that "keep both" must not choose.
    std::shared_ptr<const Credentials> remembered_;

    std::mutex mutex_;
    std::condition_variable freed_;
    Indices queue_;
    std::size_t next_ = 0;
    std::exception_ptr thrown_;
};

} // namespace

BatchSummary runBatch(Verb verb, std::vector<BatchItem>& items, const BatchOrder& order,
                      const BatchListener& listener, const Control& control) {
    return guarded([&] { return BatchEngine(verb, items, order, listener, control).run(); });
}

} // namespace featherlock
