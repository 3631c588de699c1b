#include "io/system.h"

#include "featherlock/paths.h"

#include <QFileInfo>

#include <algorithm>
#include <fcntl.h>
#include <io.h>
#include <utility>
#include <windows.h>

namespace featherlock::system {
namespace {

HANDLE handleOf(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

BY_HANDLE_FILE_INFORMATION informationOn(int descriptor) {
    BY_HANDLE_FILE_INFORMATION information = {};
    GetFileInformationByHandle(handleOf(descriptor), &information);
    return information;
}

OVERLAPPED positionAt(std::uint64_t offset) {
    OVERLAPPED position = {};
    position.Offset = static_cast<DWORD>(offset);
    position.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return position;
}

DWORD oneCall(std::size_t size) {
    return static_cast<DWORD>(std::min<std::size_t>(size, 1U << 30));
}

/// The form in which a path may be longer than MAX_PATH.
std::wstring longPath(const QString& path) {
    const QString absolute = absolutePath(path);
    const QString prefixed = absolute.startsWith("//?/") ? absolute
                             : absolute.startsWith("//") ? "//?/UNC" + absolute.sliced(1)
                                                         : "//?/" + absolute;
    return systemPath(prefixed).native();
}

} // namespace

QString openForReading(QFile& file, const QString& path) {
    file.setFileName(absolutePath(path));
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? QString() : file.errorString();
}

std::int64_t readAt(int descriptor, std::uint64_t offset, std::span<char> out) {
    OVERLAPPED position = positionAt(offset);
    DWORD count = 0;
    if (ReadFile(handleOf(descriptor), out.data(), oneCall(out.size()), &count, &position))
        return count;
    return GetLastError() == ERROR_HANDLE_EOF ? 0 : -1;
}

std::int64_t writeAt(int descriptor, std::uint64_t offset, std::string_view bytes) {
    OVERLAPPED position = positionAt(offset);
    DWORD count = 0;
    if (WriteFile(handleOf(descriptor), bytes.data(), oneCall(bytes.size()), &count, &position))
        return count;
    return -1;
}

Stamp stampOf(int descriptor) {
    LARGE_INTEGER size = {};
    FILE_BASIC_INFO times = {};
    GetFileSizeEx(handleOf(descriptor), &size);
    GetFileInformationByHandleEx(handleOf(descriptor), FileBasicInfo, &times, sizeof times);
    return {size.QuadPart, times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart};
}

int linkCountOf(int descriptor) {
    return static_cast<int>(informationOn(descriptor).nNumberOfLinks);
}

bool isAt(int descriptor, const QString& path) {
    QFile file;
    if (!openForReading(file, path).isEmpty())
        return false;
    const BY_HANDLE_FILE_INFORMATION held = informationOn(descriptor);
    const BY_HANDLE_FILE_INFORMATION named = informationOn(file.handle());
    return held.dwVolumeSerialNumber == named.dwVolumeSerialNumber &&
           held.nFileIndexHigh == named.nFileIndexHigh && held.nFileIndexLow == named.nFileIndexLow;
}

// A new file takes its folder's access list, which in a user's profile admits only that user.
std::filesystem::perms permissionsOf(int /*descriptor*/) {
    return std::filesystem::perms::owner_all;
}

void copyAccess(int /*from*/, int /*to*/) {}

bool copyTime(int from, int to) {
    const FILETIME written = informationOn(from).ftLastWriteTime;
    return SetFileTime(handleOf(to), nullptr, nullptr, &written);
}

bool isReadable(const QString& path) {
    return QFileInfo(path).isReadable();
}

bool isWritable(const QString& path) {
    return QFileInfo(path).isWritable();
}

QString linkTarget(const QString& path) {
    return isLink(path) ? QFileInfo(path).symLinkTarget() : path;
}

bool syncFile(int descriptor) {
    return FlushFileBuffers(handleOf(descriptor));
}

void bypassCache(int /*descriptor*/) {}

bool settle(const QString& path) {
    // Flushing a file also commits its rename to the journal.
    QFile file(path);
    return file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) && syncFile(file.handle());
}

DraftFile::~DraftFile() {
    if (descriptor_ >= 0)
        _close(descriptor_);
    if (hasSpareName_)
        DeleteFileW(longPath(spareName_).c_str());
}

bool DraftFile::create(const QString& spareName, std::filesystem::perms /*permissions*/) {
    spareName_ = spareName;
    const HANDLE handle = CreateFileW(longPath(spareName).c_str(), GENERIC_READ | GENERIC_WRITE,
                                      FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, CREATE_NEW,
                                      FILE_ATTRIBUTE_NORMAL, nullptr);
    hasSpareName_ = handle != INVALID_HANDLE_VALUE;
    if (hasSpareName_)
        descriptor_ = _open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_BINARY);
    return descriptor_ >= 0;
}

QString DraftFile::path() const {
    return spareName_;
}

DraftFile::Result DraftFile::publish(const QString& target, bool replace) {
    _close(std::exchange(descriptor_, -1));
    const std::wstring from = longPath(spareName_);
    const std::wstring to = longPath(target);
    if (!MoveFileExW(from.c_str(), to.c_str(), replace ? MOVEFILE_REPLACE_EXISTING : 0)) {
        const DWORD reason = GetLastError();
        return reason == ERROR_ALREADY_EXISTS || reason == ERROR_FILE_EXISTS ? Result::NameTaken
                                                                             : Result::Failed;
    }
    hasSpareName_ = false;
    return Result::Published;
}

} // namespace featherlock::system
