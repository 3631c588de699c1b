#include "plan/plan_runner.h"

#include "base/faults.h"
#include "base/threads.h"
#include "plan/ordered_feed.h"

#include <future>
#include <mutex>
#include <optional>

namespace featherlock {
namespace {

class PlanRunner {
public:
    PlanRunner(const Plan& plan, const Sink& sink, OperationContext& context)
        : plan_(plan), sink_(sink), context_(context) {}

    void run() {
        constexpr std::uint64_t maxThreads = 16;
        const auto allowed = static_cast<std::uint64_t>(threadsAllowed(context_.control));
        const std::uint64_t threads = std::min({allowed, maxThreads, plan_.size() / stepSize + 1});
        report(0);
        if (plan_.digest && threads > 1)
            feed_.emplace(plan_.size(), std::bind_front(&PlanRunner::digest, this));
        std::vector<std::future<void>> helpers;
        if (plan_.check && threads > 1)
            helpers.push_back(std::async(std::launch::async, [this] { check(); }));
        else if (plan_.check)
            check();
        for (std::uint64_t i = 1; i < threads; ++i)
            helpers.push_back(std::async(std::launch::async, [this] { work(); }));
        work();
        helpers.clear();
        if (failure_)
            std::rethrow_exception(failure_);
        if (feed_)
            feed_->finish();
        context_.timings.authentication += hashingSeconds_;

        if (plan_.seal)
            plan_.seal(context_.timings);
        context_.checkCancel();
        const Stopwatch writing(context_.timings.writing);
        for (const Plan::Patch& patch : patches_)
            sink_(patch.offset, patch.bytes);
    }

private:
    /// Sixteen chunks fill the widest back end's lanes, and stay in a core's own cache.
    static constexpr std::uint64_t stepSize = 256 << 10;

    std::pair<std::uint64_t, std::uint64_t> claim() {
        const std::lock_guard lock(mutex_);
        const std::uint64_t begin = next_;
        next_ = plan_.handover(plan_.stepEnd(begin, stepSize));
        return {begin, next_};
    }

    void report(std::uint64_t added) {
        const std::lock_guard lock(mutex_);
        done_ += added;
        if (context_.control.progress)
            context_.control.progress(static_cast<qint64>(done_),
                                      static_cast<qint64>(plan_.size()));
    }

    void runSteps(Plan::Step& step) {
        const Handler* handler = plan_.handler();
        std::string buffer;
        std::string previous;
        for (auto range = claim(); range.first < range.second; range = claim()) {
            for (step.offset = range.first; step.offset < range.second && !failed_;
                 step.offset += step.out.size()) {
                context_.checkCancel();
                const std::uint64_t size =
                    std::min(plan_.stepEnd(step.offset, stepSize), range.second) - step.offset;
                buffer.resize(std::max<std::uint64_t>(buffer.size(), size));
                step.out = {buffer.data(), size};
                step.previous = previous.data();
                plan_.make(step);
                if (handler && handler->serial() && size >= handler->unit())
                    previous.assign(buffer, size - handler->unit(), handler->unit());
                {
                    const Stopwatch writing(step.timings.writing);
                    sink_(step.offset, {buffer.data(), size});
                }
                if (feed_)
                    feed_->put(step.offset, buffer, size);
                else if (plan_.digest)
                    digest(step.offset, {buffer.data(), size});
                report(size);
            }
            if (failed_)
                return;
        }
    }

    void work() {
        Plan::Step step;
        try {
            runSteps(step);
            const std::lock_guard lock(mutex_);
            patches_.insert(patches_.end(), step.patches.begin(), step.patches.end());
            context_.timings.reading += step.timings.reading;
            context_.timings.cipher += step.timings.cipher;
            context_.timings.writing += step.timings.writing;
        } catch (...) {
            noteFailure();
        }
    }

    void digest(std::uint64_t offset, std::string_view bytes) {
        const Stopwatch hashing(hashingSeconds_);
        plan_.digest(offset, bytes);
    }

    void check() {
        try {
            const Stopwatch hashing(hashingSeconds_);
            plan_.check([this] {
                context_.checkCancel();
                if (failed_) // The first failure is the one that is reported.
                    throw Error(Code::Cancelled);
            });
        } catch (...) {
            noteFailure();
        }
    }

    void noteFailure() {
        if (!failed_.exchange(true))
            failure_ = std::current_exception();
        if (feed_)
            feed_->abandon();
    }

    const Plan& plan_;
    const Sink& sink_;
    OperationContext& context_;
    std::mutex mutex_;
    std::uint64_t next_ = 0;
    std::uint64_t done_ = 0;
    std::vector<Plan::Patch> patches_;
    std::atomic<bool> failed_ = false;
    std::exception_ptr failure_;
    double hashingSeconds_ = 0; ///< A plan has a digest or a check, never both.
    std::optional<OrderedFeed> feed_;
};

} // namespace

void runPlan(const Plan& plan, const Sink& sink, OperationContext& context) {
    PlanRunner(plan, sink, context).run();
}

} // namespace featherlock
