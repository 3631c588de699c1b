#pragma once

#include <QString>

#include <memory>

namespace featherlock {

/// Keeps the other threads and processes of Featherlock from replacing or removing a file, or from
/// changing a folder that they lock too. It creates no file, ends with its process, and hinders no
/// reader. Hold it briefly: others wait for a few seconds, and then fail.
class FileLock {
public:
    /// Throws if the wait runs out. Where `path` leads to nothing, there is nothing to hold.
    explicit FileLock(const QString& path);

private:
    /// Each system has its own. It does not wait, and is false if the lock is another's.
    bool tryLock(const QString& path);

    /// What the system holds. Its deleter unlocks.
    std::shared_ptr<void> held_;
};

} // namespace featherlock
