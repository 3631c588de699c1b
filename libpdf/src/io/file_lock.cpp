#include "io/file_lock.h"

#include "base/faults.h"
#include "featherlock/paths.h"

#include <algorithm>
#include <chrono>
#include <thread>

namespace featherlock {

FileLock::FileLock(const QString& path) {
    using namespace std::chrono_literals;
    // The systems' own waits have no end, and another program may hold a lock for days.
    const auto end = std::chrono::steady_clock::now() + 10s;
    for (auto pause = 1ms; !tryLock(path); pause = std::min(2 * pause, 50ms)) {
        if (std::chrono::steady_clock::now() > end)
            throw Error({Code::FileLocked, {shownPath(path)}});
        std::this_thread::sleep_for(pause);
    }
}

} // namespace featherlock
