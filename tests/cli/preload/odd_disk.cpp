// Preloaded into the program, this stands in for disks that a test cannot mount, and holds the
// program still at a chosen step. ODD_DISK in the environment has any of these words:
//
//   named-drafts   no file is without a name, as on macOS, FAT and NFS
//   nfs-locks      an exclusive lock on a file needs write access
//   no-locks       files cannot be locked
//   pause-write    pause after the first write
//   pause-name     pause before a file first gains or loses its name
//   pause-busy     pause on first meeting another's lock
//
// To pause is to write "paused" to standard error, and wait for the end of standard input.
#include <atomic>
#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <string_view>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <tuple>
#include <unistd.h>

namespace {

bool wanted(std::string_view word) {
    const char* words = std::getenv("ODD_DISK");
    return words != nullptr && std::string_view(words).find(word) != std::string_view::npos;
}

void pauseAt(std::string_view step) {
    static std::atomic_flag done;
    if (!wanted(step) || done.test_and_set())
        return;
    const int reason = errno;
    char byte = 0;
    std::ignore = write(STDERR_FILENO, "paused\n", 7);
    std::ignore = read(STDIN_FILENO, &byte, 1);
    errno = reason;
}

int refuse(int reason) {
    errno = reason;
    return -1;
}

} // namespace

// The labels give these the C library's names, whatever its headers make of those.
#pragma GCC visibility push(default)
extern "C" {
int oddOpen(const char* path, int flags, ...) __asm__("open");
int oddLock(int file, int kind) __asm__("flock");
ssize_t oddWrite(int file, const void* bytes, size_t size, off_t offset) __asm__("pwrite");
int oddRename(const char* from, const char* to) __asm__("rename");
int oddLink(int fromFolder, const char* from, int toFolder, const char* to,
            int flags) __asm__("linkat");
int oddUnlink(const char* path) __asm__("unlink");
}
#pragma GCC visibility pop

int oddOpen(const char* path, int flags, ...) {
    const bool nameless = (flags & O_TMPFILE) == O_TMPFILE;
    if (nameless && wanted("named-drafts"))
        return refuse(EOPNOTSUPP);
    va_list rest;
    va_start(rest, flags);
    const int mode = nameless || (flags & O_CREAT) != 0 ? va_arg(rest, int) : 0;
    va_end(rest);
    return static_cast<int>(syscall(SYS_openat, AT_FDCWD, path, flags, mode));
}

int oddLock(int file, int kind) {
    struct stat status = {};
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode)) {
        if (wanted("no-locks"))
            return refuse(ENOLCK);
        if (wanted("nfs-locks") && (kind & LOCK_EX) != 0 &&
            (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY)
            return refuse(EBADF);
    }
    const auto result = static_cast<int>(syscall(SYS_flock, file, kind));
    if (result != 0)
        pauseAt("pause-busy");
    return result;
}

ssize_t oddWrite(int file, const void* bytes, size_t size, off_t offset) {
    const ssize_t count = syscall(SYS_pwrite64, file, bytes, size, offset);
    pauseAt("pause-write");
    return count;
}

int oddRename(const char* from, const char* to) {
    pauseAt("pause-name");
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int oddLink(int fromFolder, const char* from, int toFolder, const char* to, int flags) {
    pauseAt("pause-name");
    return static_cast<int>(syscall(SYS_linkat, fromFolder, from, toFolder, to, flags));
}

int oddUnlink(const char* path) {
    pauseAt("pause-name");
    return unlinkat(AT_FDCWD, path, 0);
}
