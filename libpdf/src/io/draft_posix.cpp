#include "featherlock/paths.h"
#include "io/calls_posix.h"
#include "io/system.h"

#include <cstdio>
#include <unistd.h>

namespace featherlock::system {
namespace {

namespace fs = std::filesystem;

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

DraftFile::~DraftFile() {
    if (descriptor_ >= 0)
        ::close(descriptor_);
    if (hasSpareName_)
        ::unlink(systemPath(spareName_).c_str());
}

bool DraftFile::create(const QString& spareName, fs::perms permissions, int source) {
    spareName_ = spareName;
#ifdef O_TMPFILE
    // Only a link from /proc can give it a name later.
    if (::access("/proc/self/fd", X_OK) == 0)
        descriptor_ = openPath(folderOf(systemPath(spareName)), O_RDWR | O_TMPFILE, permissions);
#endif
    if (descriptor_ < 0) {
        descriptor_ = openPath(systemPath(spareName), O_RDWR | O_CREAT | O_EXCL, permissions);
        if (descriptor_ < 0)
            return false;
        hasSpareName_ = true;
    }
    if ((permissions & ~fs::perms::owner_all) == fs::perms::none)
        dropInheritedAccess(descriptor_);
    if (source >= 0)
        copyDownloadMark(source, descriptor_);
    return true;
}

bool DraftFile::createLike(const QString& spareName, int model) {
    // The attributes come first, while the draft is still ours to write to.
    if (!create(spareName, fs::perms::owner_read | fs::perms::owner_write) ||
        !copyAttributes(model, descriptor_))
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
