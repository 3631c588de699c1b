#pragma once

#include "security/handler.h"

namespace featherlock {

/// An input's handler, once a password or key has opened it.
struct Access {
    std::shared_ptr<const Handler> decryptor;
    Role role = Role::User;
    Permissions denied;
    Findings findings = {};           ///< What is odd about the encryption dictionary.
    bool openedWithoutSecret = false; ///< It was the empty password that fitted.
    bool alsoUserPassword = false;    ///< The owner's password is the user's too.
    int certificateGroup = 0;         ///< The one whose role and restrictions these are.

    // For the PDF MAC.
    Secret fileKey = {};
    /// What only the key's holder can have written says that there is one.
    bool requiresMac = false;
    /// The entry that would say so has been removed or garbled.
    bool mayRequireMac = false;
};

/// An opened file's key and the entries that lead to it, for a file that is to take its place.
struct Keyring {
    Secret fileKey = {};
    std::string dictionary = {}; ///< The encryption dictionary.
    std::string fileId = {};     ///< The first string of /ID.
};

/// The /P entry, and back.
std::int32_t permissionBits(Permissions denied);
Permissions deniedBy(std::int64_t bits);

} // namespace featherlock
