#include "io/file_lock.h"

#include "io/handles_windows.h"

#include <QCryptographicHash>

namespace featherlock {
namespace {

/// One byte far beyond any file's end, since Windows keeps readers out of a locked range.
OVERLAPPED lockedByte() {
    OVERLAPPED position = {};
    position.OffsetHigh = 0x7FFF'FF00;
    return position;
}

struct NameAndRange {
    system::Handle name;
    system::Handle file;

    NameAndRange() = default;
    NameAndRange(const NameAndRange&) = delete;
    NameAndRange& operator=(const NameAndRange&) = delete;
    ~NameAndRange() {
        OVERLAPPED position = lockedByte();
        if (file) // Closing alone unlocks only when the system gets round to it.
            UnlockFileEx(file.get(), 0, 1, 0, &position);
    }

    /// Within one computer, the lock is an object that is named for the path, and is held by
    /// whoever created it. That needs no open file, which FAT could not replace in one step.
    bool takeName(const QString& finalPath) {
        const QByteArray digest =
            QCryptographicHash::hash(finalPath.toUpper().toUtf8(), QCryptographicHash::Sha256);
        const QString title = R"(Global\Featherlock-)" + QString::fromLatin1(digest.toHex());
        const std::wstring wide = title.toStdWString();
        SetLastError(ERROR_SUCCESS);
        name.reset(CreateMutexW(nullptr, FALSE, wide.c_str()));
        return name && GetLastError() != ERROR_ALREADY_EXISTS; // Another user's cannot be opened.
    }

    /// Other computers see only a lock that the server has. It has none for a folder.
    bool takeRange(const QString& path) {
        system::Handle opened = system::openHandle(path, GENERIC_READ);
        OVERLAPPED position = lockedByte();
        if (!opened)
            return true;
        if (!LockFileEx(opened.get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                        &position))
            return GetLastError() != ERROR_LOCK_VIOLATION;
        file = std::move(opened);
        // The last holder may have given the name to another file.
        return system::leadsTo(path, file.get());
    }
};

} // namespace

bool FileLock::tryLock(const QString& path) {
    system::Handle found = system::openHandle(path, 0);
    if (!found)
        return true;
    // A file may have a short name too. Some servers cannot give the long one.
    QString finalPath = system::finalPathOf(found.get(), FILE_NAME_NORMALIZED);
    if (finalPath.isEmpty())
        finalPath = system::finalPathOf(found.get());
    const bool onServer = system::isOnServer(found.get());
    // A file that is being replaced just now is under another name, or none.
    if (!system::leadsTo(path, found.get()))
        return false;
    found.reset();
    auto locks = std::make_shared<NameAndRange>();
    if (!locks->takeName(finalPath) || (onServer && !locks->takeRange(path)))
        return false;
    held_ = std::move(locks);
    return true;
}

} // namespace featherlock
