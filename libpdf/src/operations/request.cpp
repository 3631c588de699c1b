#include "featherlock/request.h"

#include "base/faults.h"
#include "featherlock/page_ranges.h"
#include "operations/integrity.h"
#include "operations/named_pages.h"
#include "operations/open_document_state.h"
#include "operations/paged_document.h"
#include "operations/reencryption.h"
#include "operations/saving.h"
#include "operations/signed_aes_file.h"
#include "operations/unlock_standard.h"
#include "operations/verification.h"
#include "policy/lock_out.h"
#include "policy/validation.h"

namespace featherlock {
namespace {

Original originalOf(const Source& source) {
    if (const auto* document = std::get_if<OpenDocument>(&source.document)) {
        // Its edits have not been through the gate, and it still holds what they replace.
        if (document->state().isPreview)
            throw Error(Code::PreviewNotSavable);
        return Original(*document->state().held);
    }
    if (const auto* bytes = std::get_if<QByteArray>(&source.document))
        return Original(*bytes);
    return Original(std::get<QString>(source.document));
}

void checkOperation(const Operation& operation) {
    const Sign* sign = std::get_if<Sign>(&operation);
    if (const auto* encrypting = std::get_if<Encrypt>(&operation)) {
        requireValid(encrypting->protection);
        sign = encrypting->sign ? &*encrypting->sign : nullptr;
    }
    if (sign)
        checkSigner(sign->signer);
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

    /// `ranges`, if there are any, take the place of `wanted.pages`.
    Outcome operator()(const Encrypt& wanted, const QString& ranges = {}) const {
        const Protection& protection = wanted.protection;
        const Sign* sign = wanted.sign ? &*wanted.sign : nullptr;
        return save(Verb::Encrypt, [&](Gate& gate, OperationContext& context) {
            if (!wanted.pages.empty() || !ranges.isEmpty())
                return preparePages(wanted, ranges, sign, gate, context);
            noteLockOut(protection, credentials_, gate);
            Input input = examineInput(context, depthFor(protection, sign));
            if (!input.encrypted())
                return prepareEncryption(original_.bytes, std::move(input), protection, sign, gate,
                                         context);
            const OpenedFile opened = open(input, context);
            noteRestriction(opened, gate);
            return prepareNewProtection(opened, protection, Verb::Encrypt, sign, gate, context);
        });
    }

    Outcome operator()(const Decrypt&) const {
        return save(Verb::Decrypt, [&](Gate& gate, OperationContext& context) {
            if (document_)
                return prepareDecryption(document_->state().encrypted(), gate);
            context.checksWhileRunning = !consent_.names(Code::MacMismatch);
            const Input input = examineInput(context);
            return prepareDecryption(unlockFile(original_.bytes, input, credentials_, context),
                                     gate);
        });
    }

    Outcome operator()(const Change& wanted) const {
        return save(Verb::Change, [&](Gate& gate, OperationContext& context) {
            const Input input = examineInput(context);
            OpenedFile opened = open(input, context);
            if (wanted.otherPassword) {
                Credentials other = credentials_;
                other.password = wanted.otherPassword;
                addPassword(opened, input, other, context);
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
            return prepareNewProtection(opened, preview.result, Verb::Change, nullptr, gate,
                                        context);
        });
    }

    Outcome operator()(const Verify& wanted) const {
        OperationContext context(control_);
        const Input input = examineInput(context);
        const OpenedFile* opened = document_ ? &document_->state().opened : nullptr;
        Outcome outcome =
            verifyInput(original_.bytes, input, opened, credentials_, wanted, context);
        original_.requireUnchanged();
        return outcome;
    }

    Outcome operator()(const Inspect&) const {
        OperationContext context(control_);
        context.checkCancel();
        const Input input = examine(original_.bytes, context);
        if (input.unreadable && input.unreadable->cause() == Cause::Limit)
            throw Error(*input.unreadable);
        Outcome outcome;
        outcome.inspection = input.inspection;
        outcome.inspection.needsPassword = needsSecret(input, context);
        outcome.inspection.detectsChanges &= outcome.inspection.needsPassword;
        context.checkCancel();
        return outcome;
    }

    Outcome operator()(const Sign& sign) const {
        return save(Verb::Sign, [&](Gate& gate, OperationContext& context) {
            const Input input = examineInput(context);
            if (!input.encrypted())
                return prepareSignedCopy(original_.bytes, input, sign, gate, context);
            const OpenedFile opened = open(input, context);
            noteRestrictionOnSigning(opened, sign.place, gate);
            if (const auto stored = SignedAesFile::of(input, opened.unlocked, context))
                return stored->prepareUpdate(opened, &sign, gate, context);
            return prepareReencryption(opened, gate, context, &sign);
        });
    }

    int pageCount() const {
        OperationContext context(control_);
        if (document_)
            return PagedDocument::of(*document_, context)->pageCount();
        Input input = examineInput(context);
        if (input.encrypted()) {
            const OpenedFile opened = open(input, context);
            requireConsent(opened.unlocked, consent_);
            input = examine(opened.unlocked.plain, context);
        }
        return PagedDocument(std::move(input), context).pageCount();
    }

private:
    /// An open document is not examined again, so the time depends only on the pages.
    Conversion preparePages(const Encrypt& wanted, const QString& ranges, const Sign* sign,
                            Gate& gate, OperationContext& context) const {
        requireOriginalKept(gate);
        Input input = document_ ? Input() : examineInput(context);
        std::optional<OpenedFile> opened;
        if (input.encrypted())
            opened = open(input, context);
        else if (document_ && document_->inspection().handler != Inspection::Handler::None)
            opened = document_->state().opened;
        if (opened) {
            noteRestriction(*opened, gate);
            noteForReencryption(*opened, gate);
            gate.pass();
        }

        const std::shared_ptr<const PagedDocument> whole =
            document_ ? PagedDocument::of(*document_, context)
                      : std::make_shared<PagedDocument>(
                            opened ? examine(opened->unlocked.plain, context) : std::move(input),
                            context);
        const std::vector<int> pages =
            ranges.isEmpty() ? wanted.pages : parsePageRanges(ranges, whole->pageCount());
        const Protection& protection = wanted.protection;
        whole->requireFitFor(protection.cipher);
        const std::shared_ptr<Plan> part =
            whole->extract(pages, extraction::Scope::Pages, gate, context);
        if (!opened)
            return prepareEncryption(part, examine(part, context, depthFor(protection, sign)),
                                     protection, sign, gate, context);
        opened->unlocked.plain = part;
        return prepareNewProtection(*opened, protection, Verb::Encrypt, sign, gate, context);
    }

    void addOpener(const Credentials& opener) {
        credentials_.ignorePermissions |= opener.ignorePermissions;
        credentials_.passwordEncoding = opener.passwordEncoding;
        std::ranges::copy(opener.ownKeys, std::back_inserter(credentials_.ownKeys));
    }

    Outcome save(Verb verb, const Prepare& prepare) const {
        return saveConversion(original_, verb, prepare, destination_, consent_, control_);
    }

    /// No password is asked for a file that is known to have lost a part.
    Input examineInput(OperationContext& context, Depth depth = Depth::Whole) const {
        Input input = examine(original_.bytes, context, depth);
        Gate gate(consent_);
        if (input.encrypted() && input.layout.loss)
            gate.note({Code::PartlyReadable, {input.layout.loss->text()}});
        gate.pass();
        return input;
    }

    OpenedFile open(const Input& input, OperationContext& context) const {
        if (!document_)
            return openEncrypted(original_.bytes, input, credentials_, context);
        const OpenedFile& opened = document_->state().encrypted();
        checkMacAgain(opened.unlocked, context);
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

void checkDestinationOfPages(const Destination& destination) {
    requireOriginalKept(Gate({}, fateOfOriginal(destination)));
}

int pageCount(const Source& source, const Control& control) {
    return guarded([&] { return Request(source, {}, {}, control).pageCount(); });
}

Outcome run(const Source& source, const Operation& operation, const Destination& destination,
            const Consent& consent, const Control& control) {
    return guarded([&] {
        checkOperation(operation);
        return std::visit(Request(source, destination, consent, control), operation);
    });
}

Outcome encryptNamedPages(const Source& source, const Encrypt& wanted, const QString& ranges,
                          const Destination& destination, const Consent& consent,
                          const Control& control) {
    return guarded([&] {
        checkPageRanges(ranges); // None would be the whole document.
        checkOperation(wanted);
        return Request(source, destination, consent, control)(wanted, ranges);
    });
}

} // namespace featherlock
