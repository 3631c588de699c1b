/// What a `Change` makes of a file's protection, and what stands in its way.
#include "featherlock/change.h"

#include "base/faults.h"
#include "flow/differences.h"
#include "flow/opened_file.h"

#include <algorithm>

namespace featherlock {
namespace {

class Previewer {
public:
    Previewer(const PresentProtection& present, const Change& wanted)
        : present_(present), wanted_(wanted) {}

    ChangePreview run() {
        result() = present_.known;
        result().cipher = wanted_.cipher.value_or(result().cipher);
        result().denied = wanted_.denied.value_or(result().denied);
        result().kdfMemoryMib = wanted_.kdfMemoryMib.value_or(result().kdfMemoryMib);
        result().mac = wanted_.mac.value_or(result().mac);
        result().breakSignatures = wanted_.breakSignatures;
        if (present_.missing.testFlag(Part::Cipher) && !wanted_.cipher)
            obstruct(Part::Cipher,
                     (byCertificate()
                          ? Text::tr("The file has %1, which Featherlock reads but does not "
                                     "write for certificates. Choose a cipher.")
                          : Text::tr("The file has %1, which Featherlock reads but does not write. "
                                     "Choose a cipher."))
                         .arg(present_.inspection.cipherTitle));
        settleEnvelope();
        settlePasswords();
        settleRecipients();
        settleCertificates();
        if (present_.missing.testFlag(Part::UnknownSlots) && !drops(Part::UnknownSlots))
            obstruct(Part::UnknownSlots, Text::tr("The file has key slots that this version does "
                                                  "not know. Update Featherlock, or drop them."));
        takeProblems();

        const Differences differences =
            differencesBetween(present_, result(), passesFor(present_, result()), undecided_);
        preview_.differences = differences.losses + differences.others;
        preview_.needsOwner =
            present_.role == Role::User && present_.known.denied && !wanted_.ignorePermissions;
        preview_.byCertificate = byCertificate();
        return std::move(preview_);
    }

private:
    Protection& result() { return preview_.result; }
    bool drops(Part part) const { return wanted_.dropped.testFlag(part); }
    bool toAes() const { return !cipherInfo(preview_.result.cipher).extended; }
    bool byCertificate() const {
        return present_.inspection.handler == Inspection::Handler::Certificates;
    }
    bool givesCertificates() const {
        return !wanted_.addCertificates.empty() ||
               (wanted_.certificates && !wanted_.certificates->empty());
    }

    void obstruct(Part part, const QString& text) {
        undecided_ |= part;
        preview_.obstacles.push_back(
            {part, wanted_.advice ? text + ' ' + wanted_.advice(part) : text});
    }

    void settleEnvelope() {
        result().envelope = wanted_.envelope.value_or(result().envelope && !drops(Part::Envelope));
        if (result().envelope && toAes() && !wanted_.envelope) {
            result().envelope = false;
            obstruct(Part::Envelope, Text::tr("The file is in an envelope, which AES cannot have. "
                                              "Keep ASCON or Xoodyak, or drop the envelope."));
        }
        if (wanted_.coverNote || drops(Part::CoverNote)) {
            result().coverNote = wanted_.coverNote.value_or(QString());
        } else if (!result().envelope && !result().coverNote.isEmpty()) {
            result().coverNote.clear();
            obstruct(Part::CoverNote, Text::tr("The file has a cover note, which needs an "
                                               "envelope. Keep the envelope, or drop the note."));
        }
    }

    /// False if it is missing.
    bool settlePassword(Part part, std::optional<Password>& password,
                        const std::optional<Password>& given) const {
        if (!given && !drops(part))
            return !present_.missing.testFlag(part);
        password = given;
        return true;
    }

    void giveWayToCertificates(Part part, std::optional<Password>& password,
                               const std::optional<Password>& given, const QString& which) {
        const bool had = present_.missing.testFlag(part) || (password && !password->empty());
        password = given;
        if (had && !given && !drops(part))
            obstruct(part, Text::tr("A file for certificates cannot have passwords. Drop the %1, "
                                    "or do without certificates.")
                               .arg(which));
    }

    void settlePasswords() {
        if (givesCertificates()) {
            giveWayToCertificates(Part::UserPassword, result().userPassword, wanted_.userPassword,
                                  Text::tr("user password"));
            giveWayToCertificates(Part::OwnerPassword, result().ownerPassword,
                                  wanted_.ownerPassword, Text::tr("owner password"));
            return;
        }
        const QString choices = Text::tr("Give it, set a new one, or drop it.");
        if (!settlePassword(Part::UserPassword, result().userPassword, wanted_.userPassword))
            obstruct(Part::UserPassword,
                     Text::tr("The file has a user password that was not given. %1").arg(choices));
        if (!settlePassword(Part::OwnerPassword, result().ownerPassword, wanted_.ownerPassword))
            obstruct(Part::OwnerPassword,
                     (ownerPasswordInDoubt(present_)
                          ? Text::tr("The file may have an owner password, and none was given. %1")
                          : Text::tr("The file has an owner password that was not given. %1"))
                         .arg(choices));
        settleTwofoldPassword();
    }

    /// A password that is both the user's and the owner's outlives a change of only one of them.
    void settleTwofoldPassword() {
        const std::optional<Password>& old = present_.known.ownerPassword;
        if (!old || old->empty() || old != present_.known.userPassword)
            return;
        if (old != result().userPassword && old == result().ownerPassword && !wanted_.ownerPassword)
            obstruct(Part::OwnerPassword,
                     Text::tr("The old password is also the owner password, and would still open "
                              "the file. Set a new owner password, or drop it."));
        if (old != result().ownerPassword && old == result().userPassword && !wanted_.userPassword)
            preview_.problems.push_back(
                {Problem::Field::UserPassword, false,
                 Text::tr("The old password still opens the file, as its user password.")});
    }

    void settleRecipients() {
        std::vector<Recipient>& list = result().recipients;
        const bool afresh = wanted_.recipients || drops(Part::Recipients);
        if (afresh)
            list.clear();
        for (const Recipient& recipient : wanted_.recipients.value_or(std::vector<Recipient>()))
            add(recipient);
        for (const Recipient& recipient : wanted_.removeRecipients) {
            if (std::erase(list, recipient) == 0 &&
                std::ranges::count(present_.known.recipients, recipient) == 0)
                preview_.problems.push_back(
                    {Problem::Field::Recipients, true,
                     Text::tr("%1 is not among the recipients that the file lists, so it cannot be "
                              "removed. Check the key.")
                         .arg(shownRecipient(recipient))});
        }

        const std::size_t unlisted = afresh || drops(Part::UnlistedRecipients)
                                         ? 0
                                         : static_cast<std::size_t>(present_.unlistedRecipients);
        if (toAes() && !afresh && list.size() + unlisted > 0) {
            obstruct(Part::Recipients, Text::tr("The file has %1, which AES cannot have. Keep "
                                                "ASCON or Xoodyak, or drop the recipients.")
                                           .arg(countedRecipients(list.size() + unlisted)));
            list.clear();
        } else if (unlisted > 0) {
            obstruct(Part::UnlistedRecipients,
                     Text::tr("The file has %1 that it does not list, as in files of the first "
                              "release. Give the public keys of all who are to open it, or drop "
                              "those that are not listed.")
                         .arg(countedRecipients(unlisted)));
        }
        for (const Recipient& recipient : wanted_.addRecipients)
            add(recipient);
    }

    /// One who is given again without a name keeps the name that the file has.
    void add(const Recipient& recipient) {
        std::vector<Recipient>& list = result().recipients;
        auto entry = std::ranges::find(list, recipient);
        if (entry == list.end()) {
            const std::vector<Recipient>& before = present_.known.recipients;
            const auto listed = std::ranges::find(before, recipient);
            entry = list.insert(entry, listed == before.end() ? recipient : *listed);
        }
        if (!recipient.name.isEmpty())
            entry->name = recipient.name;
    }

    void settleCertificates() {
        std::vector<Certificate>& list = result().certificates;
        std::vector<CertificateRecipient> missing = present_.missingCertificates;
        const bool afresh = wanted_.certificates || drops(Part::Certificates);
        if (afresh)
            list.clear();
        if (afresh || drops(Part::MissingCertificates))
            missing.clear();
        for (const Certificate& certificate :
             wanted_.certificates.value_or(std::vector<Certificate>()))
            add(certificate, missing);
        removeCertificates(missing);

        const bool noRoom = result().cipher != Cipher::Aes256 || result().userPassword ||
                            result().ownerPassword || !result().recipients.empty();
        if (noRoom && !afresh && list.size() + missing.size() > 0) {
            obstruct(Part::Certificates,
                     Text::tr("The file is encrypted to certificates, which need AES-256 and go "
                              "with neither passwords nor Featherlock's keys. Keep to that, or "
                              "drop the certificates."));
            list.clear();
            missing.clear();
        }
        for (const Certificate& certificate : wanted_.addCertificates)
            add(certificate, missing);

        QStringList names;
        for (const CertificateRecipient& recipient : missing)
            names << recipient.text();
        if (!names.isEmpty())
            obstruct(Part::MissingCertificates,
                     Text::tr("The file names certificates that it does not hold, and that were "
                              "not given (%1). Give each, or drop them.")
                         .arg(names.join("; ")));
        if (mergesPermissions(present_, result()) && !wanted_.denied &&
            !drops(Part::SeparatePermissions))
            obstruct(Part::SeparatePermissions,
                     Text::tr("The file's other recipients may have other restrictions than you, "
                              "and the result has one set for all. Set the restrictions, or drop "
                              "theirs for yours."));
    }

    void add(const Certificate& certificate, std::vector<CertificateRecipient>& missing) {
        if (std::ranges::count(result().certificates, certificate) != 0)
            return;
        result().certificates.push_back(certificate);
        takeOffEntryOf(certificate, missing);
    }

    void removeCertificates(std::vector<CertificateRecipient>& missing) {
        const auto& listed = present_.inspection.certificateRecipients;
        const auto notListed = [&](const QString& which) {
            preview_.problems.push_back(
                {Problem::Field::Recipients, true,
                 Text::tr("The file is not encrypted to the certificate %1, so that cannot be "
                          "removed. Check the certificate.")
                     .arg(which)});
        };
        for (const Certificate& certificate : wanted_.removeCertificates) {
            const auto names = [&](const auto& entry) { return certificate.isNamedBy(entry); };
            if (std::ranges::none_of(listed, names))
                notListed(Text::tr("of %1").arg(certificate.name()));
            std::erase(result().certificates, certificate);
            std::erase_if(missing, names);
        }
        for (const CertificateRecipient& entry : wanted_.removeCertificateRecipients) {
            if (std::ranges::count(listed, entry) == 0)
                notListed(Text::tr("with %1").arg(entry.text()));
            if (std::erase(missing, entry) == 0)
                std::erase_if(result().certificates,
                              [&](const Certificate& own) { return own.isNamedBy(entry); });
        }
    }

    void takeProblems() {
        const Parts users =
            Part::UserPassword | Part::UnlistedRecipients | Part::MissingCertificates;
        for (Problem& problem : checkProtection(result())) {
            const bool explained =
                (problem.field == Problem::Field::UserPassword && !result().userPassword &&
                 (undecided_ & users)) ||
                (problem.field == Problem::Field::OwnerPassword && !result().ownerPassword &&
                 (undecided_ & (Part::OwnerPassword | Part::MissingCertificates)));
            if (!explained)
                preview_.problems.push_back(std::move(problem));
        }
    }

    const PresentProtection& present_;
    const Change& wanted_;
    ChangePreview preview_;
    Parts undecided_;
};

} // namespace

ChangePreview previewChange(const PresentProtection& present, const Change& wanted) {
    return Previewer(present, wanted).run();
}

bool onlyOthersCanOpen(const Protection& protection, const std::vector<Recipient>& ownKeys,
                       const std::vector<Certificate>& ownCertificates) {
    return !protection.userPassword && !protection.ownerPassword &&
           std::ranges::find_first_of(protection.recipients, ownKeys) ==
               protection.recipients.end() &&
           std::ranges::find_first_of(protection.certificates, ownCertificates) ==
               protection.certificates.end();
}

std::optional<Error> ChangePreview::refusal() const {
    if (needsOwner)
        return restrictedByOwner(byCertificate);
    QStringList reasons;
    for (const Obstacle& obstacle : obstacles)
        reasons << obstacle.text;
    for (const Problem& problem : problems) {
        if (problem.fatal)
            reasons << problem.text;
    }
    if (reasons.isEmpty())
        return {};
    return Error(Cause::Usage, reasons.join(' '));
}

} // namespace featherlock
