#include "flow/differences.h"

#include "base/faults.h"

#include <algorithm>

namespace featherlock {
namespace {

/// Text from a file, on one line.
QString oneLine(const QString& text) {
    QString line = text.simplified();
    for (QChar& c : line) {
        if (c.category() == QChar::Other_Control)
            c = u'?';
    }
    return line;
}

QString permissionTitles(Permissions permissions) {
    QStringList titles;
    for (const PermissionInfo& info : permissionList()) {
        if (permissions.testFlag(info.permission))
            titles << info.title.toLower();
    }
    return titles.join(", ");
}

QString shownCost(int memoryMib, int passes) {
    return Text::tr("%1 MiB, %2 passes").arg(memoryMib).arg(passes);
}

bool hashesPasswords(const Inspection& inspection) {
    return std::any_of(inspection.keySlots.begin(), inspection.keySlots.end(),
                       [](const Inspection::Slot& slot) { return slot.kdfPasses > 0; });
}

class Comparison {
public:
    Comparison(const PresentProtection& present, const Protection& result, Parts undecided)
        : present_(present), old_(present.known), new_(result), undecided_(undecided) {}

    Differences run(int kdfPasses) {
        compareCiphers();
        compareMacs();
        compareEnvelopes();
        comparePasswords(Part::UserPassword, old_.userPassword, new_.userPassword);
        comparePasswords(Part::OwnerPassword, old_.ownerPassword, new_.ownerPassword);
        compareRecipients();
        compareCertificates();
        compareRestrictions();
        compareCosts(kdfPasses);
        if (present_.missing.testFlag(Part::UnknownSlots))
            lose(Part::UnknownSlots, Text::tr("the key slots that this version does not know"));
        return std::move(found_);
    }

private:
    void lose(Parts part, const QString& what) {
        if (!(undecided_ & part))
            found_.losses << Text::tr("The result no longer has %1.").arg(what);
    }

    void compareCiphers() {
        const CipherInfo& cipher = cipherInfo(new_.cipher);
        if (undecided_.testFlag(Part::Cipher) ||
            present_.inspection.cipherName == QLatin1String(cipher.name))
            return;
        QString line = Text::tr("The result no longer has %1, but %2.")
                           .arg(present_.inspection.cipherTitle, QLatin1String(cipher.title));
        if (cipher.extended != cipherInfo(old_.cipher).extended && new_.certificates.empty())
            line += ' ' + whoCanOpen(new_.cipher, new_.envelope);
        found_.losses << line;
    }

    /// Between other ciphers, the line on the cipher has said it.
    void compareMacs() {
        if (new_.cipher != Cipher::Aes256)
            return;
        if (!new_.mac && present_.inspection.detectsChanges)
            lose({}, Text::tr("a check for changes, being without the PDF MAC"));
        else if (new_.mac && !old_.mac)
            found_.others << Text::tr("The result gains the PDF MAC, which shows changes.");
    }

    void compareEnvelopes() {
        if (old_.envelope && !new_.envelope)
            lose(Part::Envelope, Text::tr("an envelope"));
        if (!old_.envelope && new_.envelope)
            found_.others << Text::tr("The result is in an envelope.");
        if (old_.coverNote == new_.coverNote)
            return;
        if (!old_.coverNote.isEmpty())
            lose(Part::CoverNote, Text::tr("the cover note \"%1\"").arg(oneLine(old_.coverNote)));
        if (!new_.coverNote.isEmpty())
            found_.others << Text::tr("The cover note is \"%1\".").arg(oneLine(new_.coverNote));
    }

    void comparePasswords(Part part, const std::optional<Password>& before,
                          const std::optional<Password>& after) {
        const bool owner = part == Part::OwnerPassword;
        const QString which = owner ? Text::tr("owner password") : Text::tr("user password");
        const bool missing = present_.missing.testFlag(part);
        const bool had = missing || (before && !before->empty());
        if (before == after && !missing)
            return;
        if (had && (!after || after->empty()))
            lose(part, owner && ownerPasswordInDoubt(present_)
                           ? Text::tr("an owner password, if the file had one")
                           : Text::tr("the %1").arg(which));
        else if (after && !undecided_.testFlag(part))
            found_.others << (had ? Text::tr("The result has a new %1.")
                                  : Text::tr("The result gains a new %1."))
                                 .arg(which);
    }

    void compareRecipients() {
        for (const Recipient& recipient : old_.recipients) {
            if (std::ranges::count(new_.recipients, recipient) == 0)
                lose(Part::Recipients, Text::tr("the recipient %1").arg(shownRecipient(recipient)));
        }
        std::size_t added = 0;
        for (const Recipient& recipient : new_.recipients) {
            const auto before = std::ranges::find(old_.recipients, recipient);
            if (before == old_.recipients.end()) {
                ++added;
                found_.others << Text::tr("The result gains the recipient %1.")
                                     .arg(shownRecipient(recipient));
            } else if (before->name != recipient.name) {
                found_.others << Text::tr("The recipient %1 is now listed as %2.")
                                     .arg(shownRecipient(*before), shownRecipient(recipient));
            }
        }
        if (present_.unlistedRecipients > 0)
            lose(
                Part::UnlistedRecipients | Part::Recipients,
                (added > 0 ? Text::tr("%1 that the file did not list, unless given again")
                           : Text::tr("%1 that the file did not list"))
                    .arg(countedRecipients(static_cast<std::size_t>(present_.unlistedRecipients))));
    }

    void compareCertificates() {
        const std::vector<CertificateRecipient>& before = present_.inspection.certificateRecipients;
        for (const Certificate& certificate : old_.certificates) {
            if (std::ranges::count(new_.certificates, certificate) == 0)
                lose(Part::Certificates, Text::tr("the certificate %1").arg(certificate.text()));
        }
        std::vector<CertificateRecipient> unmatched = present_.missingCertificates;
        for (const Certificate& certificate : new_.certificates) {
            if (std::ranges::count(old_.certificates, certificate) == 0 &&
                !takeOffEntryOf(certificate, unmatched))
                found_.others
                    << Text::tr("The result gains the certificate %1.").arg(certificate.text());
        }
        for (const CertificateRecipient& recipient : unmatched)
            lose(Part::Certificates | Part::MissingCertificates,
                 Text::tr("the certificate with %1").arg(recipient.text()));
        if (mergesPermissions(present_, new_))
            lose(Part::SeparatePermissions,
                 Text::tr("separate permissions for its recipients: all have the same"));
        if (before.empty() && !new_.certificates.empty())
            found_.others << whoCanOpenCertificates();
    }

    void compareRestrictions() {
        const Permissions denied = effectiveDenials(new_.denied);
        if (const Permissions lifted = old_.denied & ~denied)
            lose({}, Text::tr("the restrictions on: %1").arg(permissionTitles(lifted)));
        if (const Permissions added = denied & ~old_.denied)
            found_.others << Text::tr("Users may no longer: %1.").arg(permissionTitles(added));
    }

    void compareCosts(int passes) {
        if (!hashesPasswords(present_.inspection) || !cipherInfo(new_.cipher).extended ||
            !(new_.userPassword || new_.ownerPassword))
            return;
        const QString before = shownCost(old_.kdfMemoryMib, present_.kdfPasses);
        const QString after = shownCost(new_.kdfMemoryMib, passes);
        if (std::int64_t{new_.kdfMemoryMib} * passes <
            std::int64_t{old_.kdfMemoryMib} * present_.kdfPasses)
            lose({}, Text::tr("the hashing cost of %1, but %2").arg(before, after));
        else if (before != after)
            found_.others << Text::tr("The hashing cost is %1, and was %2.").arg(after, before);
    }

    const PresentProtection& present_;
    const Protection& old_;
    const Protection& new_;
    Parts undecided_;
    Differences found_;
};

QString passwordState(const PresentProtection& present, Part part,
                      const std::optional<Password>& known) {
    if (present.missing.testFlag(part))
        return part == Part::OwnerPassword && ownerPasswordInDoubt(present)
                   ? Text::tr("perhaps; not given")
                   : Text::tr("yes; not given");
    return known && !known->empty() ? Text::tr("yes") : Text::tr("none");
}

} // namespace

bool ownerPasswordInDoubt(const PresentProtection& present) {
    return present.missing.testFlag(Part::OwnerPassword) && !present.known.denied &&
           present.inspection.handler == Inspection::Handler::Standard;
}

bool takeOffEntryOf(const Certificate& certificate, std::vector<CertificateRecipient>& entries) {
    const auto found = std::ranges::find_if(
        entries, [&](const CertificateRecipient& entry) { return certificate.isNamedBy(entry); });
    if (found == entries.end())
        return false;
    entries.erase(found);
    return true;
}

bool mergesPermissions(const PresentProtection& present, const Protection& result) {
    for (const CertificateRecipient& entry : present.inspection.certificateRecipients) {
        const auto named = [&](const Certificate& kept) { return kept.isNamedBy(entry); };
        if (entry.group != present.certificateGroup &&
            std::ranges::any_of(result.certificates, named))
            return true;
    }
    return false;
}

QString shownRecipient(const Recipient& recipient) {
    return recipient.name.isEmpty()
               ? recipient.toString()
               : QStringLiteral("%1 (%2)").arg(oneLine(recipient.name), recipient.toString());
}

QString countedRecipients(std::size_t count) {
    return count == 1 ? Text::tr("1 recipient") : Text::tr("%1 recipients").arg(count);
}

Differences differencesBetween(const PresentProtection& present, const Protection& result,
                               int kdfPasses, Parts undecided) {
    return Comparison(present, result, undecided).run(kdfPasses);
}

QStringList describe(const PresentProtection& present) {
    const Protection& known = present.known;
    QStringList lines;
    lines << (known.envelope ? Text::tr("Cipher: %1, in an envelope") : Text::tr("Cipher: %1"))
                 .arg(present.inspection.cipherTitle);
    if (present.inspection.cipherName == "aes-256")
        lines << (known.mac ? Text::tr("PDF MAC: yes") : Text::tr("PDF MAC: none"));
    if (!known.coverNote.isEmpty())
        lines << Text::tr("Cover note, not protected: %1").arg(oneLine(known.coverNote));
    if (present.inspection.handler != Inspection::Handler::Certificates)
        lines << Text::tr("User password: %1")
                     .arg(passwordState(present, Part::UserPassword, known.userPassword))
              << Text::tr("Owner password: %1")
                     .arg(passwordState(present, Part::OwnerPassword, known.ownerPassword));
    if (hashesPasswords(present.inspection))
        lines << Text::tr("Hashing cost: %1").arg(shownCost(known.kdfMemoryMib, present.kdfPasses));
    for (const Recipient& recipient : known.recipients)
        lines << Text::tr("Recipient: %1").arg(shownRecipient(recipient));
    if (present.unlistedRecipients > 0)
        lines << Text::tr("Recipients that the file does not list: %1")
                     .arg(present.unlistedRecipients);
    for (const Certificate& certificate : known.certificates)
        lines << Text::tr("Certificate: %1").arg(certificate.text());
    for (const CertificateRecipient& recipient : present.missingCertificates)
        lines << Text::tr("Certificate, not given: %1").arg(recipient.text());
    if (present.missing.testFlag(Part::SeparatePermissions))
        lines << Text::tr("Other recipients' restrictions: perhaps not the same as yours");
    if (present.missing.testFlag(Part::UnknownSlots))
        lines << Text::tr("Key slots that this version does not know: yes");
    lines << (known.denied ? Text::tr("Users may not: %1").arg(permissionTitles(known.denied))
                           : Text::tr("Restrictions: none"));
    return lines;
}

} // namespace featherlock
