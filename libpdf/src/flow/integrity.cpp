#include "flow/integrity.h"

#include "base/faults.h"
#include "document/extensions.h"
#include "document/loader.h"
#include "handlers/mac/pdf_mac.h"
#include "plan/document_plan.h"

namespace featherlock {
namespace {

QString macMismatch() {
    return Text::tr("it does not match its MAC");
}

QString changesAccepted(const QString& detail) {
    return Text::tr(
               "The file was damaged or altered after it was encrypted: %1. What is left of it "
               "may be wrong, or someone else's.")
        .arg(detail);
}

QString savedAgain(mac::Claim::Reach reach) {
    return (reach == mac::Claim::Reach::EarlierPart
                ? Text::tr(
                      "The file changed after it was encrypted: something was added to it that "
                      "its MAC does not cover.")
                : Text::tr("The file changed after it was encrypted: its MAC is gone, or no longer "
                           "applies.")) +
           ' ' +
           Text::tr("Saving it in another program does that, and so does tampering. Its contents "
                    "cannot be verified.");
}

/// Returns a warning, or nothing if the MAC holds. What is left in `claim.matches` is to run
/// whenever the whole file is read, since the disk may have changed by then.
QString judgeClaim(mac::Claim& claim, bool acceptChanges, VerbCall& call) {
    if (claim.matches && (acceptChanges || !call.checksWhileRunning)) {
        const Stopwatch hashing(call.timings.cipher);
        if (!claim.matches([&] { call.checkCancel(); })) {
            claim.matches = {};
            claim.fault = macMismatch();
        }
    }
    if (claim.fault.isEmpty())
        return claim.reach == mac::Claim::Reach::WholeFile ? QString() : savedAgain(claim.reach);
    if (!acceptChanges)
        throw failedCheckForChanges(claim.fault);
    return changesAccepted(claim.fault);
}

} // namespace

Unlocked unlockChecked(const Input& input, const Access& access, bool acceptChanges,
                       VerbCall& call) {
    Layout layout = input.layout;
    const std::shared_ptr<ObjectIndex> document = [&] {
        const Stopwatch parsing(call.timings.parsing);
        return loadDocument(layout, access.decryptor, call);
    }();
    Unlocked unlocked;
    unlocked.role = access.role;
    unlocked.denied = access.denied;
    unlocked.alsoUserPassword = access.alsoUserPassword;
    unlocked.condition = conditionOf(layout, *document);
    unlocked.losesSignature = document->hasSignature;
    unlocked.hasMac = access.requiresMac || mac::isClaimed(layout);
    const std::vector<Value> ids = Dictionary(input.layout.xref.trailer)["ID"].items();
    unlocked.keyring = {access.fileKey, input.layout.encryption, ids.empty() ? "" : ids[0].bytes()};

    mac::Claim claim;
    if (unlocked.hasMac) {
        claim = mac::examineClaim(input.source, layout, *document, access.fileKey);
        unlocked.macInSignature = claim.inSignature;
        unlocked.changeWarning = judgeClaim(claim, acceptChanges, call);
    } else if (access.mayRequireMac) {
        unlocked.changeWarning = Text::tr("The file may have changed after it was encrypted: the "
                                          "entry that says whether it had a MAC cannot be read.");
    }

    const Stopwatch parsing(call.timings.parsing);
    if (unlocked.hasMac || Dictionary(layout.encryption)["V"].integer() == 6)
        dropEncryptionExtensions(*document, unlocked.changeWarning.isEmpty());
    const std::shared_ptr<Plan> plain = planDocument(document, nullptr, call);
    if (claim.matches) {
        plain->check = [matches = claim.matches](const std::function<void()>& pause) {
            if (!matches(pause))
                throw failedCheckForChanges(macMismatch());
        };
    }
    unlocked.plain = plain;
    const QStringList oddities = access.decryptor->notices();
    unlocked.notices = access.notices + oddities;
    // Each is a guess, and reading back would only compare the result with that guess.
    if (!oddities.isEmpty())
        unlocked.condition.reasonToKeepInput = Text::tr("its encryption is irregular");
    if (access.decryptor->acceptedChanges())
        unlocked.changeWarning = changesAccepted(tagMismatch());
    if (access.decryptor->yieldsNoise())
        unlocked.changeWarning = Text::tr("The file may have changed after it was encrypted: what "
                                          "its key decrypts looks like noise. Look through the "
                                          "result, and keep the original.");
    if (!unlocked.changeWarning.isEmpty())
        unlocked.notices.prepend(unlocked.changeWarning);
    return unlocked;
}

void requireVerifiable(const Inspection& inspection, const Unlocked& unlocked) {
    if (inspection.handler == Inspection::Handler::Extended)
        return;
    if (!unlocked.changeWarning.isEmpty())
        throw Error(Cause::Damaged, unlocked.changeWarning);
    if (!unlocked.hasMac)
        throw cannotShowTampering(inspection);
    if (!inspection.needsPassword)
        throw Error(Cause::Unsupported,
                    Text::tr("The file opens without a password, so anyone could have changed it "
                             "and made a new MAC. There is nothing to verify."));
}

Error cannotShowTampering(const Inspection& inspection) {
    return {Cause::Unsupported,
            Text::tr("%1 cannot show tampering, so there is nothing to verify. ASCON, Xoodyak and "
                     "AES-256 with the PDF MAC can.")
                .arg(inspection.handler == Inspection::Handler::None
                         ? Text::tr("A file that is not encrypted")
                         : Text::tr("%1 without a PDF MAC").arg(inspection.cipherTitle))};
}

} // namespace featherlock
