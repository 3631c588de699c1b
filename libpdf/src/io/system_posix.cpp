#include "io/system.h"

#include "featherlock/paths.h"

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <sys/acl.h>
#include <sys/mman.h>
#endif

namespace featherlock::system {
namespace {

namespace fs = std::filesystem;

std::int64_t nanoseconds(const timespec& time) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000U +
                                     static_cast<std::uint64_t>(time.tv_nsec));
}

template <typename Call>
auto uninterrupted(Call call) {
    auto result = call();
    while (result < 0 && errno == EINTR)
        result = call();
    return result;
}

int openPath(const fs::path& path, int flags, fs::perms permissions = {}) {
    return uninterrupted(
        [&] { return ::open(path.c_str(), flags | O_CLOEXEC, static_cast<int>(permissions)); });
}

fs::path folderOf(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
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

#ifdef __APPLE__
/// Takes `list` over. A null one leaves the file without entries.
bool setAccessList(int descriptor, acl_t list) {
    if (!list)
        list = ::acl_init(0);
    const bool set = ::acl_set_fd_np(descriptor, list, ACL_TYPE_EXTENDED) == 0;
    ::acl_free(list);
    return set;
}
#endif

/// With an access list, a mode's group bits are only that list's upper bound.
bool copyAccessList([[maybe_unused]] int from, [[maybe_unused]] int to) {
#ifdef __linux__
    const char* name = "system.posix_acl_access";
    std::string list(XATTR_SIZE_MAX, '\0');
    const ssize_t size = ::fgetxattr(from, name, list.data(), list.size());
    if (size >= 0)
        return ::fsetxattr(to, name, list.data(), static_cast<std::size_t>(size), 0) == 0;
    ::fremovexattr(to, name); // One that it took from its folder.
#elif defined(__APPLE__)
    if (const acl_t list = ::acl_get_fd_np(from, ACL_TYPE_EXTENDED))
        return setAccessList(to, list);
    setAccessList(to, nullptr);
#endif
    return true;
}

void copyAccess(int from, int to) {
    struct stat status = {};
    if (::fstat(from, &status) != 0)
        return;
    const bool sameGroup = ::fchown(to, status.st_uid, status.st_gid) == 0 ||
                           ::fchown(to, static_cast<uid_t>(-1), status.st_gid) == 0;
    const mode_t group = sameGroup && copyAccessList(from, to) ? S_IRWXG : 0;
    ::fchmod(to, status.st_mode & (S_IRWXU | group | S_IRWXO));
}

bool linkTo(const fs::path& existing, const fs::path& name) {
    return ::linkat(AT_FDCWD, existing.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

/// Fails with EEXIST if `to` is taken. Each way is for file systems that lack those before it.
bool renameExclusively(const fs::path& from, const fs::path& to) {
#if defined(__APPLE__)
    if (::renamex_np(from.c_str(), to.c_str(), RENAME_EXCL) == 0)
        return true;
#elif defined(RENAME_NOREPLACE)
    if (::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0)
        return true;
#endif
    if (linkTo(from, to)) {
        ::unlink(from.c_str());
        return true;
    }
    // Only one can create the name, and that one then replaces its own empty file.
    const int claim = openPath(to, O_WRONLY | O_CREAT | O_EXCL, fs::perms::owner_write);
    if (claim < 0)
        return false;
    ::close(claim);
    if (::rename(from.c_str(), to.c_str()) == 0)
        return true;
    const int reason = errno;
    ::unlink(to.c_str());
    errno = reason;
    return false;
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
    constexpr int mostLinks = 64;
    fs::path place = systemPath(path);
    for (int links = 0; links < mostLinks; ++links) {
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

bool settle(const QString& path) {
    return syncPath(systemPath(path)) && syncPath(folderOf(systemPath(linkTarget(path))));
}

DraftFile::~DraftFile() {
    if (descriptor_ >= 0)
        ::close(descriptor_);
    if (hasSpareName_)
        ::unlink(systemPath(spareName_).c_str());
}

bool DraftFile::create(const QString& spareName, fs::perms permissions) {
    spareName_ = spareName;
#ifdef O_TMPFILE
    // Only a link from /proc can give it a name later.
    if (::access("/proc/self/fd", X_OK) == 0)
        descriptor_ = openPath(folderOf(systemPath(spareName)), O_RDWR | O_TMPFILE, permissions);
    if (descriptor_ >= 0)
        return true;
#endif
    descriptor_ = openPath(systemPath(spareName), O_RDWR | O_CREAT | O_EXCL, permissions);
    hasSpareName_ = descriptor_ >= 0;
#ifdef __APPLE__
    // There the entries that a file inherits from its folder grant access whatever its mode is.
    if (hasSpareName_ && (permissions & ~fs::perms::owner_all) == fs::perms::none)
        setAccessList(descriptor_, nullptr);
#endif
    return hasSpareName_;
}

bool DraftFile::createLike(const QString& spareName, int model) {
    if (!create(spareName, fs::perms::owner_read | fs::perms::owner_write))
        return false;
    copyAccess(model, descriptor_);
    return true;
}

QString DraftFile::expose() {
    return hasSpareName_ ? spareName_ : QStringLiteral("/proc/self/fd/%1").arg(descriptor_);
}

DraftFile::Result DraftFile::publish(const QString& target, bool replace) {
    const fs::path spare = systemPath(spareName_);
    const fs::path name = systemPath(target);
    if (!hasSpareName_) {
        if (linkTo(systemPath(expose()), name))
            return Result::Published;
        if (errno == EEXIST && !replace)
            return Result::NameTaken;
        hasSpareName_ = linkTo(systemPath(expose()), spare);
        if (!hasSpareName_)
            return Result::Failed;
    }
    if (!(replace ? ::rename(spare.c_str(), name.c_str()) == 0 : renameExclusively(spare, name)))
        return errno == EEXIST ? Result::NameTaken : Result::Failed;
    hasSpareName_ = false;
    return Result::Published;
}

} // namespace featherlock::system
