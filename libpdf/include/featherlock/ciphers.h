/// The ciphers, permissions and parts that users choose from.
#pragma once

#include "featherlock/codes.h"

#include <QFlags>
#include <QString>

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

struct PartInfo {
    Part part;
    const char* name; ///< For the command line: "owner-password".
};

FEATHERLOCK_API std::span<const PartInfo> droppableParts();
/// Throws `Cause::Usage` with the list of names.
FEATHERLOCK_API Part partNamed(const QString& name);

enum class Role { User, Owner };

} // namespace featherlock
