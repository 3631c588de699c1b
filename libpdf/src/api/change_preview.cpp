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
        result().denied =
            wanted_.denied.value_or(drops(Part::Restrictions) ? Permissions() : result().denied);
        result().kdfMemoryMib = wanted_.kdfMemoryMib.value_or(result().kdfMemoryMib);
        result().mac = wanted_.mac.value_or(result().mac);
        if (present_.role == Role::User && present_.known.denied)
            obstruct(byCertificate() ? Code::CertificateRestricted : Code::Restricted);
        if (!present_.cipherIsWritten && !wanted_.cipher)
            refuse(Problem::Field::Cipher, {byCertificate() ? Code::CipherNotWrittenForCertificates
                                                            : Code::CipherNotWritten,
                                            {present_.inspection.cipherTitle}});
        settleEnvelope();
        settlePasswords();
        settleRecipients();
        settleCertificates();
        if (present_.missing.testFlag(Part::UnknownSlots) && !drops(Part::UnknownSlots))
            obstruct(Code::SlotsUnknown);
        takeProblems();

        const Differences differences =
            differencesBetween(present_, result(), passesFor(present_, result()), undecided_);
        preview_.differences << differences.losses << differences.others;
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

    void obstruct(const Finding& obstacle) {
        undecided_ |= obstacle.traits().parts;
        preview_.obstacles << obstacle;
    }

    void refuse(Problem::Field field, const Finding& finding) {
        preview_.problems.push_back({field, true, finding});
    }

    void settleEnvelope() {
        result().envelope = wanted_.envelope.value_or(result().envelope && !drops(Part::Envelope));
        if (toAes() && wanted_.envelope == true)
            refuse(Problem::Field::Envelope, Code::EnvelopeWithAes);
        else if (toAes() && result().envelope && present_.known.inEnvelope())
            obstruct(Code::EnvelopeNeedsExtended);

        if (wanted_.coverNote || drops(Part::CoverNote)) {
            result().coverNote = wanted_.coverNote.value_or(QString());
        } else if (!result().inEnvelope() && !result().coverNote.isEmpty()) {
            result().coverNote.clear();
            obstruct(Code::CoverNoteNeedsEnvelope);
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
                               const std::optional<Password>& given, Code obstacle) {
        const bool had = present_.missing.testFlag(part) || (password && !password->empty());
        password = given;
        if (had && !given && !drops(part))
            obstruct(obstacle);
    }

    void settlePasswords() {
        if (givesCertificates()) {
            giveWayToCertificates(Part::UserPassword, result().userPassword, wanted_.userPassword,
                                  Code::UserPasswordBesideCertificates);
            giveWayToCertificates(Part::OwnerPassword, result().ownerPassword,
                                  wanted_.ownerPassword, Code::OwnerPasswordBesideCertificates);
            return;
        }
        if (!settlePassword(Part::UserPassword, result().userPassword, wanted_.userPassword))
            obstruct(Code::UserPasswordNotGiven);
        if (!settlePassword(Part::OwnerPassword, result().ownerPassword, wanted_.ownerPassword))
            obstruct(ownerPasswordInDoubt(present_) ? Code::OwnerPasswordInDoubt
                                                    : Code::OwnerPasswordNotGiven);
        settleTwofoldPassword();
    }

    /// A password that is both the user's and the owner's outlives a change of only one of them.
    void settleTwofoldPassword() {
        const std::optional<Password>& old = present_.known.ownerPassword;
        if (!old || old->empty() || old != present_.known.userPassword)
            return;
        if (old != result().userPassword && old == result().ownerPassword && !wanted_.ownerPassword)
            obstruct(Code::OldPasswordIsOwners);
        if (old != result().ownerPassword && old == result().userPassword && !wanted_.userPassword)
            preview_.problems.push_back(
                {Problem::Field::UserPassword, false, Code::OldPasswordIsUsers});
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
                refuse(Problem::Field::Recipients,
                       {Code::RecipientNotListed, {shownRecipient(recipient)}});
        }

        const int unlisted =
            afresh || drops(Part::UnlistedRecipients) ? 0 : present_.unlistedRecipients;
        if (toAes() && !afresh && std::ssize(list) + unlisted > 0) {
            obstruct({Code::RecipientsNeedExtended, std::ssize(list) + unlisted});
            list.clear();
        } else if (unlisted > 0) {
            obstruct({Code::RecipientsUnlisted, unlisted});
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
            obstruct(Code::CertificatesStandAlone);
            list.clear();
            missing.clear();
        }
        for (const Certificate& certificate : wanted_.addCertificates)
            add(certificate, missing);

        QStringList names;
        for (const CertificateRecipient& recipient : missing)
            names << recipient.text();
        if (!names.isEmpty())
            obstruct({Code::CertificatesNotGiven, {names.join("; ")}});
        if (mergesPermissions(present_, result()) && !wanted_.denied &&
            !drops(Part::SeparatePermissions))
            obstruct(Code::PermissionsSeparate);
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
            refuse(Problem::Field::Recipients, {Code::CertificateNotListed, {which}});
        };
        for (const Certificate& certificate : wanted_.removeCertificates) {
            const auto names = [&](const auto& entry) { return certificate.isNamedBy(entry); };
            if (std::ranges::none_of(listed, names))
                notListed(certificate.name());
            std::erase(result().certificates, certificate);
            std::erase_if(missing, names);
        }
        for (const CertificateRecipient& entry : wanted_.removeCertificateRecipients) {
            if (std::ranges::count(listed, entry) == 0)
                notListed(entry.text());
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

ChangePreview previewChange(const PresentProtection& present, const Change& wanted,
                            const Consent& consent) {
    const auto consented = [&](const Finding& obstacle) { return consent.names(obstacle.code); };
    // Dropping one part can leave another without its place, such as a note without its envelope.
    for (Change agreed = wanted;;) {
        ChangePreview preview = Previewer(present, agreed).run();
        const Parts dropped = agreed.dropped;
        for (const Finding& obstacle : preview.obstacles) {
            if (consented(obstacle))
                agreed.dropped |= obstacle.traits().parts;
        }
        if (agreed.dropped == dropped) {
            std::erase_if(preview.obstacles, consented);
            return preview;
        }
    }
}

std::optional<Error> ChangePreview::refusal() const {
    if (obstacles.has(Hazard::Restricted))
        return Error(obstacles.ofKind(Hazard::Restricted));
    Findings reasons = obstacles;
    for (const Problem& problem : problems) {
        if (problem.fatal)
            reasons << problem.finding;
    }
    return reasons.empty() ? std::nullopt : std::optional(Error(reasons));
}

} // namespace featherlock
