// What a file has besides its contents: named streams, and the encryption of EFS.
#include "io/handles_windows.h"

#include <QStringList>

#include <vector>

namespace featherlock::system {
namespace {

/// `stream` starts with a colon.
bool copyStream(const QString& from, const QString& to, const QString& stream) {
    const std::wstring suffix = stream.toStdWString();
    const Handle source = owned(CreateFileW((longPath(from) + suffix).c_str(), GENERIC_READ,
                                            shareAll, nullptr, OPEN_EXISTING, 0, nullptr));
    if (!source)
        return false;
    const Handle copy = owned(CreateFileW((longPath(to) + suffix).c_str(), GENERIC_WRITE, shareAll,
                                          nullptr, CREATE_ALWAYS, 0, nullptr));
    if (!copy)
        return false;
    std::vector<char> buffer(64 << 10);
    DWORD count = 0;
    while (
        ReadFile(source.get(), buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr)) {
        if (count == 0)
            return true;
        if (DWORD written = 0;
            !WriteFile(copy.get(), buffer.data(), count, &written, nullptr) || written != count)
            return false;
    }
    return false;
}

/// None on a disk that has no such thing.
QStringList namedStreamsOf(const QString& path) {
    WIN32_FIND_STREAM_DATA found = {};
    const HANDLE search =
        FindFirstStreamW(longPath(path).c_str(), FindStreamInfoStandard, &found, 0);
    if (search == INVALID_HANDLE_VALUE)
        return {};
    QStringList streams;
    do
        streams << QString::fromWCharArray(found.cStreamName);
    while (FindNextStreamW(search, &found));
    FindClose(search);
    streams.removeAll("::$DATA"); // The contents.
    return streams;
}

} // namespace

bool hasEfs(HANDLE file) {
    FILE_BASIC_INFO basics = {};
    GetFileInformationByHandleEx(file, FileBasicInfo, &basics, sizeof basics);
    return (basics.FileAttributes & FILE_ATTRIBUTE_ENCRYPTED) != 0;
}

bool createWithEfsOf(int model, const QString& path, SECURITY_ATTRIBUTES& security) {
    // FILE_ATTRIBUTE_ENCRYPTED would admit this user alone, and not all whom the model admits.
    const DWORD result = DuplicateEncryptionInfoFile(longPath(finalPathOf(handleOf(model))).c_str(),
                                                     longPath(path).c_str(), CREATE_NEW,
                                                     FILE_ATTRIBUTE_NORMAL, &security);
    SetLastError(result);
    return result == ERROR_SUCCESS;
}

bool copyNamedStreams(int from, const QString& to) {
    const QString source = finalPathOf(handleOf(from));
    for (const QString& stream : namedStreamsOf(source)) {
        if (!copyStream(source, to, stream))
            return false;
    }
    return true;
}

void copyDownloadMark(int from, const QString& to) {
    copyStream(finalPathOf(handleOf(from)), to, ":Zone.Identifier");
}

} // namespace featherlock::system
