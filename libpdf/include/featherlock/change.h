/// Changing a file's protection. All that is not named in a `Change` stays as it is.
#pragma once

#include "featherlock/open_document.h"

namespace featherlock {

/// A part of a file's protection that a change may have to be given, or told to drop.
enum class Part : unsigned {
    UserPassword = 1U << 0,
    OwnerPassword = 1U << 1,
    Recipients = 1U << 2,         ///< All of them.
    UnlistedRecipients = 1U << 3, ///< Those whose public keys the file does not list.
    UnknownSlots = 1U << 4,
    Envelope = 1U << 5,
    CoverNote = 1U << 6,
    Cipher = 1U << 7,              ///< RC4, which is never written. It can only be replaced.
    Certificates = 1U << 8,        ///< All of them.
    MissingCertificates = 1U << 9, ///< Those that the file names, and that were not given.
    /// Each group of certificates has permissions of its own, which only its keys can read. The
    /// result has one set for all. Giving `Change::denied` settles this, as dropping it does.
    SeparatePermissions = 1U << 10,
};
Q_DECLARE_FLAGS(Parts, Part)
Q_DECLARE_OPERATORS_FOR_FLAGS(Parts)

struct PartInfo {
    Part part;
    const char* name; ///< For the command line: "owner-password".
};

FEATHERLOCK_API std::span<const PartInfo> droppableParts();
/// Throws `Cause::Usage` with the list of names.
FEATHERLOCK_API Part partNamed(const QString& name);

/// How an open file is protected.
struct PresentProtection {
    /// All that can be carried over: of the passwords, those that were given. AES-256 for RC4.
    Protection known;
    /// What the file has besides: a password that was not given, unlisted recipients, unknown
    /// slots, RC4. An AES file counts as having an owner password unless that is the empty one.
    Parts missing;
    int unlistedRecipients = 0;
    int kdfPasses = 3; ///< With `known.kdfMemoryMib`, no less than any of its passwords costs.
    std::vector<Recipient> ownKeys; ///< Of the private keys that it was opened with.
    Inspection inspection;
    Role role = Role::User;
    /// A file holds no certificates, so `known` has only those that came with the user's own keys.
    /// These are its other recipients, whom a change has to be given or told to drop.
    std::vector<CertificateRecipient> missingCertificates = {};
    std::vector<Certificate> ownCertificates = {}; ///< Like `ownKeys`.
    int certificateGroup = 0;                      ///< The one whose restrictions are in `known`.
};

/// Whether the result has no password, and goes to none of `ownKeys` and `ownCertificates`.
FEATHERLOCK_API bool onlyOthersCanOpen(const Protection& protection,
                                       const std::vector<Recipient>& ownKeys,
                                       const std::vector<Certificate>& ownCertificates = {});

/// Quick. `OpenDocument::withPassword` adds a missing password. Throws `Cause::NotEncrypted`.
FEATHERLOCK_API PresentProtection presentProtection(const OpenDocument& document);

/// One line for each fact, for people.
FEATHERLOCK_API QStringList describe(const PresentProtection& present);

/// What is to differ. Whatever is absent is kept.
struct Change {
    std::optional<Cipher> cipher;
    std::optional<bool> envelope;
    std::optional<Password> userPassword;
    std::optional<Password> ownerPassword;
    /// Takes the place of all the file's recipients, the unlisted ones too.
    std::optional<std::vector<Recipient>> recipients;
    std::vector<Recipient> addRecipients;
    std::vector<Recipient> removeRecipients;
    std::optional<Permissions> denied;
    std::optional<int> kdfMemoryMib;
    std::optional<QString> coverNote;
    std::optional<bool> mac;
    /// What the result is not to have, whether or not it could be carried over.
    Parts dropped;
    bool breakSignatures = false;
    /// Lets a user change a restricted file.
    bool ignorePermissions = false;
    /// Lets a file be replaced although `onlyOthersCanOpen` it.
    bool acceptLockOut = false;
    /// A present password besides the one that opens the file, so that it can be kept. `change`
    /// checks it against the file; a preview knows only what `withPassword` has been given.
    std::optional<Password> otherPassword;
    /// How the caller's user can give or drop a part. It ends the text of an obstacle.
    std::function<QString(Part)> advice;
    /// Takes the place of all the file's certificates, the missing ones too.
    std::optional<std::vector<Certificate>> certificates = {};
    /// New ones, and those of `PresentProtection::missingCertificates` that are to stay.
    std::vector<Certificate> addCertificates = {};
    std::vector<Certificate> removeCertificates = {};
    /// The same without the certificate: any of `Inspection::certificateRecipients`.
    std::vector<CertificateRecipient> removeCertificateRecipients = {};
};

struct ChangePreview {
    /// A part that cannot be carried over, and has been neither given nor dropped.
    struct Obstacle {
        Part part;
        QString text;
    };

    Protection result;
    QStringList differences; ///< One line for each, for people. Empty if only the file key is new.
    std::vector<Obstacle> obstacles;
    /// Those of `checkProtection(result)` that no obstacle explains, and faults of the `Change`.
    std::vector<Problem> problems;
    bool needsOwner = false;    ///< The file is restricted, and was opened as a user.
    bool byCertificate = false; ///< So there is no owner password to ask for.

    /// What `change` would throw.
    FEATHERLOCK_API std::optional<Error> refusal() const;
};

/// Quick enough to call on each key press.
FEATHERLOCK_API ChangePreview previewChange(const PresentProtection& present, const Change& wanted);

/// Writes the document under a fresh file key to `output` or, if that is empty, in place of its
/// file. A file is replaced atomically, with its permissions, only after the result has been read
/// back, and never where `Files::removeOriginal` would keep it. A link's target is replaced. The
/// differences are among the notices. Refuses if the file is no longer what was opened.
FEATHERLOCK_API Outcome change(const OpenDocument& document, const Change& wanted,
                               const QString& output = {}, bool replace = false,
                               const Control& control = {});

/// Opens `files.input`, and does the same. An output equal to the input also means in place.
FEATHERLOCK_API Outcome change(const Files& files, const Change& wanted,
                               const Credentials& credentials, const Control& control = {});

/// The same in memory.
FEATHERLOCK_API Outcome changeBytes(const QByteArray& input, QByteArray& output,
                                    const Change& wanted, const Credentials& credentials,
                                    const Control& control = {});

} // namespace featherlock
