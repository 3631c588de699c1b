/// The standard handler's encryption dictionary (ISO 32000-2, tables 20, 21 and 25).
#pragma once

#include "featherlock/control.h"
#include "featherlock/inspection.h"
#include "handlers/standard/crypt_filters.h"
#include "syntax/value.h"

namespace featherlock::standard {

struct Entries {
    int revision = 0;
    std::int32_t permissions = 0;  ///< /P
    std::string owner;             ///< /O
    std::string user;              ///< /U
    std::string ownerKey;          ///< /OE
    std::string userKey;           ///< /UE
    std::string sealedPermissions; ///< /Perms, or empty.
    std::size_t keyBytes = 16;     ///< What the dictionary claims, which may be wrong.
    bool encryptsMetadata = true;
    std::string macSalt = {}; ///< /KDFSalt, for writing.

    /// Throws for a version that we do not know, and where there is nothing to check a password by.
    static Entries parse(const Dictionary& dictionary);
    std::string text() const;
};

/// What /P denies in that revision.
Permissions deniedIn(int revision, std::int32_t permissions);

/// Fills in the cipher, revision and permissions, for any revision.
void describe(const Dictionary& dictionary, Inspection& inspection);
void describeCipher(const CryptFilters& filters, bool keyOf256Bits, Inspection& inspection);

} // namespace featherlock::standard
