#include "io/system.h"

#include "featherlock/paths.h"
#include "io/handles_windows.h"

#include <QFileInfo>
#include <QSysInfo>

#include <aclapi.h>
#include <algorithm>
#include <fcntl.h>
#include <io.h>
#include <sddl.h>
#include <tuple>

namespace featherlock::system {
namespace {

BY_HANDLE_FILE_INFORMATION informationOn(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION information = {};
    GetFileInformationByHandle(file, &information);
    return information;
}

bool isMissing(DWORD reason) {
    return reason == ERROR_FILE_NOT_FOUND || reason == ERROR_PATH_NOT_FOUND ||
           reason == ERROR_INVALID_NAME;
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

std::wstring sidText(PSID sid) {
    wchar_t* text = nullptr;
    if (!ConvertSidToStringSidW(sid, &text))
        return {};
    const LocalMemory held(text);
    return text;
}

} // namespace

HANDLE handleOf(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

QString finalPathOf(HANDLE file, DWORD spelling) {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    GetFinalPathNameByHandleW(file, name.data(), UNICODE_STRING_MAX_CHARS, spelling);
    return QString::fromWCharArray(name.c_str());
}

bool leadsTo(const QString& path, HANDLE file) {
    const Handle other = openHandle(path, 0);
    if (!file || !other)
        return false;
    const BY_HANDLE_FILE_INFORMATION a = informationOn(file);
    const BY_HANDLE_FILE_INFORMATION b = informationOn(other.get());
    if (a.nFileIndexHigh == 0 && a.nFileIndexLow == 0) // Some servers give every file this number.
        return finalPathOf(file).compare(finalPathOf(other.get()), Qt::CaseInsensitive) == 0;
    return a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

std::wstring longPath(const QString& path) {
    const QString absolute = absolutePath(path);
    const bool prefixed = absolute.startsWith("//?/") || absolute.startsWith("//./");
    return systemPath(prefixed                    ? absolute
                      : absolute.startsWith("//") ? "//?/UNC" + absolute.sliced(1)
                                                  : "//?/" + absolute)
        .native();
}

Handle openHandle(const QString& path, DWORD access) {
    return owned(CreateFileW(longPath(path).c_str(), access, shareAll, nullptr, OPEN_EXISTING,
                             access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : 0, nullptr));
}

bool isOnServer(HANDLE file) {
    return finalPathOf(file).startsWith(R"(\\?\UNC\)");
}

int descriptorFor(Handle handle) {
    const int descriptor =
        handle ? _open_osfhandle(reinterpret_cast<intptr_t>(handle.get()), _O_BINARY) : -1;
    if (descriptor >= 0)
        std::ignore = handle.release();
    else if (handle)
        SetLastError(ERROR_TOO_MANY_OPEN_FILES);
    return descriptor;
}

LocalMemory accessListOf(int descriptor) {
    PSECURITY_DESCRIPTOR security = nullptr;
    GetSecurityInfo(handleOf(descriptor), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                    nullptr, nullptr, nullptr, &security);
    return LocalMemory(security);
}

std::wstring currentUserSid() {
    HANDLE token = nullptr;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token))
        return {};
    const Handle heldToken(token);
    struct {
        TOKEN_USER user;
        BYTE room[SECURITY_MAX_SID_SIZE];
    } answer = {};
    DWORD size = 0;
    return GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size)
               ? sidText(answer.user.User.Sid)
               : std::wstring();
}

std::filesystem::file_type typeOf(const QString& path) {
    using std::filesystem::file_type;
    if (path.isEmpty())
        return file_type::not_found;
    const Handle file = openHandle(path, 0);
    if (!file)
        return isMissing(GetLastError()) ? file_type::not_found : file_type::none;
    if (GetFileType(file.get()) != FILE_TYPE_DISK)
        return file_type::character;
    return informationOn(file.get()).dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY
               ? file_type::directory
               : file_type::regular;
}

bool sameFile(const QString& a, const QString& b) {
    return !a.isEmpty() && !b.isEmpty() && leadsTo(a, openHandle(b, 0).get());
}

bool removeFile(const QString& path) {
    return DeleteFileW(longPath(path).c_str()) || GetLastError() == ERROR_FILE_NOT_FOUND;
}

QString openForReading(QFile& file, const QString& path) {
    const int descriptor = descriptorFor(openHandle(path, GENERIC_READ));
    if (descriptor < 0) // No file has a name such as "*.pdf".
        return qt_error_string(GetLastError() == ERROR_INVALID_NAME ? ERROR_FILE_NOT_FOUND : -1);
    if (file.open(descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle))
        return {};
    _close(descriptor);
    return file.errorString();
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
    return {size.QuadPart, times.LastWriteTime.QuadPart, times.ChangeTime.QuadPart,
            informationOn(handleOf(descriptor)).nNumberOfLinks};
}

bool isAt(int descriptor, const QString& path) {
    return leadsTo(path, handleOf(descriptor));
}

// Only two kinds are told apart: a file that takes its folder's access list, and one that does not.
std::filesystem::perms permissionsOf(int descriptor) {
    if (isOnServer(handleOf(descriptor))) // Samba says of every file that it does not.
        return std::filesystem::perms::all;
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    if (const LocalMemory security = accessListOf(descriptor))
        GetSecurityDescriptorControl(security.get(), &control, &revision);
    return control & SE_DACL_PROTECTED ? std::filesystem::perms::owner_all
                                       : std::filesystem::perms::all;
}

bool isOwn(int descriptor) {
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR security = nullptr;
    if (GetSecurityInfo(handleOf(descriptor), SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION, &owner,
                        nullptr, nullptr, nullptr, &security) != ERROR_SUCCESS)
        return false;
    const LocalMemory held(security);
    if (const std::wstring user = currentUserSid();
        owner && !user.empty() && sidText(owner) == user)
        return true;
    // What an administrator makes belongs to that group, and on FAT everything to everyone.
    BOOL member = FALSE;
    return !owner || (CheckTokenMembership(nullptr, owner, &member) && member);
}

bool copyTime(int from, int to) {
    const FILETIME written = informationOn(handleOf(from)).ftLastWriteTime;
    return SetFileTime(handleOf(to), nullptr, nullptr, &written);
}

bool isReadable(const QString& path) {
    return QFileInfo(path).isReadable();
}

bool isWritable(const QString& path) {
    // Qt sees only the read-only attribute. An access list can forbid writing too, and the folder's
    // own list would still let the file be deleted or replaced.
    return QFileInfo(path).isWritable() &&
           (openHandle(path, FILE_WRITE_DATA) || GetLastError() != ERROR_ACCESS_DENIED);
}

QString linkTarget(const QString& path) {
    return isLink(path) ? QFileInfo(path).symLinkTarget() : path;
}

bool syncFile(int descriptor) {
    return FlushFileBuffers(handleOf(descriptor));
}

void bypassCache(int /*descriptor*/) {}

bool makeDurable(const QString& path) {
    // Flushing a file also commits its rename to the journal.
    const Handle file = openHandle(path, GENERIC_WRITE);
    return file && FlushFileBuffers(file.get());
}

QStringList namesStartingWith(const QString& folder, const QString& prefix) {
    WIN32_FIND_DATAW found = {};
    const HANDLE search = FindFirstFileW((longPath(folder + u'/' + prefix) + L'*').c_str(), &found);
    if (search == INVALID_HANDLE_VALUE)
        return {};
    QStringList names;
    do
        names << QString::fromWCharArray(found.cFileName);
    while (FindNextFileW(search, &found));
    FindClose(search);
    return names;
}

std::optional<LengthLimits> limitsThatRefuse(const QString& /*path*/) {
    return LengthLimits{.path = UNICODE_STRING_MAX_CHARS - 1};
}

QByteArray processSpace() {
    return QSysInfo::machineHostName().toUtf8() + '/' + QSysInfo::machineUniqueId();
}

bool processExists(std::uint32_t id) {
    const Handle process(OpenProcess(SYNCHRONIZE, FALSE, id));
    if (!process)
        return GetLastError() != ERROR_INVALID_PARAMETER;
    return WaitForSingleObject(process.get(), 0) != WAIT_OBJECT_0;
}

} // namespace featherlock::system
