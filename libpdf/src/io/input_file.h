#pragma once

#include "io/byte_source.h"
#include "io/file_lock.h"
#include "io/system.h"

#include <QFile>

namespace featherlock {

/// A regular file, read by position.
class InputFile final : public ByteSource {
public:
    explicit InputFile(const QString& path);
    /// Reads a file that its owner keeps open.
    explicit InputFile(int descriptor);

    std::uint64_t size() const override { return size_; }
    const QString& path() const { return path_; }
    int descriptor() const { return descriptor_; }
    /// The permissions for an encrypted copy: whoever can read this file may read that.
    std::filesystem::perms sharing() const;
    /// Throws if the file has been written to since it was opened.
    void checkUnchanged() const;
    /// Whether its contents have been written to. Losing its name does not count.
    bool overwritten() const;
    /// Throws unless its name still leads to it, and it has not been overwritten. No other run can
    /// change that while the lock is held, so of several that read the file, one alone replaces or
    /// removes it.
    [[nodiscard]] FileLock lockUnchanged() const;
    std::int64_t linkCount() const { return system::stampOf(descriptor_).names; }
    /// Nothing can be read after this.
    void close();
    /// Closes the file and deletes it. Returns why that failed, or nothing.
    QString remove(const FileLock& unchanged);

private:
    void requireAtItsPath() const;
    void readWithin(std::uint64_t offset, std::span<char> out) const override;

    QString path_;
    QFile file_;
    int descriptor_ = -1;
    system::Stamp stamp_{};
    std::uint64_t size_ = 0;
};

} // namespace featherlock
