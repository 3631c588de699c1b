#include "featherlock/change.h"

#include "api/open_document_state.h"
#include "base/faults.h"
#include "featherlock/paths.h"
#include "flow/saving.h"

#include <algorithm>

namespace featherlock {
namespace {

void requireWayBackIn(const Protection& result, PresentProtection present,
                      const Credentials& opener) {
    addOwnKeys(opener, result, present.ownKeys, present.ownCertificates);
    if (onlyOthersCanOpen(result, present.ownKeys, present.ownCertificates))
        throw Error(Cause::Usage,
                    Text::tr("The file was not replaced: the result would have no password, and "
                             "go to no key that was given. Keep one of them, or save the result "
                             "as a new file."));
}

/// The result would verify, with whatever was done to the input.
void requireUnchanged(const Unlocked& unlocked) {
    if (!unlocked.changeWarning.isEmpty())
        throw Error(Cause::Damaged, unlocked.changeWarning + ' ' +
                                        Text::tr("Accept the changes to protect it anew."))
            .offeringToAcceptChanges();
}

/// `opener` has the code page, and the permission to override, with which the file was opened.
Conversion prepareChange(const SourcePtr& file, OpenedFile opened, Change wanted,
                         Credentials opener, bool inputGoes, VerbCall& call) {
    if (wanted.otherPassword) {
        opener.password = wanted.otherPassword;
        addPassword(opened, examine(file, call), opener, call);
    }
    wanted.ignorePermissions |= opener.ignorePermissions;
    const ChangePreview preview = previewChange(opened.present, wanted);
    if (const std::optional<Error> refusal = preview.refusal())
        throw Error(*refusal);
    if (inputGoes && !wanted.acceptLockOut)
        requireWayBackIn(preview.result, opened.present, opener);

    Conversion conversion = prepareAgain(opened, preview.result, Afresh::No, call);
    const std::vector<Problem> asBefore = checkProtection(opened.present.known);
    for (const Problem& warning : preview.problems) {
        if (std::ranges::find(asBefore, warning.text, &Problem::text) == asBefore.end())
            conversion.outcome.notices << warning.text;
    }
    return conversion;
}

Prepare changing(const Change& wanted, const Credentials& credentials, bool inputGoes) {
    return [&, inputGoes](const SourcePtr& file, VerbCall& call) {
        const OpenedFile opened = openEncrypted(file, examine(file, call), credentials, call);
        if (!credentials.acceptChanges)
            requireUnchanged(opened.unlocked);
        return prepareChange(file, opened, wanted, credentials, inputGoes, call);
    };
}

} // namespace

PresentProtection presentProtection(const OpenDocument& document) {
    return document.state().encrypted().present;
}

Outcome change(const OpenDocument& document, const Change& wanted, const QString& output,
               bool replace, const Control& control) {
    return guarded([&] {
        const OpenDocument::State& state = document.state();
        const Saving saving = savingOver({state.held->path, output, replace});
        const auto prepare = [&](const SourcePtr& file, VerbCall& call) {
            // Its MAC was checked when it was opened, which may be long ago.
            if (const auto& check = state.encrypted().unlocked.plain->check)
                check([&] { call.checkCancel(); });
            return prepareChange(file, state.encrypted(), wanted, state.opener,
                                 saving.files.inPlace, call);
        };
        return convertFile(*state.held, saving, prepare, control);
    });
}

Outcome change(const Files& files, const Change& wanted, const Credentials& credentials,
               const Control& control) {
    return guarded([&] {
        const Saving saving = savingOver(files);
        const bool inputGoes = saving.files.inPlace || files.removeOriginal;
        return convertFile(saving, changing(wanted, credentials, inputGoes), control);
    });
}

Outcome changeBytes(const QByteArray& input, QByteArray& output, const Change& wanted,
                    const Credentials& credentials, const Control& control) {
    return guarded(
        [&] { return convertBytes(input, output, changing(wanted, credentials, false), control); });
}

} // namespace featherlock
