/// The file operations that Qt lacks, or cannot do for a name that is not UTF-8. After a failure,
/// `qt_error_string()` gives the reason.
#pragma once

#include <QFile>
#include <QStringList>

#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <span>
#include <string_view>

namespace featherlock::system {

// On Windows, std::filesystem takes a file with a long path for one that is not there.

/// Follows links. `none` if that failed for any other reason than a missing file.
std::filesystem::file_type typeOf(const QString& path);
bool sameFile(const QString& a, const QString& b);
/// A file that is not there counts as removed.
bool removeFile(const QString& path);

/// Opens `file`, unbuffered, and leaves others free to replace or delete it. Returns why that
/// failed, or nothing.
QString openForReading(QFile& file, const QString& path);

/// Reads without moving a shared position. Returns the count, 0 at the end, or -1.
std::int64_t readAt(int descriptor, std::uint64_t offset, std::span<char> out);
/// Writes likewise. Returns the count, or -1.
std::int64_t writeAt(int descriptor, std::uint64_t offset, std::string_view bytes);

/// Differs after any write to the file.
struct Stamp {
    std::int64_t size = 0;
    std::int64_t written = 0;
    std::int64_t changed = 0; ///< Also moves when the file gains or loses a name.
    std::int64_t names = 0;

    bool operator==(const Stamp&) const = default;
};
Stamp stampOf(int descriptor);
/// Whether `path` leads to the open file.
bool isAt(int descriptor, const QString& path);

std::filesystem::perms permissionsOf(int descriptor);
/// Whether this user owns the file. On POSIX systems, nobody else may write to it either.
bool isOwn(int descriptor);
/// Gives `to` the modification time of `from`.
bool copyTime(int from, int to);
bool isReadable(const QString& path);
bool isWritable(const QString& path);
/// Where a link leads in the end, whether or not a file is there. Any other path stays as it is.
QString linkTarget(const QString& path);

/// Some file systems report a full disk only now.
bool syncFile(int descriptor);

/// Asks that a synced file be on the disk itself, and that the next read come from there.
void bypassCache(int descriptor);

/// Makes a file and its name durable, and bypasses the cache.
bool makeDurable(const QString& path);

/// Of what is directly in `folder`. None if that cannot be listed.
QStringList namesStartingWith(const QString& folder, const QString& prefix);

struct LengthLimits {
    qsizetype nameBytes = std::numeric_limits<qsizetype>::max();
    qsizetype nameCharacters = 255; ///< In UTF-16, as NTFS, FAT and Apple's disks count.
    qsizetype path = 0;             ///< In the units of `systemPath`.
};
/// The limits where `path` is, or nothing if its length is known not to be at fault.
std::optional<LengthLimits> limitsThatRefuse(const QString& path);

/// The same for all processes that know each other by the same identifiers, and for no others.
QByteArray processSpace();
/// True in case of doubt.
bool processExists(std::uint32_t id);

/// A new file that is removed unless it is published. Where the system can, it has no name until
/// then, or is marked for deletion, and so not even a kill leaves it behind.
class DraftFile {
public:
    enum class Result { Published, NameTaken, Failed };

    DraftFile() = default;
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    /// `spareName` is unused, and in the target's folder. The umask applies to `permissions`.
    /// If the open file `source` is marked as downloaded, so is this.
    bool create(const QString& spareName, std::filesystem::perms permissions, int source = -1);
    /// The same, with the access that the open file `model` gives, or less where that cannot be,
    /// and with its extended attributes, or its named streams and its encryption by EFS.
    bool createLike(const QString& spareName, int model);
    int descriptor() const { return descriptor_; }
    /// A name by which this process can open it. On Windows a kill leaves it behind from now on.
    QString expose();
    /// Without `replace`, only one of several that want a name gets it.
    Result publish(const QString& target, bool replace);
    /// Where a failure has left the file that was to be replaced, if not under its own name.
    const QString& displaced() const { return displaced_; }

private:
    int descriptor_ = -1;
    QString spareName_;
    bool hasSpareName_ = false;
    QString displaced_;
#ifdef Q_OS_WIN
    /// Open files, or -1.
    struct Ancestry {
        int source = -1;
        int model = -1;
    };
    bool createPrivate(const QString& spareName, Ancestry ancestry);
    /// Each of the two is a security descriptor or null: for its creation, and for afterwards.
    bool createWith(const QString& spareName, Ancestry ancestry, void* first,
                    void* exact = nullptr);
    bool unmark();
    bool replaceOpen(const QString& target);

    void* deleter_ = nullptr; ///< The handle that has marked it for deletion.
#endif
};

} // namespace featherlock::system
