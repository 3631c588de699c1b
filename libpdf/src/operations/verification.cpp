#include "operations/verification.h"

#include "base/faults.h"
#include "envelope/page.h"
#include "operations/unlock_standard.h"
#include "plan/plan_runner.h"
#include "policy/gate.h"

namespace featherlock {
namespace {

Error cannotShowTampering(const Inspection& inspection) {
    if (inspection.handler == Inspection::Handler::None)
        return Error(Code::PlainNotVerifiable);
    return Error({Code::NoMacToVerify, {inspection.cipherTitle}});
}

} // namespace

OpenedFile unlockToVerify(const SourcePtr& file, const Input& input, const Credentials& credentials,
                          OperationContext& context) {
    context.checksWhileRunning = true;
    try {
        return unlockFile(file, input, credentials, context);
    } catch (const Error& error) {
        const bool locked =
            error.cause() == Cause::PasswordNeeded || error.cause() == Cause::WrongPassword;
        if (locked && !input.inspection.detectsChanges)
            throw cannotShowTampering(input.inspection);
        throw;
    }
}

void requireVerifiable(const Inspection& inspection, const Unlocked& unlocked) {
    if (inspection.handler == Inspection::Handler::Extended)
        return;
    Gate gate({}); // No consent makes an altered file authentic.
    gate.note(unlocked.findings);
    gate.pass();
    if (!unlocked.hasMac)
        throw cannotShowTampering(inspection);
    if (!inspection.needsPassword)
        throw Error(Code::NoPasswordToVerify);
}

Outcome verifyOpened(const SourcePtr& file, const Input& input, const OpenedFile& opened,
                     OperationContext& context) {
    const Unlocked& unlocked = opened.unlocked;
    Inspection inspection = input.inspection;
    inspection.needsPassword = needsSecret(input, context);
    requireVerifiable(inspection, unlocked);
    runPlan(*unlocked.plain, discard, context);

    Findings findings = unlocked.findings;
    if (envelope::documentInPage(file))
        findings << Code::PageNotVerified;
    else if (input.source != file)
        findings << Code::CoverNotVerified;
    if (unlocked.macInSignature)
        findings << Code::SignatureDataNotVerified;
    if (unlocked.byCertificate)
        findings << Code::SenderNotVerified;

    Outcome outcome;
    outcome.setFindings(findings);
    outcome.envelope = unlocked.envelope;
    outcome.role = unlocked.role;
    outcome.timings = context.timings;
    return outcome;
}

} // namespace featherlock
