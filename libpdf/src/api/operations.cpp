#include "featherlock/operations.h"

#include "api/valid_protection.h"
#include "base/faults.h"
#include "envelope/page.h"
#include "flow/integrity.h"
#include "flow/saving.h"
#include "flow/unlock_standard.h"
#include "io/input_file.h"
#include "plan/plan_runner.h"

namespace featherlock {
namespace {

Prepare encrypting(const Protection& protection, const Credentials& credentials) {
    requireValid(protection);
    return [&](const SourcePtr& file, VerbCall& call) {
        return prepareEncryption(file, protection, credentials, call);
    };
}

Prepare decrypting(const Credentials& credentials) {
    return [&](const SourcePtr& file, VerbCall& call) {
        call.checksWhileRunning = true;
        return prepareDecryption(file, credentials, call);
    };
}

Unlocked unlockToVerify(const Input& input, const Credentials& credentials, VerbCall& call) {
    Inspection inspection = input.inspection;
    const bool standard = inspection.handler == Inspection::Handler::Standard;
    // Only its key can tell an AES-256 file that never had a MAC from one that has lost it.
    if (standard && !inspection.detectsChanges && inspection.revision < 6)
        throw cannotShowTampering(inspection);
    Unlocked unlocked;
    try {
        unlocked = unlock(input, credentials, call);
    } catch (const Error& error) {
        const bool locked =
            error.cause() == Cause::PasswordNeeded || error.cause() == Cause::WrongPassword;
        if (locked && !inspection.detectsChanges)
            throw cannotShowTampering(inspection);
        throw;
    }
    if (standard)
        inspection.needsPassword = !accessWithoutPassword(input, call);
    requireVerifiable(inspection, unlocked);
    return unlocked;
}

Inspection inspectSource(const SourcePtr& file, const Control& control) {
    VerbCall call(control);
    call.checkCancel();
    Input input = examine(file, call);
    if (input.unreadable && input.unreadable->cause() == Cause::Limit)
        throw Error(*input.unreadable);
    if (input.inspection.handler == Inspection::Handler::Standard)
        input.inspection.needsPassword = !accessWithoutPassword(input, call);
    input.inspection.detectsChanges &= input.inspection.needsPassword;
    call.checkCancel();
    return input.inspection;
}

Outcome verifySource(const SourcePtr& file, const Credentials& credentials,
                     const Control& control) {
    VerbCall call(control);
    const Input input = examine(file, call);
    call.checksWhileRunning = true;
    const Unlocked unlocked = unlockToVerify(input, credentials, call);
    runPlan(*unlocked.plain, discard, call);

    Outcome outcome;
    outcome.notices = unlocked.notices;
    outcome.envelope = unlocked.envelope;
    outcome.role = unlocked.role;
    outcome.timings = call.timings;
    if (envelope::documentInPage(file))
        outcome.notices << Text::tr("The check covers the document, and not the web page around "
                                    "it, which is what asks for the password in a browser. If you "
                                    "doubt the page, open it in Featherlock.");
    else if (input.source != file)
        outcome.notices << Text::tr("The check covers the document in the envelope, and not "
                                    "the cover page.");
    if (unlocked.macInSignature)
        outcome.notices << Text::tr("The check covers the document, and not the certificates and "
                                    "other data inside its last signature.");
    if (unlocked.byCertificate)
        outcome.notices << Text::tr("The check does not show who made the file: anyone who has "
                                    "your certificate can make one for it.");
    return outcome;
}

} // namespace

Inspection inspect(const QString& path) {
    return inspect(path, {});
}

Inspection inspect(const QString& path, const Control& control) {
    return guarded([&] { return inspectSource(std::make_shared<InputFile>(path), control); });
}

Inspection inspectBytes(const QByteArray& input, const Control& control) {
    return guarded([&] { return inspectSource(sourceOfBytes(input), control); });
}

Outcome encrypt(const Files& files, const Protection& protection, const Credentials& credentials,
                const Control& control) {
    return guarded(
        [&] { return convertFile({files}, encrypting(protection, credentials), control); });
}

Outcome decrypt(const Files& files, const Credentials& credentials, const Control& control) {
    return guarded([&] {
        return convertFile({.files = files, .outputIsPlain = true}, decrypting(credentials),
                           control);
    });
}

Outcome encryptBytes(const QByteArray& input, QByteArray& output, const Protection& protection,
                     const Credentials& credentials, const Control& control) {
    return guarded(
        [&] { return convertBytes(input, output, encrypting(protection, credentials), control); });
}

Outcome decryptBytes(const QByteArray& input, QByteArray& output, const Credentials& credentials,
                     const Control& control) {
    return guarded([&] { return convertBytes(input, output, decrypting(credentials), control); });
}

Outcome verify(const QString& path, const Credentials& credentials, const Control& control) {
    return guarded([&] {
        const auto file = std::make_shared<InputFile>(path);
        Outcome outcome = verifySource(file, credentials, control);
        file->checkUnchanged();
        return outcome;
    });
}

Outcome verifyBytes(const QByteArray& input, const Credentials& credentials,
                    const Control& control) {
    return guarded([&] { return verifySource(sourceOfBytes(input), credentials, control); });
}

} // namespace featherlock
