#include "featherlock/request.h"

#include "api/open_document_state.h"
#include "api/valid_protection.h"
#include "base/faults.h"
#include "flow/integrity.h"
#include "flow/lock_out.h"
#include "flow/saving.h"
#include "flow/unlock_standard.h"
#include "flow/verification.h"

namespace featherlock {
namespace {

Original originalOf(const Source& source) {
    if (const auto* document = std::get_if<OpenDocument>(&source.document)) {
        // Its edits have not been through the gate, and it still holds what they replace.
        if (document->state().isPreview)
            throw Error(Cause::Usage,
                        Text::tr("A preview of edits cannot be saved. Save the edits first."));
        return Original(*document->state().held);
    }
    if (const auto* bytes = std::get_if<QByteArray>(&source.document))
        return Original(*bytes);
    return Original(std::get<QString>(source.document));
}

/// Each overload runs one operation.
class Request {
public:
    Request(const Source& source, const Destination& destination, const Consent& consent,
            const Control& control)
        : original_(originalOf(source)), document_(std::get_if<OpenDocument>(&source.document)),
          credentials_(source.credentials), destination_(destination), consent_(consent),
          control_(control) {
        if (document_)
            addOpener(document_->state().opener);
        consent_ |= consentIn(credentials_);
    }

    Outcome operator()(const Encrypt& wanted) const {
        const Protection& protection = wanted.protection;
        return save(Verb::Encrypt, [&](Gate& gate, VerbCall& call) {
            noteLockOut(protection, credentials_, gate);
            const Input input = examineInput(call, depthFor(protection));
            if (!input.encrypted())
                return prepareEncryption(original_.bytes, input, protection, gate, call);
            const OpenedFile opened = open(input, call);
            noteRestriction(opened, gate);
            return prepareAgain(opened, protection, Verb::Encrypt, gate, call);
        });
    }

    Outcome operator()(const Decrypt&) const {
        return save(Verb::Decrypt, [&](Gate& gate, VerbCall& call) {
            if (document_)
                return prepareDecryption(document_->state().encrypted(), gate);
            call.checksWhileRunning = !consent_.names(Code::MacMismatch);
            const Input input = examineInput(call);
            return prepareDecryption(unlockFile(original_.bytes, input, credentials_, call), gate);
        });
    }

    Outcome operator()(const Change& wanted) const {
        return save(Verb::Change, [&](Gate& gate, VerbCall& call) {
            const Input input = examineInput(call);
            OpenedFile opened = open(input, call);
            if (wanted.otherPassword) {
                Credentials other = credentials_;
                other.password = wanted.otherPassword;
                addPassword(opened, input, other, call);
            }
            noteRestriction(opened, gate);
            noteForReencryption(opened, gate);
            gate.pass();

            const ChangePreview preview = previewChange(opened.present, wanted, consent_);
            if (const std::optional<Error> refusal = preview.refusal())
                throw Error(*refusal);

            noteNewWarnings(preview, opened.present.known, gate);
            noteLockOut(preview.result, credentials_, gate);
            gate.allow(Consent::to(Hazard::ProtectionLost)); // A change loses only what it names.
            return prepareAgain(opened, preview.result, Verb::Change, gate, call);
        });
    }

    Outcome operator()(const Verify&) const {
        VerbCall call(control_);
        const Input input = examineInput(call);
        const OpenedFile opened = document_
                                      ? document_->state().opened
                                      : unlockToVerify(original_.bytes, input, credentials_, call);
        Outcome outcome = verifyOpened(original_.bytes, input, opened, call);
        original_.requireUnchanged();
        return outcome;
    }

    Outcome operator()(const Inspect&) const {
        VerbCall call(control_);
        call.checkCancel();
        const Input input = examine(original_.bytes, call);
        if (input.unreadable && input.unreadable->cause() == Cause::Limit)
            throw Error(*input.unreadable);
        Outcome outcome;
        outcome.inspection = input.inspection;
        outcome.inspection.needsPassword = needsSecret(input, call);
        outcome.inspection.detectsChanges &= outcome.inspection.needsPassword;
        call.checkCancel();
        return outcome;
    }

private:
    void addOpener(const Credentials& opener) {
        credentials_.ignorePermissions |= opener.ignorePermissions;
        credentials_.passwordEncoding = opener.passwordEncoding;
        std::ranges::copy(opener.ownKeys, std::back_inserter(credentials_.ownKeys));
        std::ranges::copy(opener.ownCertificates, std::back_inserter(credentials_.ownCertificates));
    }

    Outcome save(Verb verb, const Prepare& prepare) const {
        return saveConversion(original_, verb, prepare, destination_, consent_, control_);
    }

    /// No password is asked for a file that is known to have lost a part.
    Input examineInput(VerbCall& call, Depth depth = Depth::Whole) const {
        Input input = examine(original_.bytes, call, depth);
        Gate gate(consent_);
        if (input.encrypted() && !input.layout.loss.isEmpty())
            gate.note({Code::PartlyReadable, {input.layout.loss}});
        gate.pass();
        return input;
    }

    OpenedFile open(const Input& input, VerbCall& call) const {
        if (!document_)
            return openEncrypted(original_.bytes, input, credentials_, call);
        const OpenedFile& opened = document_->state().encrypted();
        checkMacAgain(opened.unlocked, call);
        return opened;
    }

    static void noteNewWarnings(const ChangePreview& preview, const Protection& before,
                                Gate& gate) {
        const std::vector<Problem> known = checkProtection(before);
        for (const Problem& warning : preview.problems) {
            if (std::ranges::count(known, warning.finding, &Problem::finding) == 0)
                gate.note(warning.finding);
        }
    }

    Original original_;
    const OpenDocument* document_;
    Credentials credentials_;
    const Destination& destination_;
    Consent consent_;
    const Control& control_;
};

} // namespace

void Outcome::setFindings(Findings all) {
    findings = std::move(all);
    notices = findings.texts();
    changed = findings.has(Hazard::Altered);
}

Outcome run(const Source& source, const Operation& operation, const Destination& destination,
            const Consent& consent, const Control& control) {
    return guarded([&] {
        if (const auto* encrypting = std::get_if<Encrypt>(&operation))
            requireValid(encrypting->protection);
        return std::visit(Request(source, destination, consent, control), operation);
    });
}

} // namespace featherlock
