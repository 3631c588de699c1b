// What a file has besides its contents: an owner, permissions and extended attributes.
#include "io/calls_posix.h"

#include <optional>
#include <string>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#elif defined(__APPLE__)
#include <sys/acl.h>
#if __has_include(<sys/xattr.h>)
#include <sys/xattr.h>
#else // Zig, with which .ci/check-macos compiles, lacks this header of Apple's.
extern "C" {
ssize_t flistxattr(int, char*, size_t, int);
ssize_t fgetxattr(int, const char*, void*, size_t, u_int32_t, int);
int fsetxattr(int, const char*, const void*, size_t, u_int32_t, int);
}
#endif
#endif

namespace featherlock::system {
namespace {

#ifdef __APPLE__
/// Takes `list` over. A null one leaves the file without entries.
bool setAccessList(int descriptor, acl_t list) {
    if (!list)
        list = ::acl_init(0);
    const bool set = ::acl_set_fd_np(descriptor, list, ACL_TYPE_EXTENDED) == 0;
    ::acl_free(list);
    return set;
}
#endif

/// With an access list, a mode's group bits are only that list's upper bound.
bool copyAccessList([[maybe_unused]] int from, [[maybe_unused]] int to) {
#ifdef __linux__
    const char* name = "system.posix_acl_access";
    std::string list(XATTR_SIZE_MAX, '\0');
    const ssize_t size = ::fgetxattr(from, name, list.data(), list.size());
    if (size >= 0)
        return ::fsetxattr(to, name, list.data(), static_cast<std::size_t>(size), 0) == 0;
    ::fremovexattr(to, name); // One that it took from its folder.
#elif defined(__APPLE__)
    if (const acl_t list = ::acl_get_fd_np(from, ACL_TYPE_EXTENDED))
        return setAccessList(to, list);
    setAccessList(to, nullptr);
#endif
    return true;
}

#ifdef __APPLE__
constexpr const char* downloadMarks[] = {"com.apple.quarantine",
                                         "com.apple.metadata:kMDItemWhereFroms"};
constexpr int noSuchAttribute = ENOATTR;

ssize_t listAttributes(int file, char* names, std::size_t size) {
    return ::flistxattr(file, names, size, 0);
}
ssize_t getAttribute(int file, const char* name, char* value, std::size_t size) {
    return ::fgetxattr(file, name, value, size, 0, 0);
}
bool setAttribute(int file, const char* name, const std::string& value) {
    return ::fsetxattr(file, name, value.data(), value.size(), 0, 0) == 0;
}
#else
constexpr const char* downloadMarks[] = {"user.xdg.origin.url", "user.xdg.referrer.url"};
constexpr int noSuchAttribute = ENODATA;

ssize_t listAttributes(int file, char* names, std::size_t size) {
    return ::flistxattr(file, names, size);
}
ssize_t getAttribute(int file, const char* name, char* value, std::size_t size) {
    return ::fgetxattr(file, name, value, size);
}
bool setAttribute(int file, const char* name, const std::string& value) {
    return ::fsetxattr(file, name, value.data(), value.size(), 0) == 0;
}
#endif

/// `context` fills a buffer, or says how large one must be.
template <typename Call>
std::optional<std::string> wholeAnswer(Call context) {
    ssize_t size = context(nullptr, 0);
    if (size < 0)
        return std::nullopt;
    std::string answer(static_cast<std::size_t>(size), '\0');
    if (size > 0)
        size = context(answer.data(), answer.size());
    return size < 0 ? std::nullopt
                    : std::optional(answer.substr(0, static_cast<std::size_t>(size)));
}

bool copyAttribute(int from, int to, const char* name) {
    const auto value = wholeAnswer(
        [&](char* buffer, std::size_t size) { return getAttribute(from, name, buffer, size); });
    return value && setAttribute(to, name, *value);
}

/// Access lists are for `copyAccess`. The others vouch for the old contents, or give them powers.
bool staysBehind(const std::string& name) {
    return name.starts_with("system.") || name == "security.ima" || name == "security.evm" ||
           name == "security.capability";
}

} // namespace

void copyAccess(int from, int to) {
    struct stat status = {};
    if (::fstat(from, &status) != 0)
        return;
    const bool sameGroup = ::fchown(to, status.st_uid, status.st_gid) == 0 ||
                           ::fchown(to, static_cast<uid_t>(-1), status.st_gid) == 0;
    const mode_t group = sameGroup && copyAccessList(from, to) ? S_IRWXG : 0;
    ::fchmod(to, status.st_mode & (S_IRWXU | group | S_IRWXO));
}

void dropInheritedAccess([[maybe_unused]] int descriptor) {
#ifdef __APPLE__
    setAccessList(descriptor, nullptr);
#endif
}

bool copyAttributes(int from, int to) {
    const auto names = wholeAnswer(
        [&](char* buffer, std::size_t size) { return listAttributes(from, buffer, size); });
    const auto cannotBeHelped = [] {
        return errno == ENOTSUP || errno == EPERM || errno == EACCES || errno == noSuchAttribute;
    };
    if (!names)
        return cannotBeHelped();
    for (std::size_t at = 0; at < names->size();) {
        const std::string name = names->c_str() + at;
        if (!staysBehind(name) && !copyAttribute(from, to, name.c_str()) && !cannotBeHelped())
            return false;
        at += name.size() + 1;
    }
    return true;
}

void copyDownloadMark(int from, int to) {
    for (const char* name : downloadMarks)
        copyAttribute(from, to, name);
}

} // namespace featherlock::system
