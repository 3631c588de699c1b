#pragma once

#include "featherlock/findings.h"
#include "featherlock/keys.h"
#include "featherlock/secret.h"

#include <QFlags>
#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace featherlock {

enum class Cipher { Ascon, Xoodyak, AsconV12, Aes256, Aes128 };

struct CipherInfo {
    Cipher cipher;
    const char* name;  ///< For the command line and settings: "ascon".
    const char* title; ///< For people: "ASCON".
    bool extended;     ///< Detects changes, and opens in Featherlock alone.
};

/// Every cipher, the default first.
FEATHERLOCK_API std::span<const CipherInfo> ciphers();
FEATHERLOCK_API const CipherInfo& cipherInfo(Cipher cipher);
/// Ignores case. Throws `Cause::Usage` with the list of names.
FEATHERLOCK_API Cipher cipherNamed(const QString& name);

/// The values are the bits of /P (ISO 32000-2, table 22).
enum class Permission : unsigned {
    Print = 1U << 2,
    Modify = 1U << 3,
    Copy = 1U << 4,
    Annotate = 1U << 5,
    FillForms = 1U << 8,
    Assemble = 1U << 10,
    PrintHighQuality = 1U << 11,
};
Q_DECLARE_FLAGS(Permissions, Permission)
Q_DECLARE_OPERATORS_FOR_FLAGS(Permissions)

struct PermissionInfo {
    Permission permission;
    const char* name; ///< For the command line: "print".
    QString title;    ///< For people: "Print".
};

FEATHERLOCK_API std::vector<PermissionInfo> permissionList();
/// Throws `Cause::Usage` with the list of names.
FEATHERLOCK_API Permission permissionNamed(const QString& name);

/// All that an output denies when `denied` is asked for. Printing covers printing in high quality,
/// and a reader lets whoever may comment fill in forms, and whoever may change the content
/// rearrange pages (ISO 32000-2, table 22).
FEATHERLOCK_API Permissions effectiveDenials(Permissions denied);

/// How an output is to be protected.
struct Protection {
    static constexpr int leastKdfMemoryMib = 8;
    static constexpr int mostKdfMemoryMib = 1024;

    Cipher cipher = Cipher::Ascon;
    /// Encrypts the file whole, behind a cover page, and not object by object. AES ignores it.
    bool envelope = true;
    /// Absent means no key slot. Empty is allowed only for AES with something denied.
    std::optional<Password> userPassword;
    /// Absent means no key slot; for AES, a random password.
    std::optional<Password> ownerPassword;
    /// They open the file as users.
    std::vector<Recipient> recipients;
    Permissions denied;
    int kdfMemoryMib = 64;
    /// The sender's own line on an envelope's cover page. It is not protected.
    QString coverNote = {};
    /// Gives AES-256 output the PDF MAC (ISO/TS 32004), which shows changes. Other ciphers ignore
    /// it.
    bool mac = true;
    /// They need AES-256, and take the place of both passwords and of `recipients`. `denied` binds
    /// them all; with nothing denied, each is an owner.
    std::vector<Certificate> certificates = {};
    /// The password was generated for the user, who has neither copied nor saved it.
    bool passwordUnsaved = false;

    bool inEnvelope() const { return envelope && cipherInfo(cipher).extended; }
};

/// Something to say about a `Protection` before any file is touched.
struct Problem {
    enum class Field {
        Cipher,
        UserPassword,
        OwnerPassword,
        Recipients, ///< Certificates too.
        Envelope,
        KdfMemory,
        Denied,
        CoverNote
    };

    Field field;
    bool fatal; ///< `encrypt` would throw it. Otherwise it is a warning.
    Finding finding;
};

/// Quick enough to call on each key press.
FEATHERLOCK_API std::vector<Problem> checkProtection(const Protection& protection);

/// What the user has to open an encrypted input with.
struct Credentials {
    std::optional<Password> password;
    std::vector<Identity> identities;
    /// Consents to `Hazard::Restricted`.
    bool ignorePermissions = false;
    /// The code page in which another program took the password, such as "windows-1251".
    QString passwordEncoding = {};
    /// The public halves of the user's other keys. A result that goes to one is no lock-out.
    std::vector<Recipient> ownKeys = {};
    std::vector<Certificate> ownCertificates = {};
};

struct PasswordEncodingInfo {
    const char* name; ///< For `Credentials::passwordEncoding`: "windows-1251".
    QString title;    ///< For people: "Cyrillic (Windows-1251)".
};

/// The common code pages. Any other that the system knows will do as well, such as "cp866".
FEATHERLOCK_API std::vector<PasswordEncodingInfo> passwordEncodings();
/// Throws `Cause::Usage` for a name that is neither empty nor known.
FEATHERLOCK_API void checkPasswordEncoding(const QString& name);

struct Inspection;
/// Whether a password that the file refused might open it in some other code page.
FEATHERLOCK_API bool passwordEncodingMayHelp(const Inspection& file, const Password& password);

enum class Role { User, Owner };

} // namespace featherlock
