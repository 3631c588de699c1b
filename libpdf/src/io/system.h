/// The few file operations that Qt lacks. They take descriptors from QFileDevice::handle().
#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <span>

namespace featherlock::system {

/// Reads without moving a shared position. Returns the count, 0 at the end, or -1.
std::int64_t readAt(int descriptor, std::uint64_t offset, std::span<char> out);

/// Differs after any write to the file.
using Stamp = std::array<std::int64_t, 3>;
Stamp stampOf(int descriptor);

/// QSaveFile syncs too, but ignores a failure, and some file systems report a full disk only then.
bool syncFile(int descriptor);

/// Makes a file's name durable, and asks that the next read of it come from the disk.
bool settle(const QString& path);

/// While one lives, new files are for their owner alone.
class PrivateCreation {
public:
    PrivateCreation();
    PrivateCreation(const PrivateCreation&) = delete;
    PrivateCreation& operator=(const PrivateCreation&) = delete;
    ~PrivateCreation();

private:
    [[maybe_unused]] unsigned previousMask_ = 0;
};

} // namespace featherlock::system
