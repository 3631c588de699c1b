#pragma once

#include "featherlock/credentials.h"
#include "featherlock/protection.h"

namespace featherlock {

/// What a file tells without its password.
struct Inspection {
    enum class Handler { None, Standard, Extended, Foreign, Certificates };

    Handler handler = Handler::None;
    QString filter;             ///< The handler's name in the file: "Standard", "Adobe.PubSec".
    QString cipherName;         ///< A `CipherInfo::name`, "rc4-40", "rc4-128", or empty.
    QString cipherTitle;        ///< The same for people.
    int revision = 0;           ///< The standard handler's revision, or another's version.
    QString pdfVersion;         ///< From the header.
    qint64 size = 0;            ///< In bytes.
    bool envelope = false;      ///< Decrypting gives the identical file.
    bool needsPassword = false; ///< False also where the user password is empty.
    bool hasSignature = false;  ///< Known only for a file that is not encrypted.
    bool damaged = false;       ///< Its structure is inconsistent.
    Permissions denied;         ///< Not authenticated until the file is opened.

    struct Slot {
        QString type; ///< "password", "x25519", or the name of a type that we do not know.
        Role role = Role::User;
        int kdfMemoryKib = 0;
        int kdfPasses = 0;
        bool sharedSalt = false; ///< The password was hashed once for a batch of files.
    };
    std::vector<Slot> keySlots;
    /// An AES file's owner password is the empty one. Known only once the file is open.
    bool noOwnerPassword = false;
    /// A change to the file would show: it is an extended one, or claims a PDF MAC and needs a
    /// password or key. Not authenticated until the file is opened.
    bool detectsChanges = false;
    /// The only signature is Adobe's, which grants extra rights in its Reader. Nobody has signed.
    bool usageRightsOnly = false;
    /// For `Handler::Certificates`, whose `denied` and role are known only once the file is open.
    std::vector<CertificateEntry> certificateEntries = {};
};

/// Whether a password that the file refused might open it in some other code page.
FEATHERLOCK_API bool passwordEncodingMayHelp(const Inspection& file, const Password& password);

} // namespace featherlock
