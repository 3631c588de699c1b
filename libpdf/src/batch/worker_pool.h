#pragma once

#include <QtGlobal>

#include <condition_variable>
#include <functional>
#include <mutex>

namespace featherlock {

/// The threads of a batch, their one lock, and the memory that they share.
class WorkerPool {
public:
    using Lock = std::unique_lock<std::mutex>;
    /// Called with the lock held, which it may let go of meanwhile.
    using Step = std::function<void(std::size_t position, Lock&)>;

    explicit WorkerPool(qint64 memory) : memory_(memory) {}

    /// Takes the positions below `count` in order, on this thread and others. After a step has
    /// thrown, none is begun, and that leaves this function once all have ended.
    void run(std::size_t count, std::size_t threads, const Step& step);
    /// For a step that has let go of the lock: runs `work` under it. What that throws counts as
    /// thrown by the step, but does not interrupt it.
    void locked(const std::function<void()>& work);
    bool failed() const { return thrown_ != nullptr; }

    /// Waits until `free()`, and until `memory` fits or nothing else is running.
    void admit(Lock& lock, qint64 memory, const std::function<bool()>& free);
    void release(qint64 memory);
    /// From now on, admits one at a time.
    void runSerially() { memory_ = -1; }

private:
    void keepingThrown(const std::function<void()>& work);

    std::mutex mutex_;
    std::condition_variable released_;
    std::exception_ptr thrown_;
    qint64 memory_;
    qint64 used_ = 0;
    int admitted_ = 0;
};

} // namespace featherlock
