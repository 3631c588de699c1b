/// What the POSIX side of io/system.h shares.
#pragma once

#include <cerrno>
#include <fcntl.h>
#include <filesystem>

namespace featherlock::system {

template <typename Call>
auto uninterrupted(Call context) {
    auto result = context();
    while (result < 0 && errno == EINTR)
        result = context();
    return result;
}

inline int openPath(const std::filesystem::path& path, int flags,
                    std::filesystem::perms permissions = {}) {
    return uninterrupted(
        [&] { return ::open(path.c_str(), flags | O_CLOEXEC, static_cast<int>(permissions)); });
}

inline std::filesystem::path folderOf(const std::filesystem::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// Gives `to` the access that `from` gives, or less where that cannot be.
void copyAccess(int from, int to);
/// Drops what a new file has from its folder, where that grants access whatever its mode is.
void dropInheritedAccess(int descriptor);
/// Copies the extended attributes, except those that only the system may set.
bool copyAttributes(int from, int to);
/// Copies those that say that a file was downloaded, if the disk of `to` has room for them.
void copyDownloadMark(int from, int to);

} // namespace featherlock::system
