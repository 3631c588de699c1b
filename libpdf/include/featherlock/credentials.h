#pragma once

#include "featherlock/keys.h"

namespace featherlock {

/// What the user has to open an encrypted input with.
struct Credentials {
    std::optional<Password> password;
    std::vector<Identity> identities;
    /// Consents to `Hazard::Restricted`.
    bool ignorePermissions = false;
    /// The code page in which another program took the password, such as "windows-1251".
    QString passwordEncoding = {};
    /// The public halves of the user's other keys. A result that one opens does not lock them out.
    Recipients ownKeys = {};
};

struct PasswordEncodingInfo {
    const char* name; ///< For `Credentials::passwordEncoding`: "windows-1251".
    QString title;    ///< For people: "Cyrillic (Windows-1251)".
};

/// The common code pages. Any other that the system knows will do as well, such as "cp866".
FEATHERLOCK_API std::vector<PasswordEncodingInfo> passwordEncodings();
/// Throws `Cause::Usage` for a name that is neither empty nor known.
FEATHERLOCK_API void checkPasswordEncoding(const QString& name);

} // namespace featherlock
