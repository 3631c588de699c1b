#include "policy/input_policy.h"

#include "base/faults.h"
#include "document/claims.h"

namespace featherlock {
namespace {

/// Whether the file's objects can be encrypted one by one. A repair will do only if it is complete.
bool canBeRewritten(const Input& input) {
    return input.document && input.document->loss.isEmpty();
}

Error whyNotRewritten(const Input& input) {
    const QString detail = input.document ? input.document->loss : input.damage;
    if (!detail.isEmpty())
        return {Cause::Damaged,
                Text::tr("The file is damaged (%1), and AES cannot keep it whole.").arg(detail)};
    return input.unreadable.value_or(
        Error(Cause::Unsupported, Text::tr("The file inside is itself encrypted.")));
}

} // namespace

Findings findingsOnRewriting(const Layout& layout, const ObjectIndex& document) {
    Findings findings;
    if (!document.loss.isEmpty())
        findings << Finding(Code::PartlyReadable, {document.loss});
    else if (!document.damage.isEmpty())
        findings << Finding(Code::Repaired, {document.damage});
    if (layout.xref.inheritsEncryption)
        findings << Code::AddedInClear;
    if (layout.strayBytes != 0)
        findings << Finding(Code::StrayBytes, static_cast<qint64>(layout.strayBytes));
    return findings;
}

bool needsEnvelope(const Input& input, bool isSigned, const Protection& protection, Gate& gate) {
    const bool extended = cipherInfo(protection.cipher).extended;
    // Only AES takes a repair, since it has no envelope.
    if (extended && !input.damage.isEmpty()) {
        gate.note({Code::EnvelopeForDamage, {input.damage}});
        return true;
    }
    if (protection.inEnvelope())
        return true;
    if (!canBeRewritten(input)) {
        const Error reason = whyNotRewritten(input);
        if (!extended || reason.cause() == Cause::Limit)
            throw reason.offeringEnvelope();
        gate.note(Code::EnvelopeForStructure);
        return true;
    }
    const bool usageRights = input.inspection.usageRightsOnly;
    if (isSigned && extended) {
        gate.note(usageRights ? Code::EnvelopeForUsageRights : Code::EnvelopeForSignature);
        return true;
    }
    if (isSigned) {
        gate.note(usageRights ? Code::UsageRightsBreak : Code::SignatureBreaks);
        gate.offerEnvelope();
    }
    if (!extended && claimsToBeArchival(*input.document))
        gate.note(Code::NoLongerArchival);
    gate.note(findingsOnRewriting(input.layout, *input.document));
    return false;
}

} // namespace featherlock
