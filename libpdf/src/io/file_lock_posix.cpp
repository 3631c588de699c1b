// Unlike the locks of fcntl, one of flock belongs to a descriptor. So it also excludes other
// threads, and outlasts the closing of the file elsewhere in the process.
#include "io/file_lock.h"

#include "featherlock/paths.h"
#include "io/system.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace featherlock {
namespace {

enum class Attempt { Held, Busy, Impossible };

class Flock {
public:
    Flock() = default;
    Flock(const Flock&) = delete;
    Flock& operator=(const Flock&) = delete;
    ~Flock() { release(); }

    Attempt take(const QString& path, int access, int kind) {
        release();
        descriptor_ = ::open(systemPath(path).c_str(), access | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
        if (descriptor_ < 0)
            return mayPass(errno) ? Attempt::Busy : Attempt::Impossible;
        if (::flock(descriptor_, kind | LOCK_NB) != 0)
            return errno == EACCES || mayPass(errno) ? Attempt::Busy : Attempt::Impossible;
        // The last holder may have given the name to another file.
        return system::isAt(descriptor_, path) ? Attempt::Held : Attempt::Busy;
    }

private:
    static bool mayPass(int reason) {
        return reason == EWOULDBLOCK || reason == EINTR || reason == EMFILE || reason == ENFILE;
    }

    void release() {
        if (descriptor_ < 0)
            return;
        ::flock(descriptor_, LOCK_UN); // A child that is being started has the descriptor too.
        ::close(descriptor_);
        descriptor_ = -1;
    }

    int descriptor_ = -1;
};

struct FileAndFolder {
    Flock file;
    Flock folder;

    bool take(const QString& path) {
        Attempt exclusive = file.take(path, O_RDONLY, LOCK_EX);
        // NFS asks for write access. Elsewhere that would tell whoever watches of a change.
        if (exclusive == Attempt::Impossible && errno == EBADF)
            exclusive = file.take(path, O_RDWR, LOCK_EX);
        if (exclusive == Attempt::Held)
            return true;
        // Some programs have a shared lock on all that they read, and some disks have no locks.
        // Then a shared lock keeps out the runs that come the first way, and the folder's lock,
        // which the kernel provides by itself, those that come this way.
        const QString parent =
            fromSystemPath(systemPath(system::linkTarget(path)).parent_path() / ".");
        return file.take(path, O_RDONLY, LOCK_SH) != Attempt::Busy &&
               folder.take(parent, O_RDONLY, LOCK_EX) != Attempt::Busy;
    }
};

} // namespace

bool FileLock::tryLock(const QString& path) {
    if (!pathExists(path))
        return true;
    auto locks = std::make_shared<FileAndFolder>();
    if (!locks->take(path))
        return false;
    held_ = std::move(locks);
    return true;
}

} // namespace featherlock
