#include "policy/input_policy.h"

#include "base/faults.h"
#include "document/claims.h"

namespace featherlock {
namespace {

/// Whether the file's objects can be encrypted one by one. A repair will do only if it is complete.
bool canBeRewritten(const Input& input) {
    return input.document && !input.document->loss;
}

Error whyNotRewritten(const Input& input) {
    if (const std::optional<Finding> damage = input.document ? input.document->loss : input.damage)
        return Error({Code::DamagedForAes, {damage->text()}});
    return input.unreadable.value_or(Error(Code::NestedEncryption));
}

} // namespace

Findings findingsOnRewriting(const Layout& layout, const ObjectIndex& document) {
    Findings findings;
    if (document.loss)
        findings << Finding(Code::PartlyReadable, {document.loss->text()});
    else if (document.damage)
        findings << Finding(Code::Repaired, {document.damage->text()});
    if (layout.xref.inheritsEncryption)
        findings << Code::AddedInClear;
    if (layout.strayBytes != 0)
        findings << Finding(Code::StrayBytes, static_cast<qint64>(layout.strayBytes));
    return findings;
}

bool needsEnvelope(const Input& input, bool isSigned, const Protection& protection, Gate& gate) {
    const bool extended = cipherInfo(protection.cipher).extended;
    // Only AES output is made from a repaired file. The other ciphers keep it whole in an envelope.
    if (extended && input.damage) {
        gate.note({Code::EnvelopeForDamage, {input.damage->text()}});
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
