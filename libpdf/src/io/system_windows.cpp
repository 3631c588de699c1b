#include "io/system.h"

#include <QFile>

#include <algorithm>
#include <io.h>
#include <windows.h>

namespace featherlock::system {
namespace {

HANDLE handleOf(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

} // namespace

std::int64_t readAt(int descriptor, std::uint64_t offset, std::span<char> out) {
    OVERLAPPED position = {};
    position.Offset = static_cast<DWORD>(offset);
    position.OffsetHigh = static_cast<DWORD>(offset >> 32);
    const auto wanted = static_cast<DWORD>(std::min<std::size_t>(out.size(), 1U << 30));
    DWORD count = 0;
    if (ReadFile(handleOf(descriptor), out.data(), wanted, &count, &position))
        return count;
    return GetLastError() == ERROR_HANDLE_EOF ? 0 : -1;
}

Stamp stampOf(int descriptor) {
    LARGE_INTEGER size = {};
    FILE_BASIC_INFO times = {};
    GetFileSizeEx(handleOf(descriptor), &size);
    GetFileInformationByHandleEx(handleOf(descriptor), FileBasicInfo, &times, sizeof times);
    return {size.QuadPart, times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart};
}

bool syncFile(int descriptor) {
    return FlushFileBuffers(handleOf(descriptor));
}

bool settle(const QString& path) {
    // Flushing a file also commits its rename to the journal.
    QFile file(path);
    return file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly) && syncFile(file.handle());
}

// A new file takes its folder's access list, which in a user's profile admits only that user.
PrivateCreation::PrivateCreation() = default;
PrivateCreation::~PrivateCreation() = default;

} // namespace featherlock::system
