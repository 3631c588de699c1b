#include "flow/admission.h"

#include "base/faults.h"
#include "document/claims.h"

namespace featherlock {
namespace {

/// Whether the file's objects can be encrypted one by one. Only AES takes a repair, since it has no
/// envelope, and only a complete one.
bool canBeRewritten(const Input& input, bool extended) {
    return input.document && (extended ? input.damage : input.document->loss).isEmpty();
}

Error whyNotRewritten(const Input& input, bool extended) {
    const QString detail = input.document && !extended ? input.document->loss : input.damage;
    if (!detail.isEmpty())
        return {Cause::Damaged,
                (extended ? Text::tr("The file is damaged (%1).")
                          : Text::tr("The file is damaged (%1), and AES cannot keep "
                                     "it whole."))
                    .arg(detail)};
    return input.unreadable.value_or(
        Error(Cause::Unsupported, Text::tr("The file inside is itself encrypted.")));
}

Error wouldBreakSignature(bool usageRights) {
    return {
        Cause::Signed,
        usageRights
            ? Text::tr("The file has usage rights for Adobe Reader, which let a form be saved or "
                       "signed there, and AES would void them. Choose ASCON or Xoodyak, which "
                       "keep them, or agree to lose them.")
            : Text::tr("The file is signed, and AES would break the signature. Choose ASCON or "
                       "Xoodyak, which keep it, or agree to lose it.")};
}

void noteLostUsageRights(Conversion& conversion) {
    conversion.outcome.notices << Text::tr("The usage rights for Adobe Reader do not hold in the "
                                           "new file. Keep the original if you need them.");
    conversion.reasonToKeepInput = Text::tr("only it has valid usage rights");
}

} // namespace

void noteCondition(const Condition& condition, Conversion& conversion) {
    conversion.outcome.repaired |= condition.repaired;
    conversion.outcome.notices << condition.notices;
    if (!condition.reasonToKeepInput.isEmpty())
        conversion.reasonToKeepInput = condition.reasonToKeepInput;
}

void noteLostSignature(Conversion& conversion) {
    conversion.outcome.notices << Text::tr("The signature does not validate in the new file. Keep "
                                           "the original as proof of it.");
    conversion.reasonToKeepInput = Text::tr("only it has a valid signature");
}

bool needsEnvelope(const Input& input, bool isSigned, const Protection& protection,
                   Conversion& conversion) {
    if (protection.envelope)
        return true;
    const bool extended = cipherInfo(protection.cipher).extended;
    if (!canBeRewritten(input, extended)) {
        const Error reason = whyNotRewritten(input, extended);
        if (!extended || reason.cause() == Cause::Limit)
            throw Error(reason.cause(),
                        reason.message() + ' ' +
                            Text::tr("An ASCON or Xoodyak envelope can hold it as it is."))
                .offeringEnvelope();
        conversion.outcome.notices
            << reason.message() + ' ' + Text::tr("It was put in an envelope, as it is.");
        return true;
    }

    const bool usageRights = input.inspection.usageRightsOnly;
    if (isSigned && extended) {
        conversion.outcome.notices
            << (usageRights ? Text::tr("The file has usage rights for Adobe Reader, so it was put "
                                       "in an envelope, which keeps them.")
                            : Text::tr("The file is signed, so it was put in an envelope, which "
                                       "keeps the signature valid."));
        return true;
    }
    if (isSigned && !protection.breakSignatures)
        throw wouldBreakSignature(usageRights).offeringEnvelope();
    if (isSigned)
        usageRights ? noteLostUsageRights(conversion) : noteLostSignature(conversion);
    if (!extended && claimsToBeArchival(*input.document))
        conversion.outcome.notices << Text::tr(
            "The file says that it is PDF/A, but an encrypted file is not PDF/A. Give an archive "
            "the original, or decrypt the file first.");
    noteCondition(conditionOf(input.layout, *input.document), conversion);
    return false;
}

} // namespace featherlock
