#include "io/system.h"

#include "featherlock/paths.h"
#include "io/calls_posix.h"

#include <QSysInfo>

#include <cerrno>
#include <climits>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/mman.h>
#endif

namespace featherlock::system {
namespace {

namespace fs = std::filesystem;

std::int64_t nanoseconds(const timespec& time) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000U +
                                     static_cast<std::uint64_t>(time.tv_nsec));
}

bool syncPath(const fs::path& path) {
    const int descriptor = openPath(path, O_RDONLY);
    if (descriptor < 0)
        return false;
    const bool synced = syncFile(descriptor);
    bypassCache(descriptor);
    ::close(descriptor);
    return synced;
}

} // namespace

fs::file_type typeOf(const QString& path) {
    std::error_code failure;
    const fs::file_type type = fs::status(systemPath(path), failure).type();
    errno = failure.value();
    return type;
}

bool sameFile(const QString& a, const QString& b) {
    std::error_code missing;
    return fs::equivalent(systemPath(a), systemPath(b), missing);
}

bool removeFile(const QString& path) {
    return ::unlink(systemPath(path).c_str()) == 0 || errno == ENOENT;
}

QString openForReading(QFile& file, const QString& path) {
    const int descriptor = openPath(systemPath(path), O_RDONLY);
    if (descriptor < 0)
        return qt_error_string();
    if (file.open(descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle))
        return {};
    ::close(descriptor);
    return file.errorString();
}

std::int64_t readAt(int descriptor, std::uint64_t offset, std::span<char> out) {
    return uninterrupted(
        [&] { return ::pread(descriptor, out.data(), out.size(), static_cast<off_t>(offset)); });
}

std::int64_t writeAt(int descriptor, std::uint64_t offset, std::string_view bytes) {
    const std::size_t size = std::min<std::size_t>(bytes.size(), 1U << 30); // macOS takes no more.
    return uninterrupted(
        [&] { return ::pwrite(descriptor, bytes.data(), size, static_cast<off_t>(offset)); });
}

Stamp stampOf(int descriptor) {
    struct stat status = {};
    ::fstat(descriptor, &status);
#ifdef __APPLE__
    return {status.st_size, nanoseconds(status.st_mtimespec), nanoseconds(status.st_ctimespec),
            status.st_nlink};
#else
    return {status.st_size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim),
            static_cast<std::int64_t>(status.st_nlink)};
#endif
}

bool isAt(int descriptor, const QString& path) {
    struct stat held = {};
    struct stat named = {};
    return ::fstat(descriptor, &held) == 0 && ::stat(systemPath(path).c_str(), &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

fs::perms permissionsOf(int descriptor) {
    struct stat status = {};
    ::fstat(descriptor, &status);
    return static_cast<fs::perms>(status.st_mode) & fs::perms::all;
}

bool isOwn(int descriptor) {
    struct stat status = {};
    return ::fstat(descriptor, &status) == 0 && status.st_uid == ::geteuid() &&
           (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

bool copyTime(int from, int to) {
    struct stat status = {};
    if (::fstat(from, &status) != 0)
        return false;
#ifdef __APPLE__
    const timespec times[] = {{0, UTIME_OMIT}, status.st_mtimespec};
#else
    const timespec times[] = {{0, UTIME_OMIT}, status.st_mtim};
#endif
    return ::futimens(to, times) == 0;
}

bool isReadable(const QString& path) {
    return ::access(systemPath(path).c_str(), R_OK) == 0;
}

bool isWritable(const QString& path) {
    return ::access(systemPath(path).c_str(), W_OK) == 0;
}

QString linkTarget(const QString& path) {
    constexpr int maxLinks = 64;
    fs::path place = systemPath(path);
    for (int links = 0; links < maxLinks; ++links) {
        std::error_code noLink;
        const fs::path next = fs::read_symlink(place, noLink);
        if (noLink)
            break;
        place = place.parent_path() / next;
    }
    return fromSystemPath(place);
}

bool syncFile(int descriptor) {
#ifdef __APPLE__
    // There fsync leaves the data in the drive's own cache, but it is all that some volumes have.
    if (uninterrupted([&] { return ::fcntl(descriptor, F_FULLFSYNC); }) == 0)
        return true;
    if (errno == EIO || errno == ENOSPC || errno == EDQUOT)
        return false;
#endif
    // These two mean that the file system has no such operation.
    return ::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

void bypassCache(int descriptor) {
#ifdef __APPLE__
    // F_NOCACHE would still read the pages that are cached already.
    const auto size = static_cast<std::size_t>(stampOf(descriptor).size);
    void* pages = ::mmap(nullptr, size, PROT_READ, MAP_SHARED, descriptor, 0);
    if (pages == MAP_FAILED)
        return;
    ::msync(pages, size, MS_INVALIDATE);
    ::munmap(pages, size);
#else
    ::posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED);
#endif
}

bool makeDurable(const QString& path) {
    return syncPath(systemPath(path)) && syncPath(folderOf(systemPath(linkTarget(path))));
}

QStringList namesStartingWith(const QString& folder, const QString& prefix) {
    const std::string start = systemPath(prefix);
    QStringList names;
    std::error_code failure;
    for (fs::directory_iterator entry(systemPath(folder), failure), end; !failure && entry != end;
         entry.increment(failure)) {
        if (const fs::path name = entry->path().filename(); name.native().starts_with(start))
            names << fromSystemPath(name);
    }
    return names;
}

std::optional<LengthLimits> limitsThatRefuse(const QString& path) {
    // Below a folder that is missing, the disk has not been asked yet.
    if (typeOf(path) != fs::file_type::not_found && errno != ENAMETOOLONG)
        return std::nullopt;
    LengthLimits limits{.path = PATH_MAX - 1};
#ifndef __APPLE__ // Whose disks count characters.
    fs::path folder = systemPath(path);
    do {
        folder = folderOf(folder);
        limits.nameBytes = ::pathconf(folder.c_str(), _PC_NAME_MAX);
    } while (limits.nameBytes < 0 && folder != folderOf(folder));
    if (limits.nameBytes < 0)
        return std::nullopt;
#endif
    return limits;
}

QByteArray processSpace() {
    // Each container and each Flatpak counts its processes by itself.
    std::error_code none;
    return QSysInfo::machineHostName().toUtf8() + '/' + QSysInfo::machineUniqueId() + '/' +
           fs::read_symlink("/proc/self/ns/pid", none).c_str();
}

bool processExists(std::uint32_t id) {
    return ::kill(static_cast<pid_t>(id), 0) == 0 || errno != ESRCH;
}

} // namespace featherlock::system
