#include "io/system.h"

#include <QFile>
#include <QFileInfo>

#include <cerrno>
#include <fcntl.h>
#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

namespace featherlock::system {
namespace {

std::mutex maskMutex;

std::int64_t nanoseconds(const timespec& time) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000U +
                                     static_cast<std::uint64_t>(time.tv_nsec));
}

bool syncPath(const QString& path) {
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool synced = syncFile(descriptor);
#ifdef __APPLE__
    ::fcntl(descriptor, F_FULLFSYNC); // fsync leaves the data in the drive's own cache.
#else
    ::posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED);
#endif
    ::close(descriptor);
    return synced;
}

} // namespace

std::int64_t readAt(int descriptor, std::uint64_t offset, std::span<char> out) {
    ssize_t count = 0;
    do
        count = ::pread(descriptor, out.data(), out.size(), static_cast<off_t>(offset));
    while (count < 0 && errno == EINTR);
    return count;
}

Stamp stampOf(int descriptor) {
    struct stat status = {};
    ::fstat(descriptor, &status);
#ifdef __APPLE__
    return {status.st_size, nanoseconds(status.st_mtimespec), nanoseconds(status.st_ctimespec)};
#else
    return {status.st_size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)};
#endif
}

bool syncFile(int descriptor) {
    // These two mean that the file system has no such operation.
    return ::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool settle(const QString& path) {
    return syncPath(path) && syncPath(QFileInfo(path).canonicalPath());
}

PrivateCreation::PrivateCreation() {
    maskMutex.lock();
    previousMask_ = ::umask(077);
}

PrivateCreation::~PrivateCreation() {
    ::umask(static_cast<mode_t>(previousMask_));
    maskMutex.unlock();
}

} // namespace featherlock::system
