#include "io/handles_windows.h"
#include "io/system.h"

#include <QFileInfo>

#include <cstring>
#include <io.h>
#include <sddl.h>
#include <utility>
#include <vector>

namespace featherlock::system {
namespace {

LocalMemory accessList(const std::wstring& entries) {
    const std::wstring uninherited = L"D:P" + entries;
    PSECURITY_DESCRIPTOR security = nullptr;
    ConvertStringSecurityDescriptorToSecurityDescriptorW(uninherited.c_str(), SDDL_REVISION_1,
                                                         &security, nullptr);
    return LocalMemory(security);
}

/// Admits this user and the system.
LocalMemory ownerAlone() {
    const std::wstring user = currentUserSid();
    return user.empty() ? LocalMemory() : accessList(L"(A;;FA;;;SY)(A;;FA;;;" + user + L")");
}

bool markForDeletion(HANDLE file, bool marked) {
    FILE_DISPOSITION_INFO disposition = {marked};
    return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition);
}

/// Entries that a file has from its folder are dropped at creation, and kept by this.
void setExactly(HANDLE file, PSECURITY_DESCRIPTOR security) {
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorControl(security, &control, &revision);
    if (control & SE_DACL_AUTO_INHERITED) // This flag is lost unless it is asked for.
        SetSecurityDescriptorControl(security, SE_DACL_AUTO_INHERIT_REQ, SE_DACL_AUTO_INHERIT_REQ);
    SetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, security);
}

bool goesToServer(const QString& path) {
    const Handle folder = openHandle(QFileInfo(path).path(), 0);
    return folder && isOnServer(folder.get());
}

bool moveFile(const QString& from, const QString& to, DWORD flags = 0) {
    return MoveFileExW(longPath(from).c_str(), longPath(to).c_str(),
                       flags | MOVEFILE_WRITE_THROUGH);
}

/// Whoever has `to` open goes on reading the old file. Only NTFS and ReFS can do this.
bool renameOverOpenFile(HANDLE file, const QString& to) {
    constexpr auto fileRenameInfoEx = FILE_INFO_BY_HANDLE_CLASS(22); // MinGW 10 hides the name.
    const std::wstring name = longPath(to);
    const std::size_t nameSize = name.size() * sizeof(wchar_t);
    std::vector<BYTE> room(sizeof(FILE_RENAME_INFO) + nameSize);
    auto* request = reinterpret_cast<FILE_RENAME_INFO*>(room.data());
    request->Flags = FILE_RENAME_FLAG_REPLACE_IF_EXISTS | FILE_RENAME_FLAG_POSIX_SEMANTICS;
    request->FileNameLength = static_cast<DWORD>(nameSize);
    std::memcpy(room.data() + offsetof(FILE_RENAME_INFO, FileName), name.data(), nameSize);
    return SetFileInformationByHandle(file, fileRenameInfoEx, request,
                                      static_cast<DWORD>(room.size()));
}

} // namespace

DraftFile::~DraftFile() {
    if (descriptor_ >= 0)
        _close(descriptor_);
    if (deleter_)
        CloseHandle(deleter_);
    else if (hasSpareName_)
        removeFile(spareName_);
}

bool DraftFile::create(const QString& spareName, std::filesystem::perms permissions, int source) {
    using std::filesystem::perms;
    if ((permissions & ~perms::owner_all) != perms::none)
        return createWith(spareName, {.source = source}, nullptr);
    return createPrivate(spareName, {.source = source});
}

bool DraftFile::createPrivate(const QString& spareName, Ancestry ancestry) {
    if (goesToServer(spareName)) {
        // It may know the user by another identifier, or have no use for access lists at all.
        const LocalMemory owner = accessList(L"(A;;FA;;;OW)");
        return owner && (createWith(spareName, ancestry, owner.get()) ||
                         createWith(spareName, ancestry, nullptr));
    }
    const LocalMemory security = ownerAlone();
    return security && createWith(spareName, ancestry, security.get());
}

bool DraftFile::createLike(const QString& spareName, int model) {
    const LocalMemory wanted = accessListOf(model);
    if (!wanted)
        return createPrivate(spareName, {.model = model});
    if (goesToServer(spareName)) // Few shares let a list be changed afterwards.
        return createWith(spareName, {.model = model}, wanted.get());
    const LocalMemory first = ownerAlone();
    return first && createWith(spareName, {.model = model}, first.get(), wanted.get());
}

bool DraftFile::createWith(const QString& spareName, Ancestry ancestry, void* first, void* exact) {
    SECURITY_ATTRIBUTES attributes = {sizeof attributes, first, FALSE};
    // Encrypting it afterwards would leave the plain text on the disk.
    const bool efs = ancestry.model >= 0 && hasEfs(handleOf(ancestry.model));
    if (efs && !createWithEfsOf(ancestry.model, spareName, attributes))
        return false;
    Handle deleter = owned(
        CreateFileW(longPath(spareName).c_str(), DELETE | (exact ? WRITE_DAC : 0), shareAll,
                    &attributes, efs ? OPEN_EXISTING : CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
    if (!deleter && !efs)
        return false;
    // The writer is a handle of its own, so that `expose` can give up the right to delete, with
    // which QFile does not share a file. Streams cannot be added once it is marked for deletion.
    if (deleter && (ancestry.model < 0 || copyNamedStreams(ancestry.model, spareName)))
        descriptor_ = descriptorFor(
            owned(ReOpenFile(deleter.get(), GENERIC_READ | GENERIC_WRITE, shareAll, 0)));
    if (descriptor_ < 0) {
        const DWORD reason = GetLastError();
        if (!deleter || !markForDeletion(deleter.get(), true))
            removeFile(spareName);
        SetLastError(reason);
        return false;
    }
    spareName_ = spareName;
    hasSpareName_ = true;
    if (ancestry.source >= 0)
        copyDownloadMark(ancestry.source, spareName);
    if (exact)
        setExactly(deleter.get(), exact);
    // Unlike FILE_FLAG_DELETE_ON_CLOSE this mark can be taken back, and it keeps others out. Some
    // servers refuse to write to a marked file.
    if (!isOnServer(deleter.get()) && markForDeletion(deleter.get(), true))
        deleter_ = deleter.release();
    return true;
}

bool DraftFile::unmark() {
    if (deleter_ && markForDeletion(deleter_, false))
        CloseHandle(std::exchange(deleter_, nullptr));
    return !deleter_;
}

QString DraftFile::expose() {
    unmark(); // Otherwise it cannot be opened, which is reported then.
    return spareName_;
}

bool DraftFile::replaceOpen(const QString& target) {
    const Handle draft = openHandle(spareName_, DELETE);
    if (!draft)
        return false;
    if (renameOverOpenFile(draft.get(), target))
        return true;
    // On other disks an open file can only be renamed or deleted.
    constexpr qsizetype longestStem = 190;
    const QFileInfo old(target);
    const QString aside = old.path() + u'/' + old.fileName().left(longestStem) +
                          QFileInfo(spareName_).completeBaseName() + ".old";
    if (!moveFile(target, aside))
        return false;
    const bool placed = moveFile(spareName_, target);
    if (placed && removeFile(aside))
        return true;
    const DWORD reason = GetLastError();
    if ((placed && !moveFile(target, spareName_)) || !moveFile(aside, target))
        displaced_ = aside;
    SetLastError(reason);
    return false;
}

DraftFile::Result DraftFile::publish(const QString& target, bool replace) {
    // It moves only once it is closed: a disk that ignored the unmarking has deleted it by then,
    // and so nothing is replaced by a file that is about to vanish.
    if (!unmark() || _close(std::exchange(descriptor_, -1)) != 0)
        return Result::Failed;
    // A virus scanner holds a file for a moment after it has been closed.
    constexpr int maxTries = 20;
    constexpr DWORD pauseMs = 100;
    for (int tries = 1; !moveFile(spareName_, target, replace ? MOVEFILE_REPLACE_EXISTING : 0);
         ++tries) {
        const DWORD reason = GetLastError();
        if (reason == ERROR_ALREADY_EXISTS || reason == ERROR_FILE_EXISTS)
            return Result::NameTaken;
        if (reason != ERROR_ACCESS_DENIED && reason != ERROR_SHARING_VIOLATION)
            return Result::Failed;
        if (replace && replaceOpen(target))
            break;
        if (tries == maxTries || !displaced_.isEmpty())
            return Result::Failed;
        Sleep(pauseMs);
    }
    hasSpareName_ = false;
    return Result::Published;
}

} // namespace featherlock::system
