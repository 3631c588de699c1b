#include "viewer/model/status_text.h"

#include <QLocale>

#include <algorithm>

namespace featherlock::gui {

QString StatusText::cipher(const Inspection& inspection) {
    if (inspection.handler == Inspection::Handler::Certificates)
        return tr("%1, for certificates").arg(inspection.cipherTitle);
    return inspection.envelope ? tr("%1, in an envelope").arg(inspection.cipherTitle)
                               : inspection.cipherTitle;
}

QString StatusText::certificates(const Inspection& inspection) {
    constexpr std::size_t maxShown = 4;
    constexpr qsizetype maxLength = 160;
    const std::vector<CertificateEntry>& all = inspection.certificateEntries;
    QStringList lines{tr("It opens with the private key of one of these certificates:")};
    for (std::size_t i = 0; i < std::min(all.size(), maxShown); ++i)
        lines << all[i].text().left(maxLength);
    if (all.size() > maxShown)
        lines << tr("This list leaves out %n more.", nullptr,
                    static_cast<int>(all.size() - maxShown));
    return lines.join(u'\n');
}

QString StatusText::role(const OpenDocument& file) {
    return file.role() == Role::Owner ? tr("Opened as owner") : tr("Opened as user");
}

QString StatusText::denied(const OpenDocument& file) {
    QStringList titles;
    for (const PermissionInfo& info : permissionList()) {
        if (file.denied().testFlag(info.permission))
            titles << info.title;
    }
    return titles.join(tr("; "));
}

StatusText::Verdict StatusText::integrity(const DocumentModel& document) {
    switch (document.integrity()) {
    case DocumentModel::Integrity::NotEncrypted:
        return {tr("Not encrypted"), tr("Anyone who has this file can read it."), Tone::Quiet};
    case DocumentModel::Integrity::CannotTell:
        return {tr("This file cannot show tampering"),
                tr("A change to the file could go unnoticed."), Tone::Warning};
    case DocumentModel::Integrity::Verifying:
        return {tr("Verifying… %1%").arg(document.verifiedPercent()),
                tr("What you see has been checked. The rest of the file is being checked."),
                Tone::Quiet};
    case DocumentModel::Integrity::Altered:
        return {tr("Cannot be trusted"), document.alterations().texts().join(u'\n'), Tone::Bad};
    case DocumentModel::Integrity::Verified:
        break;
    }
    return {tr("Integrity verified"),
            tr("Nobody without a password or key to this document has changed it."), Tone::Good};
}

QString StatusText::signer(const Signature& signature) {
    const QString& name = signature.signer;
    const QString date = QLocale().toString(signature.time.date(), QLocale::LongFormat);
    if (!signature.time.isValid())
        return name.isEmpty() ? tr("The document is signed.") : tr("Signed by “%1”.").arg(name);
    return name.isEmpty() ? tr("Signed on %1.").arg(date)
                          : tr("Signed by “%1” on %2.").arg(name, date);
}

StatusText::Verdict StatusText::signature(const Signature& signature) {
    if (signature.status == Signature::Status::Invalid)
        return {tr("Signature not valid"), tr("The signature does not match the document."),
                Tone::Bad};
    if (signature.status == Signature::Status::Unchecked)
        return {tr("Signature not checked"), tr("The signature cannot be checked here."),
                Tone::Warning};
    if (!signature.trusted)
        return {tr("Signature valid, signer not verified"),
                tr("The signature matches, but this computer does not trust the certificate, "
                   "so the name is not proved."),
                Tone::Warning};
    return {tr("Signature valid"),
            tr("This computer trusts the certificate. Revocation was not checked."), Tone::Good};
}

StatusText::Verdict StatusText::signatures(const DocumentModel& document) {
    const std::vector<Signature>& all = document.signatures();
    const auto rank = [](const Signature& one) {
        return std::tuple(one.status != Signature::Status::Invalid,
                          one.status == Signature::Status::Valid, one.trusted);
    };
    const Signature& worst = *std::min_element(
        all.begin(), all.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    Verdict verdict = signature(worst);
    QStringList details;
    for (const Signature& one : all)
        details << signer(one) + u' ' + signature(one).detail;
    if (worst.status == Signature::Status::Valid &&
        std::none_of(all.begin(), all.end(), std::mem_fn(&Signature::coversAll))) {
        verdict = {tr("Changed after signing"), {}, Tone::Warning};
        details << tr("Something was added after the last signature, and is not signed.");
    }
    verdict.detail = details.join(u'\n');
    return verdict;
}

} // namespace featherlock::gui
