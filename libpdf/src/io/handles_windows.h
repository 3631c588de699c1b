/// What the Windows side of io/system.h shares.
#pragma once

#include <QString>

#include <memory>
#include <string>
#include <windows.h>

namespace featherlock::system {

/// Frees with `release`, and keeps the reason for an earlier failure.
template <auto release>
struct Releaser {
    void operator()(void* resource) const {
        const DWORD reason = GetLastError();
        release(resource);
        SetLastError(reason);
    }
};
inline void closeHandle(HANDLE handle) {
    CloseHandle(handle);
}
inline void freeLocal(HLOCAL memory) {
    LocalFree(memory);
}
using Handle = std::unique_ptr<void, Releaser<closeHandle>>;
using LocalMemory = std::unique_ptr<void, Releaser<freeLocal>>;

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

HANDLE handleOf(int descriptor);
/// Where the file is now, with all links followed, in the form of `longPath`.
QString finalPathOf(HANDLE file, DWORD spelling = FILE_NAME_OPENED);
bool leadsTo(const QString& path, HANDLE file);
/// The form in which a path may be longer than MAX_PATH.
std::wstring longPath(const QString& path);
/// With no `access` it opens a folder too, to learn about it.
Handle openHandle(const QString& path, DWORD access);
bool isOnServer(HANDLE file);
/// -1 for a null handle.
int descriptorFor(Handle handle);
/// A security descriptor with just that, or null.
LocalMemory accessListOf(int descriptor);
/// As in "S-1-5-21-…", or empty.
std::wstring currentUserSid();

bool hasEfs(HANDLE file);
/// Creates an empty file that EFS encrypts for the same people as the open file `model`.
bool createWithEfsOf(int model, const QString& path, SECURITY_ATTRIBUTES& security);
bool copyNamedStreams(int from, const QString& to);
/// Copies the stream that says that a file was downloaded, if the disk of `to` has streams.
void copyDownloadMark(int from, const QString& to);

} // namespace featherlock::system
