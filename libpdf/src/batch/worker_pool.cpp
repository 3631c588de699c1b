#include "batch/worker_pool.h"

#include "featherlock/error.h"

#include <algorithm>
#include <thread>
#include <vector>

namespace featherlock {

void WorkerPool::run(std::size_t count, std::size_t threads, const Step& step) {
    std::size_t next = 0;
    const auto work = [&] {
        Lock lock(mutex_);
        while (next < count && !thrown_)
            keepingThrown([&] { step(next++, lock); });
    };
    std::vector<std::thread> others;
    // Where the system has no thread to spare, those that have started do all the work.
    errorFrom([&] {
        while (others.size() + 1 < std::min(threads, count))
            others.emplace_back(work);
    });
    work();
    for (std::thread& other : others)
        other.join();
    if (thrown_)
        std::rethrow_exception(thrown_);
}

void WorkerPool::locked(const std::function<void()>& work) {
    const Lock lock(mutex_);
    keepingThrown(work);
}

void WorkerPool::admit(Lock& lock, qint64 memory, const std::function<bool()>& free) {
    released_.wait(lock, [&] { return free() && (admitted_ == 0 || used_ + memory <= memory_); });
    used_ += memory;
    ++admitted_;
}

void WorkerPool::release(qint64 memory) {
    used_ -= memory;
    --admitted_;
    released_.notify_all();
}

void WorkerPool::keepingThrown(const std::function<void()>& work) {
    try {
        work();
    } catch (...) {
        if (!thrown_)
            thrown_ = std::current_exception();
    }
}

} // namespace featherlock
