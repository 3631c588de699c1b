#pragma once

#include "featherlock/error.h"
#include "io/input_file.h"
#include "io/system.h"

namespace featherlock {

Error nameTaken(const QString& path);

/// A file that appears whole under its name at `commit`, or not at all.
class OutputFile {
public:
    static constexpr std::filesystem::perms ownerOnly =
        std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    static constexpr std::filesystem::perms readableByAll =
        ownerOnly | std::filesystem::perms::group_read | std::filesystem::perms::others_read;

    /// It is created with `permissions`, less the umask. If `path` is a link, what that leads to is
    /// replaced. If the `source` that it is made from is marked as downloaded, so is this.
    OutputFile(const QString& path, bool replace, std::filesystem::perms permissions = ownerOnly,
               const InputFile* source = nullptr);
    /// One to take the place of `original`, with the same permissions and attributes.
    explicit OutputFile(const InputFile& original);

    /// May be called from several threads, in any order.
    void write(std::uint64_t offset, std::string_view bytes);
    /// What has been written, as the disk has it. Let go of it before `commit`.
    SourcePtr readBack();
    QString draftPath() { return draft_.expose(); }
    /// Once all is written. False where the file system does not allow it.
    bool takeTimeOf(const InputFile& other) {
        return system::copyTime(other.descriptor(), draft_.descriptor());
    }
    void commit();
    /// Under a lock of the caller's. Where an original is replaced or is to go, that is the one
    /// from its `lockUnchanged`, kept until the original is gone.
    void commit(const FileLock& held);

private:
    void sync();
    void publish();
    void prepareFolder();
    void checkTarget() const;
    [[noreturn]] void fail(const Finding& reason) const;
    [[noreturn]] void fail(const QString& systemError) const;

    QString path_;
    QString target_;
    QString spareName_;
    bool replace_;
    system::DraftFile draft_;
};

/// Throws if `output` is, by whatever link, one of the files that the same run reads.
void checkNotRead(const QString& output, const QStringList& filesRead);

} // namespace featherlock
