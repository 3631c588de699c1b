/// The table of codes: the name, the treatment and the sentence of each.
#include "featherlock/codes.h"

#include <QtGlobal>

#include <algorithm>

namespace featherlock {
namespace {

constexpr CodeTraits notice{};
constexpr CodeTraits usage{.cause = Cause::Usage};
constexpr CodeTraits keepOriginal{.keepsOriginal = true};
constexpr CodeTraits alteredInput{
    .hazard = Hazard::Altered, .cause = Cause::Damaged, .keepsOriginal = true};
constexpr CodeTraits restrictedInput{.hazard = Hazard::Restricted, .cause = Cause::NotPermitted};
constexpr CodeTraits brokenSignature{
    .hazard = Hazard::Signature, .cause = Cause::Signed, .keepsOriginal = true};

constexpr CodeTraits whenOriginalGoes(Hazard kind, Cause cause = Cause::Usage) {
    return {.hazard = kind, .cause = cause, .onlyIfOriginalGoes = true};
}

constexpr CodeTraits obstacle(Part part) {
    return {.hazard = Hazard::NotCarriedOver, .parts = part};
}

constexpr CodeTraits loss(Parts parts) {
    return {.hazard = Hazard::ProtectionLost, .onlyIfOriginalGoes = true, .parts = parts};
}

constexpr const char* acceptChanges =
    QT_TRANSLATE_NOOP("Text", "Get another copy, or accept the changes to go on with this one.");
constexpr const char* saveAsNew =
    QT_TRANSLATE_NOOP("Text", "Save the result as a new file, or agree to that.");
constexpr const char* givePassword =
    QT_TRANSLATE_NOOP("Text", "Give it, set a new one, or drop it.");
constexpr const char* changeInstead = QT_TRANSLATE_NOOP(
    "Text", "Nothing was written, since the original would be gone. Change its protection instead, "
            "which keeps the rest, or drop what is named here.");

constexpr CodeInfo codeTable[] = {
    {Code::MacMismatch, "mac-mismatch", alteredInput,
     QT_TRANSLATE_NOOP(
         "Text",
         "The file was damaged or altered after it was encrypted: it does not match its MAC."),
     acceptChanges},
    {Code::MacOutgrown, "mac-outgrown", alteredInput,
     QT_TRANSLATE_NOOP(
         "Text", "The file changed after it was encrypted: something was added that its MAC does "
                 "not cover. Saving it in another program does that, and so does tampering."),
     acceptChanges},
    {Code::MacMissing, "mac-missing", alteredInput,
     QT_TRANSLATE_NOOP("Text",
                       "The file changed after it was encrypted: its MAC is gone, or no longer "
                       "applies. Saving it in another program does that, and so does tampering."),
     acceptChanges},
    {Code::MacInDoubt, "mac-in-doubt", alteredInput,
     QT_TRANSLATE_NOOP("Text", "The file may have changed after it was encrypted: the entry that "
                               "says whether it had a MAC cannot be read."),
     acceptChanges},
    {Code::TagMismatch, "tag-mismatch", alteredInput,
     QT_TRANSLATE_NOOP("Text", "The file was damaged or altered after it was encrypted: some of "
                               "its data does not match its tag."),
     acceptChanges},
    {Code::DecryptsToNoise, "decrypts-to-noise", alteredInput,
     QT_TRANSLATE_NOOP("Text", "The file may have changed after it was encrypted: what its key "
                               "decrypts looks like noise."),
     acceptChanges},
    {Code::PartlyReadable, "partly-readable", alteredInput,
     QT_TRANSLATE_NOOP("Text",
                       "The file is damaged (%1), and what can be read may not be all of it."),
     acceptChanges},
    {Code::StreamsCutShort, "streams-cut-short", alteredInput,
     QT_TRANSLATE_NOOP(
         "Text", "Some encrypted streams are cut short, and their last bytes cannot be decrypted."),
     acceptChanges},
    {Code::StreamsInClear, "streams-in-clear", alteredInput,
     QT_TRANSLATE_NOOP("Text", "Some of the file's streams (pages, images, fonts or attachments) "
                               "are not encrypted. Anyone could have read or replaced them."),
     acceptChanges},
    {Code::StringsInClear, "strings-in-clear", alteredInput,
     QT_TRANSLATE_NOOP("Text",
                       "Some of the file's strings (such as its title, comments or form values) "
                       "are not encrypted. Anyone could have read or replaced them."),
     acceptChanges},
    {Code::AddedInClear, "added-in-clear", alteredInput,
     QT_TRANSLATE_NOOP("Text", "A program that took no notice of the encryption has added to the "
                               "file. Anyone could have done that."),
     acceptChanges},
    {Code::CoverAdditionsLost, "cover-additions-lost", alteredInput,
     QT_TRANSLATE_NOOP("Text", "Pages, comments or a signature were added to the envelope's cover, "
                               "and the result lacks them."),
     QT_TRANSLATE_NOOP("Text", "Save those from another PDF reader first, or accept their loss.")},
    {Code::Restricted, "restricted", restrictedInput,
     QT_TRANSLATE_NOOP("Text", "The file's owner has restricted it."),
     QT_TRANSLATE_NOOP("Text", "Use the owner password.")},
    {Code::CertificateRestricted, "certificate-restricted", restrictedInput,
     QT_TRANSLATE_NOOP("Text", "The file's owner has restricted what your certificate may do."),
     QT_TRANSLATE_NOOP("Text", "Ask for a copy without restrictions.")},
    {Code::SignatureBreaks, "signature-breaks", brokenSignature,
     QT_TRANSLATE_NOOP("Text",
                       "The file is signed, and the signature does not validate in the result."),
     QT_TRANSLATE_NOOP("Text", "Agree to lose it there, and keep the original as proof.")},
    {Code::UsageRightsBreak, "usage-rights-break", brokenSignature,
     QT_TRANSLATE_NOOP("Text", "The file has usage rights for Adobe Reader, which let a form be "
                               "saved or signed there. They do not hold in the result."),
     QT_TRANSLATE_NOOP("Text",
                       "Agree to lose them there, and keep the original if you need them.")},
    {Code::UsageRightsOutgrown, "usage-rights-outgrown",
     whenOriginalGoes(Hazard::Signature, Cause::Signed),
     QT_TRANSLATE_NOOP("Text", "The file's usage rights for Adobe Reader may no longer hold."),
     saveAsNew},
    {Code::OnlyOthersCanOpen, "only-others-can-open", whenOriginalGoes(Hazard::LockOut),
     QT_TRANSLATE_NOOP("Text", "The result has no password, and goes to no key that is known to be "
                               "yours. With the original gone, you may never read it again."),
     QT_TRANSLATE_NOOP("Text", "Add a password or a key of your own, or keep the original.")},
    {Code::PasswordUnsaved, "password-unsaved", whenOriginalGoes(Hazard::LockOut),
     QT_TRANSLATE_NOOP("Text", "The generated password has not been copied or saved. Without it, "
                               "the result can never be opened."),
     QT_TRANSLATE_NOOP("Text", "Save the password first, or keep the original.")},
    {Code::XfaLost, "xfa-lost", whenOriginalGoes(Hazard::Form, Cause::Unsupported),
     QT_TRANSLATE_NOOP("Text", "The form's XFA version is left out, since Adobe's programs would "
                               "show that in place of your entries."),
     saveAsNew},
    {Code::StaleTotals,
     "stale-totals",
     {Hazard::Form, Cause::Unsupported},
     QT_TRANSLATE_NOOP("Text", "The form works out some fields with scripts, which Featherlock "
                               "does not run. Its totals may be wrong."),
     QT_TRANSLATE_NOOP("Text", "Check them, and then agree to save.")},
    {Code::OldContentSigned,
     "old-content-signed",
     {Hazard::OldContent, Cause::Signed},
     QT_TRANSLATE_NOOP("Text", "What you replaced or removed no longer shows, but a signature "
                               "covers it, so whoever can open the file can still recover it."),
     QT_TRANSLATE_NOOP("Text", "Agree to that, or ask for a copy that is not signed.")},
    {Code::UserPasswordNotGiven, "user-password-not-given", obstacle(Part::UserPassword),
     QT_TRANSLATE_NOOP("Text", "The file has a user password that was not given."), givePassword},
    {Code::OwnerPasswordNotGiven, "owner-password-not-given", obstacle(Part::OwnerPassword),
     QT_TRANSLATE_NOOP("Text", "The file has an owner password that was not given."), givePassword},
    {Code::OwnerPasswordInDoubt, "owner-password-in-doubt", obstacle(Part::OwnerPassword),
     QT_TRANSLATE_NOOP("Text", "The file may have an owner password, and none was given."),
     givePassword},
    {Code::OldPasswordIsOwners, "old-password-is-owners", obstacle(Part::OwnerPassword),
     QT_TRANSLATE_NOOP(
         "Text", "The old password is also the owner password, and would still open the file."),
     QT_TRANSLATE_NOOP("Text", "Set a new owner password, or drop it.")},
    {Code::UserPasswordBesideCertificates, "user-password-beside-certificates",
     obstacle(Part::UserPassword),
     QT_TRANSLATE_NOOP("Text", "A file for certificates cannot have a user password."),
     QT_TRANSLATE_NOOP("Text", "Drop it, or do without certificates.")},
    {Code::OwnerPasswordBesideCertificates, "owner-password-beside-certificates",
     obstacle(Part::OwnerPassword),
     QT_TRANSLATE_NOOP("Text", "A file for certificates cannot have an owner password."),
     QT_TRANSLATE_NOOP("Text", "Drop it, or do without certificates.")},
    {Code::RecipientsNeedExtended, "recipients-need-extended", obstacle(Part::Recipients),
     QT_TRANSLATE_N_NOOP("Text", "AES cannot have recipients' keys, and the file has %n."),
     QT_TRANSLATE_NOOP("Text", "Keep ASCON or Xoodyak, or drop the recipients.")},
    {Code::RecipientsUnlisted, "recipients-unlisted", obstacle(Part::UnlistedRecipients),
     QT_TRANSLATE_N_NOOP("Text", "The file does not list %n of its recipients."),
     QT_TRANSLATE_NOOP(
         "Text",
         "Give the public keys of all who are to open it, or drop those that are not listed.")},
    {Code::SlotsUnknown, "slots-unknown", obstacle(Part::UnknownSlots),
     QT_TRANSLATE_NOOP("Text", "The file has key slots that this version does not know."),
     QT_TRANSLATE_NOOP("Text", "Update Featherlock, or drop them.")},
    {Code::EnvelopeNeedsExtended, "envelope-needs-extended", obstacle(Part::Envelope),
     QT_TRANSLATE_NOOP("Text", "The file is in an envelope, which AES cannot have."),
     QT_TRANSLATE_NOOP("Text", "Keep ASCON or Xoodyak, or drop the envelope.")},
    {Code::CoverNoteNeedsEnvelope, "cover-note-needs-envelope", obstacle(Part::CoverNote),
     QT_TRANSLATE_NOOP("Text", "The file has a cover note, which needs an envelope."),
     QT_TRANSLATE_NOOP("Text", "Keep the envelope, or drop the note.")},
    {Code::CertificatesStandAlone, "certificates-stand-alone", obstacle(Part::Certificates),
     QT_TRANSLATE_NOOP("Text", "The file is encrypted to certificates, which need AES-256 and go "
                               "with neither passwords nor Featherlock's keys."),
     QT_TRANSLATE_NOOP("Text", "Keep to that, or drop the certificates.")},
    {Code::CertificatesNotGiven, "certificates-not-given", obstacle(Part::MissingCertificates),
     QT_TRANSLATE_NOOP(
         "Text",
         "The file names certificates that it does not hold, and that were not given (%1)."),
     QT_TRANSLATE_NOOP("Text", "Give each, or drop them.")},
    {Code::PermissionsSeparate, "permissions-separate", obstacle(Part::SeparatePermissions),
     QT_TRANSLATE_NOOP("Text", "The file's other recipients may have other restrictions than you, "
                               "and the result has one set for all."),
     QT_TRANSLATE_NOOP("Text", "Set the restrictions, or drop theirs for yours.")},
    {Code::UserPasswordLost, "user-password-lost", loss(Part::UserPassword),
     QT_TRANSLATE_NOOP("Text", "The result no longer has the user password."), changeInstead},
    {Code::OwnerPasswordLost, "owner-password-lost", loss(Part::OwnerPassword),
     QT_TRANSLATE_NOOP("Text", "The result no longer has the owner password."), changeInstead},
    {Code::OwnerPasswordMayBeLost, "owner-password-may-be-lost", loss(Part::OwnerPassword),
     QT_TRANSLATE_NOOP("Text", "The result no longer has an owner password, if the file had one."),
     changeInstead},
    {Code::RecipientLost, "recipient-lost", loss(Part::Recipients),
     QT_TRANSLATE_NOOP("Text", "The result no longer has the recipient %1."), changeInstead},
    {Code::UnlistedRecipientsLost, "unlisted-recipients-lost",
     loss(Part::UnlistedRecipients | Part::Recipients),
     QT_TRANSLATE_N_NOOP("Text", "The file does not list %n of its recipients. They cannot open "
                                 "the result, unless they were given again."),
     changeInstead},
    {Code::UnknownSlotsLost, "unknown-slots-lost", loss(Part::UnknownSlots),
     QT_TRANSLATE_NOOP("Text",
                       "The result no longer has the key slots that this version does not know."),
     changeInstead},
    {Code::CertificateLost, "certificate-lost", loss(Part::Certificates),
     QT_TRANSLATE_NOOP("Text", "The result no longer has the certificate %1."), changeInstead},
    {Code::MissingCertificateLost, "missing-certificate-lost",
     loss(Part::Certificates | Part::MissingCertificates),
     QT_TRANSLATE_NOOP("Text", "The result no longer has the certificate with %1."), changeInstead},
    {Code::SeparatePermissionsLost, "separate-permissions-lost", loss(Part::SeparatePermissions),
     QT_TRANSLATE_NOOP(
         "Text",
         "The result no longer has separate permissions for its recipients: all have the same."),
     changeInstead},
    {Code::RestrictionsLost, "restrictions-lost", loss(Part::Restrictions),
     QT_TRANSLATE_NOOP("Text", "The result no longer has these restrictions: %1."), changeInstead},
    {Code::CoverNoteLost, "cover-note-lost", loss(Part::CoverNote),
     QT_TRANSLATE_NOOP("Text", "The result no longer has the cover note \"%1\"."), changeInstead},
    {Code::CipherChanged, "cipher-changed", notice,
     QT_TRANSLATE_NOOP("Text", "The cipher changes from %1 to %2.")},
    {Code::OnlyFeatherlockOpens, "only-featherlock-opens", notice,
     QT_TRANSLATE_NOOP("Text", "The result opens only in Featherlock and its browser reader.")},
    {Code::OnlyCertificateReadersOpen, "only-certificate-readers-open", notice,
     QT_TRANSLATE_NOOP(
         "Text", "The result opens only in Featherlock and in readers that take certificates.")},
    {Code::ChangeDetectionLost, "change-detection-lost", notice,
     QT_TRANSLATE_NOOP("Text", "A change to the result cannot be detected.")},
    {Code::EnvelopeLost, "envelope-lost", notice,
     QT_TRANSLATE_NOOP("Text", "The result no longer has an envelope.")},
    {Code::HashingCostLowered, "hashing-cost-lowered", notice,
     QT_TRANSLATE_NOOP(
         "Text", "The hashing cost falls from %1 MiB and %2 passes to %3 MiB and %4 passes.")},
    {Code::HashingCostRaised, "hashing-cost-raised", notice,
     QT_TRANSLATE_NOOP(
         "Text", "The hashing cost changes from %1 MiB and %2 passes to %3 MiB and %4 passes.")},
    {Code::MacGained, "mac-gained", notice,
     QT_TRANSLATE_NOOP("Text", "The result gains the PDF MAC, which shows changes.")},
    {Code::EnvelopeGained, "envelope-gained", notice,
     QT_TRANSLATE_NOOP("Text", "The result is in an envelope.")},
    {Code::CoverNoteSet, "cover-note-set", notice,
     QT_TRANSLATE_NOOP("Text", "The cover note is \"%1\".")},
    {Code::UserPasswordReplaced, "user-password-replaced", notice,
     QT_TRANSLATE_NOOP("Text", "The result has a new user password.")},
    {Code::UserPasswordGained, "user-password-gained", notice,
     QT_TRANSLATE_NOOP("Text", "The result gains a user password.")},
    {Code::OwnerPasswordReplaced, "owner-password-replaced", notice,
     QT_TRANSLATE_NOOP("Text", "The result has a new owner password.")},
    {Code::OwnerPasswordGained, "owner-password-gained", notice,
     QT_TRANSLATE_NOOP("Text", "The result gains an owner password.")},
    {Code::RecipientGained, "recipient-gained", notice,
     QT_TRANSLATE_NOOP("Text", "The result gains the recipient %1.")},
    {Code::RecipientRenamed, "recipient-renamed", notice,
     QT_TRANSLATE_NOOP("Text", "The recipient %1 is now listed as %2.")},
    {Code::RestrictionsGained, "restrictions-gained", notice,
     QT_TRANSLATE_NOOP("Text", "The result gains these restrictions: %1.")},
    {Code::ProtectionUnchanged, "protection-unchanged", notice,
     QT_TRANSLATE_NOOP("Text", "The protection is as it was.")},
    {Code::Repaired, "repaired", keepOriginal,
     QT_TRANSLATE_NOOP("Text", "The file is damaged (%1), and has been repaired. Look through the "
                               "document before you discard the original.")},
    {Code::StrayBytes, "stray-bytes", keepOriginal,
     QT_TRANSLATE_N_NOOP(
         "Text", "Bytes before or after the PDF are not part of it, and are left out: %n in all.")},
    {Code::CoverAdditions, "cover-additions", keepOriginal,
     QT_TRANSLATE_NOOP(
         "Text",
         "Pages, comments or a signature were added to the envelope's cover. They are not "
         "protected, and are no part of the document inside. Another PDF reader shows them.")},
    {Code::CoverSavedAgain, "cover-saved-again", keepOriginal,
     QT_TRANSLATE_NOOP(
         "Text", "Another program has saved the envelope's cover page, and may have changed it.")},
    {Code::InWebPage, "in-web-page", keepOriginal,
     QT_TRANSLATE_NOOP("Text", "The file is a self-contained page, and the result is a PDF.")},
    {Code::SignatureNotInCopy, "signature-not-in-copy", keepOriginal,
     QT_TRANSLATE_NOOP("Text", "The signature does not validate in the decrypted file. Keep the "
                               "original as proof of it.")},
    {Code::AttachmentsOnly, "attachments-only", keepOriginal,
     QT_TRANSLATE_NOOP("Text", "Only the file's attachments were encrypted. Anyone could have read "
                               "or replaced its pages.")},
    {Code::PartsInClear, "parts-in-clear", keepOriginal,
     QT_TRANSLATE_NOOP("Text", "Parts of the file were not encrypted, and are kept as they were.")},
    {Code::StreamsOverlong, "streams-overlong", keepOriginal,
     QT_TRANSLATE_NOOP("Text", "Some encrypted streams had stray bytes after their end, such as a "
                               "line end. Those bytes were left out.")},
    {Code::IvAlone, "iv-alone", keepOriginal,
     QT_TRANSLATE_NOOP("Text", "Some encrypted strings or streams held an initialisation vector "
                               "and no data. They were taken as empty.")},
    {Code::Unpadded, "unpadded", keepOriginal,
     QT_TRANSLATE_NOOP("Text",
                       "Some encrypted strings or streams lack the padding that marks their end. "
                       "All of their bytes were kept, and the last few may be noise.")},
    {Code::KeyLengthIrregular, "key-length-irregular", keepOriginal,
     QT_TRANSLATE_NOOP("Text", "The file's key has an irregular length, and some short strings may "
                               "have come out as noise. Keep the original.")},
    {Code::PermissionsUnsealed, "permissions-unsealed", notice,
     QT_TRANSLATE_NOOP("Text", "The encrypted copy of the file's restrictions (/Perms) is missing "
                               "or damaged, so someone may have changed them.")},
    {Code::PermissionsDisagree, "permissions-disagree", notice,
     QT_TRANSLATE_NOOP(
         "Text", "The file's restrictions disagree, so someone may have changed them. The readable "
                 "copy (/P) denies: %1. The encrypted copy (/Perms), which counts, denies: %2.")},
    {Code::MetadataFlagDisagrees, "metadata-flag-disagrees", notice,
     QT_TRANSLATE_NOOP("Text", "The file disagrees with itself on whether its metadata is "
                               "encrypted, so someone may have changed it.")},
    {Code::NoLongerArchival, "no-longer-archival", notice,
     QT_TRANSLATE_NOOP("Text", "The file says that it is PDF/A, but an encrypted file is not "
                               "PDF/A. Give an archive the original, or decrypt the file first.")},
    {Code::EnvelopeForSignature, "envelope-for-signature", notice,
     QT_TRANSLATE_NOOP(
         "Text",
         "The file is signed, so it was put in an envelope, which keeps the signature valid.")},
    {Code::EnvelopeForUsageRights, "envelope-for-usage-rights", notice,
     QT_TRANSLATE_NOOP("Text", "The file has usage rights for Adobe Reader, so it was put in an "
                               "envelope, which keeps them.")},
    {Code::EnvelopeForDamage, "envelope-for-damage", notice,
     QT_TRANSLATE_NOOP("Text", "The file is damaged (%1). It was put in an envelope, as it is.")},
    {Code::EnvelopeForStructure, "envelope-for-structure", notice,
     QT_TRANSLATE_NOOP(
         "Text",
         "The file cannot be encrypted object by object. It was put in an envelope, as it is.")},
    {Code::CredentialsUnused, "credentials-unused", notice,
     QT_TRANSLATE_NOOP("Text", "The file was not encrypted, so the password or key given played no "
                               "part in opening it. Check that it is the file that you expect.")},
    {Code::PasswordUnused, "password-unused", notice,
     QT_TRANSLATE_NOOP("Text", "The password given is not this file's; the private key opened it. "
                               "Check that it is the file that you expect.")},
    {Code::KeyUnused, "key-unused", notice,
     QT_TRANSLATE_NOOP("Text", "The file was not encrypted to the key given; the password opened "
                               "it. Check that it is the file that you expect.")},
    {Code::OpenedWithoutKey, "opened-without-key", notice,
     QT_TRANSLATE_NOOP(
         "Text",
         "The file opened without your key: it is not encrypted to that, and needs no password. "
         "Anyone could have made it, so it may not be the file that you expect.")},
    {Code::OpenedWithStoredKey, "opened-with-stored-key", notice,
     QT_TRANSLATE_NOOP("Text", "Opened with your key \"%1\", to which anyone can encrypt.")},
    {Code::OpenedWithKnownKey, "opened-with-known-key", notice,
     QT_TRANSLATE_NOOP("Text", "Opened with the key that opened %1, to which anyone can encrypt.")},
    {Code::OpenedWithKnownPassword, "opened-with-known-password", notice,
     QT_TRANSLATE_NOOP("Text", "Opened with the password of %1.")},
    {Code::OpenedWithRememberedPassword, "opened-with-remembered-password", notice,
     QT_TRANSLATE_NOOP("Text", "Opened with the password remembered for %1.")},
    {Code::PageNotVerified, "page-not-verified", notice,
     QT_TRANSLATE_NOOP(
         "Text",
         "The check covers the document, and not the web page around it, which is what asks for "
         "the password in a browser. If you doubt the page, open it in Featherlock.")},
    {Code::CoverNotVerified, "cover-not-verified", notice,
     QT_TRANSLATE_NOOP("Text",
                       "The check covers the document in the envelope, and not the cover page.")},
    {Code::SignatureDataNotVerified, "signature-data-not-verified", notice,
     QT_TRANSLATE_NOOP("Text", "The check covers the document, and not the certificates and other "
                               "data inside its last signature.")},
    {Code::SenderNotVerified, "sender-not-verified", notice,
     QT_TRANSLATE_NOOP("Text", "The check does not show who made the file: anyone who has your "
                               "certificate can make one for it.")},
    {Code::OriginalKept, "original-kept", notice,
     QT_TRANSLATE_NOOP("Text",
                       "The original was kept, since it has something that the result lacks.")},
    {Code::OriginalIsLink, "original-is-link", notice,
     QT_TRANSLATE_NOOP("Text", "The original was kept, since it is a link to another file.")},
    {Code::OriginalNotRemoved, "original-not-removed", notice,
     QT_TRANSLATE_NOOP("Text", "The original was kept. %1")},
    {Code::OtherNamesStay, "other-names-stay", notice,
     QT_TRANSLATE_NOOP("Text",
                       "The file has other names (hard links), under which it stays as it was.")},
    {Code::TimeNotKept, "time-not-kept", notice,
     QT_TRANSLATE_NOOP("Text", "This disk did not let the result keep the original's time.")},
    {Code::AlreadyEncrypted, "already-encrypted", notice,
     QT_TRANSLATE_NOOP("Text", "An earlier run has encrypted it, under its password in the list.")},
    {Code::EmptyUserPassword, "empty-user-password", notice,
     QT_TRANSLATE_NOOP("Text", "With an empty user password anyone can open the file, and only "
                               "readers that choose to will obey the restrictions.")},
    {Code::RestrictionsBindAll, "restrictions-bind-all", notice,
     QT_TRANSLATE_NOOP("Text", "With certificates there is no owner password: the restrictions "
                               "bind every recipient, you too.")},
    {Code::CommentsDeniedToo, "comments-denied-too", notice,
     QT_TRANSLATE_NOOP(
         "Text",
         "Adding comments is denied too, since a reader lets whoever may comment fill in forms.")},
    {Code::ModifyingDeniedToo, "modifying-denied-too", notice,
     QT_TRANSLATE_NOOP("Text", "Changing the content is denied too, since a reader lets whoever "
                               "may change it rearrange pages.")},
    {Code::UserPasswordNormalized, "user-password-normalized", notice,
     QT_TRANSLATE_NOOP("Text", "The user password was changed by SASLprep, as AES-256 requires. A "
                               "reader that skips that step may not accept it as typed.")},
    {Code::OwnerPasswordNormalized, "owner-password-normalized", notice,
     QT_TRANSLATE_NOOP("Text", "The owner password was changed by SASLprep, as AES-256 requires. A "
                               "reader that skips that step may not accept it as typed.")},
    {Code::UserPasswordBeyondLatin1, "user-password-beyond-latin-1", notice,
     QT_TRANSLATE_NOOP("Text",
                       "The user password has a character outside Latin-1, such as the euro sign, "
                       "a dash or a curly quote. With AES-128, many readers (Chrome, Edge, Okular, "
                       "Evince) will call it wrong. Choose AES-256.")},
    {Code::OwnerPasswordBeyondLatin1, "owner-password-beyond-latin-1", notice,
     QT_TRANSLATE_NOOP("Text",
                       "The owner password has a character outside Latin-1, such as the euro sign, "
                       "a dash or a curly quote. With AES-128, many readers (Chrome, Edge, Okular, "
                       "Evince) will call it wrong. Choose AES-256.")},
    {Code::CoverNoteUnprotected, "cover-note-unprotected", notice,
     QT_TRANSLATE_NOOP("Text",
                       "The cover note is not protected: anyone can read it, and change it.")},
    {Code::OldPasswordIsUsers, "old-password-is-users", notice,
     QT_TRANSLATE_NOOP("Text", "The old password still opens the file, as its user password.")},
    {Code::PasswordHasOuterSpace, "password-has-outer-space", notice,
     QT_TRANSLATE_NOOP("Text", "A new password starts or ends with a space, which is part of it.")},
    {Code::CipherNotWritten, "cipher-not-written", usage,
     QT_TRANSLATE_NOOP(
         "Text", "The file has %1, which Featherlock reads but does not write. Choose a cipher.")},
    {Code::CipherNotWrittenForCertificates, "cipher-not-written-for-certificates", usage,
     QT_TRANSLATE_NOOP("Text", "The file has %1, which Featherlock reads but does not write for "
                               "certificates. Choose a cipher.")},
    {Code::EnvelopeWithAes, "envelope-with-aes", usage,
     QT_TRANSLATE_NOOP("Text", "An envelope needs ASCON or Xoodyak.")},
    {Code::KeysWithAes, "keys-with-aes", usage,
     QT_TRANSLATE_NOOP("Text", "Recipients' keys need ASCON or Xoodyak.")},
    {Code::TooManyRecipients, "too-many-recipients", usage,
     QT_TRANSLATE_N_NOOP("Text", "A file can have at most %n recipients.")},
    {Code::RecipientNameTooLong, "recipient-name-too-long", usage,
     QT_TRANSLATE_N_NOOP("Text", "A recipient's name can have at most %n bytes. Shorten it.")},
    {Code::RecipientNotListed, "recipient-not-listed", usage,
     QT_TRANSLATE_NOOP("Text", "%1 is not among the recipients that the file lists, so it cannot "
                               "be removed. Check the key.")},
    {Code::CertificateNotListed, "certificate-not-listed", usage,
     QT_TRANSLATE_NOOP("Text", "The file is not encrypted to this certificate, so that cannot be "
                               "removed: %1. Check the certificate.")},
    {Code::HashingMemoryOutOfRange, "hashing-memory-out-of-range", usage,
     QT_TRANSLATE_NOOP("Text", "Password hashing takes from %1 to %2 MiB of memory.")},
    {Code::KeysWithCertificates, "keys-with-certificates", usage,
     QT_TRANSLATE_NOOP("Text", "Certificates cannot be mixed with Featherlock's keys in one file. "
                               "Make a copy for each kind.")},
    {Code::CertificatesNeedAes256, "certificates-need-aes-256", usage,
     QT_TRANSLATE_NOOP("Text", "Certificates need AES-256. Choose that cipher.")},
    {Code::PasswordsWithCertificates, "passwords-with-certificates", usage,
     QT_TRANSLATE_NOOP("Text", "Passwords cannot be mixed with certificates in one file. Leave out "
                               "the passwords, or make a copy for each kind.")},
    {Code::TooManyCertificates, "too-many-certificates", usage,
     QT_TRANSLATE_N_NOOP("Text", "A file can have at most %n certificates.")},
    {Code::CertificatesAlike, "certificates-alike", usage,
     QT_TRANSLATE_NOOP("Text", "The certificates of %1 and %2 have the same issuer and serial "
                               "number, so readers cannot tell them apart. Leave one out.")},
    {Code::CertificateKeyWeak, "certificate-key-weak", usage,
     QT_TRANSLATE_NOOP("Text", "The certificate of %1 has a key that is too weak (%2). Ask for one "
                               "with RSA of at least 2048 bits, P-256, P-384 or P-521.")},
    {Code::CertificateKeyUnsupported, "certificate-key-unsupported", usage,
     QT_TRANSLATE_NOOP("Text", "The certificate of %1 has a kind of key that Featherlock does not "
                               "encrypt to (%2). Ask for one with RSA, P-256, P-384 or P-521.")},
    {Code::CertificateNotForEncryption, "certificate-not-for-encryption", usage,
     QT_TRANSLATE_NOOP(
         "Text", "The certificate of %1 is not meant for encryption: its key usage allows only "
                 "other things, such as signing. Ask for their encryption certificate.")},
    {Code::CertificateExpired, "certificate-expired", usage,
     QT_TRANSLATE_NOOP("Text", "The certificate of %1 expired on %2. Ask for a current one.")},
    {Code::CertificateNotYetValid, "certificate-not-yet-valid", usage,
     QT_TRANSLATE_NOOP("Text", "The certificate of %1 is not valid before %2. Check this "
                               "computer's clock, or ask for a current one.")},
    {Code::UserPasswordNeeded, "user-password-needed", usage,
     QT_TRANSLATE_NOOP("Text", "A user password is needed.")},
    {Code::UserPasswordEmpty, "user-password-empty", usage,
     QT_TRANSLATE_NOOP("Text", "The user password is empty, which would protect nothing.")},
    {Code::OwnerPasswordEmpty, "owner-password-empty", usage,
     QT_TRANSLATE_NOOP("Text", "The owner password is empty. Type one, or leave it out.")},
    {Code::RestrictionsNeedOwner, "restrictions-need-owner", usage,
     QT_TRANSLATE_NOOP("Text",
                       "Restrictions need an owner password that differs from the user password.")},
    {Code::PasswordTooLong, "password-too-long", usage,
     QT_TRANSLATE_NOOP("Text", "A password can have at most 64 KiB.")},
    {Code::PasswordNotForAes128, "password-not-for-aes-128", usage,
     QT_TRANSLATE_NOOP("Text", "A password has characters outside PDFDocEncoding (Western "
                               "European), which AES-128 cannot hold. Choose AES-256 or ASCON.")},
    {Code::PasswordTooLongForAes128, "password-too-long-for-aes-128", usage,
     QT_TRANSLATE_NOOP("Text", "A password is over the 32 bytes that AES-128 can hold. Shorten it, "
                               "or choose AES-256 or ASCON.")},
    {Code::PasswordNotForAes256, "password-not-for-aes-256", usage,
     QT_TRANSLATE_NOOP(
         "Text", "A password has control or invisible characters, or mixed writing directions, "
                 "which AES-256 cannot hold (SASLprep). Change it, or choose ASCON.")},
    {Code::PasswordTooLongForAes256, "password-too-long-for-aes-256", usage,
     QT_TRANSLATE_NOOP(
         "Text",
         "A password is over the 127 bytes that AES-256 can hold. Shorten it, or choose ASCON.")},
    {Code::CoverNoteWithoutEnvelope, "cover-note-without-envelope", usage,
     QT_TRANSLATE_NOOP("Text",
                       "A cover note needs an envelope, since only that has a cover page.")},
    {Code::CoverNoteUnfit, "cover-note-unfit", usage,
     QT_TRANSLATE_NOOP("Text", "The cover note cannot be used. %1")},
    {Code::OriginalNeeded,
     "original-needed",
     {.cause = Cause::Unsupported},
     QT_TRANSLATE_NOOP("Text", "The file was not replaced, since it has something that the result "
                               "would lack. Save the result as a new file.")},
};

static_assert(std::size(codeTable) == static_cast<std::size_t>(Code::Count) &&
                  std::ranges::adjacent_find(codeTable, std::greater_equal(), &CodeInfo::code) ==
                      std::end(codeTable),
              "Each code has one row, in the order of the enumeration.");

} // namespace

std::span<const CodeInfo> codes() {
    return codeTable;
}

const CodeInfo& codeInfo(Code code) {
    return codeTable[static_cast<std::size_t>(code)];
}

} // namespace featherlock
