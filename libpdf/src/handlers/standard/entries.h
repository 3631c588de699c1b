/// The standard handler's encryption dictionary (ISO 32000-2, tables 20, 21 and 25).
#pragma once

#include "featherlock/operations.h"
#include "syntax/value.h"

namespace featherlock::standard {

struct Entries {
    int revision = 0;
    std::int32_t permissions = 0;  ///< /P
    std::string owner;             ///< /O
    std::string user;              ///< /U
    std::string ownerKey;          ///< /OE
    std::string userKey;           ///< /UE
    std::string sealedPermissions; ///< /Perms

    /// Throws `Unusual` unless everything is under AES, in revision 4 or 6.
    static Entries parse(const Dictionary& dictionary);
    std::string text() const;
};

/// Fills in the cipher, revision and permissions, for any revision.
void describe(const Dictionary& dictionary, Inspection& inspection);

} // namespace featherlock::standard
