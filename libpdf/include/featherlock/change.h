/// Changing a file's protection. All that is not named in a `Change` stays as it is.
#pragma once

#include "featherlock/error.h"
#include "featherlock/inspection.h"

namespace featherlock {

class OpenDocument;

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
    /// slots. An AES file counts as having an owner password unless that is the empty one.
    Parts missing;
    bool cipherIsWritten = true; ///< False for RC4 and AES-GCM, which can only be replaced.
    int unlistedRecipients = 0;
    int kdfPasses = 3; ///< With `known.kdfMemoryMib`, no less than any of its passwords costs.
    Inspection inspection;
    Role role = Role::User;
    /// A file holds no certificates, so `known` has only those that came with the user's own keys.
    /// These are its other recipients, whom a change has to be given or told to drop.
    std::vector<CertificateRecipient> missingCertificates = {};
    int certificateGroup = 0; ///< The one whose restrictions are in `known`.
};

/// Quick. `OpenDocument::withPassword` adds a missing password. Throws `Cause::NotEncrypted`.
FEATHERLOCK_API PresentProtection presentProtection(const OpenDocument& document);

/// One line for each fact, for people.
FEATHERLOCK_API QStringList describe(const PresentProtection& present);

/// What is to differ. Whatever is absent is kept, and the file key is always a fresh one.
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
    /// A present password besides the one that opens the file, so that it can be kept. `run`
    /// checks it against the file; a preview knows only what `withPassword` has been given.
    std::optional<Password> otherPassword;
    /// Takes the place of all the file's certificates, the missing ones too.
    std::optional<std::vector<Certificate>> certificates = {};
    /// New ones, and those of `PresentProtection::missingCertificates` that are to stay.
    std::vector<Certificate> addCertificates = {};
    std::vector<Certificate> removeCertificates = {};
    /// The same without the certificate: any of `Inspection::certificateRecipients`.
    std::vector<CertificateRecipient> removeCertificateRecipients = {};
};

struct ChangePreview {
    Protection result;
    Findings differences; ///< Empty if only the file key is new.
    /// The hazards in its way: a part that can be neither carried over nor has been dropped, which
    /// `CodeTraits::parts` names, and a restriction that binds whoever opened the file.
    Findings obstacles;
    /// Those of `checkProtection(result)` that no obstacle explains, and faults of the `Change`.
    std::vector<Problem> problems;

    /// What `run` would throw for these.
    FEATHERLOCK_API std::optional<Error> refusal() const;
};

/// Quick enough to call on each key press. Consent to an obstacle drops its part.
FEATHERLOCK_API ChangePreview previewChange(const PresentProtection& present, const Change& wanted,
                                            const Consent& consent = {});

} // namespace featherlock
