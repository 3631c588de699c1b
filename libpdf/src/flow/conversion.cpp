#include "flow/conversion.h"

#include "base/faults.h"
#include "base/limit.h"
#include "document/concealment.h"
#include "envelope/envelope.h"
#include "flow/admission.h"
#include "flow/differences.h"
#include "flow/read_back.h"
#include "handlers/extended/encryptor.h"
#include "handlers/pubsec/pubsec.h"
#include "handlers/standard/standard.h"
#include "plan/document_plan.h"

#include <sodium.h>

namespace featherlock {
namespace {

Conversion takeEncryptionOff(const OpenedFile& opened) {
    Conversion conversion;
    conversion.outcome.role = opened.unlocked.role;
    conversion.outcome.notices << opened.unlocked.notices;
    noteCondition(opened.unlocked.condition, conversion);
    if (opened.unlocked.losesSignature)
        noteLostSignature(conversion);
    if (!opened.reasonToKeep.isEmpty())
        conversion.reasonToKeepInput = opened.reasonToKeep;
    conversion.outcome.changed = !opened.unlocked.changeWarning.isEmpty();
    if (conversion.outcome.changed)
        conversion.reasonToKeepInput = Text::tr("it cannot be shown to be as it was encrypted");
    return conversion;
}

/// Opens a new output as its user will: by a password, where it has one.
Unlocked reopen(const SourcePtr& output, const Protection& protection, const Secret& fileKey,
                VerbCall& call) {
    const Input input = examine(output, call);
    Credentials credentials;
    credentials.password =
        protection.userPassword ? protection.userPassword : protection.ownerPassword;
    return credentials.password ? unlock(input, credentials, call)
                                : unlockWithKey(input, protection, fileKey, call);
}

std::shared_ptr<Encryptor> encryptorFor(const Protection& protection, const Secret& fileKey,
                                        int kdfPasses, VerbCall& call) {
    if (cipherInfo(protection.cipher).extended)
        return extended::makeEncryptor(protection, fileKey, call, kdfPasses);
    return protection.certificates.empty() ? standard::makeEncryptor(protection)
                                           : pubsec::makeEncryptor(protection, fileKey);
}

/// An envelope only copies its input.
Depth depthFor(const Protection& protection) {
    return protection.envelope ? Depth::Encryption : Depth::Whole;
}

struct PlainInput {
    SourcePtr source;
    const Input& input;
    bool isSigned;
};

/// No password is hashed before the input has been accepted.
void planEncryption(Conversion& conversion, const PlainInput& plain, const Protection& protection,
                    const Locking& locking, VerbCall& call) {
    if (plain.source->size() > limit::plainFileSize)
        throw fileTooLarge();
    conversion.outcome.envelope =
        needsEnvelope(plain.input, plain.isSigned, protection, conversion);

    Secret fileKey(FLC_FILE_KEY_BYTES);
    randombytes_buf(fileKey.data(), fileKey.size());
    const std::shared_ptr<Encryptor> encryptor = locking.encryptor(fileKey, call);
    const std::shared_ptr<const ObjectIndex> document =
        conversion.outcome.envelope ? nullptr : plain.input.document;
    const Stopwatch planning(call.timings.parsing);
    if (document)
        concealNames(*plain.input.document, !cipherInfo(protection.cipher).extended);
    conversion.plan = document ? planDocument(document, encryptor, call)
                               : envelope::plan(plain.source, encryptor, protection.coverNote);
    conversion.matches = [open = locking.reopen, fileKey, source = plain.source,
                          document](const SourcePtr& output, VerbCall& on) {
        const Unlocked back = open(output, fileKey, on);
        if (!back.changeWarning.isEmpty())
            return false;
        return document ? sameContents(*document, *loadSound(back.plain, on), on)
                        : sameBytes(*source, *back.plain, on);
    };
}

} // namespace

Locking lockingFor(const Protection& protection, int kdfPasses) {
    return {[=](const Secret& fileKey, VerbCall& call) {
                return encryptorFor(protection, fileKey, kdfPasses, call);
            },
            [=](const SourcePtr& output, const Secret& fileKey, VerbCall& call) {
                return reopen(output, protection, fileKey, call);
            }};
}

Conversion prepareLocked(const OpenedFile& opened, const Protection& protection,
                         const Locking& locking, VerbCall& call) {
    const Unlocked& unlocked = opened.unlocked;
    requireWhole(unlocked.condition);
    Conversion conversion = takeEncryptionOff(opened);
    const Input input = examine(unlocked.plain, call, depthFor(protection));
    planEncryption(conversion,
                   {unlocked.plain, input, unlocked.envelope && input.inspection.hasSignature},
                   protection, locking, call);
    return conversion;
}

Conversion prepareEncryption(const SourcePtr& file, const Protection& protection,
                             const Credentials& credentials, VerbCall& call) {
    const Input input = examine(file, call, depthFor(protection));
    if (input.encrypted()) {
        const OpenedFile opened = openEncrypted(file, input, credentials, call);
        requireFullAccess(opened.unlocked, credentials.ignorePermissions);
        return prepareAgain(opened, protection, Afresh::Yes, call);
    }
    Conversion conversion;
    planEncryption(conversion, {file, input, input.inspection.hasSignature}, protection,
                   lockingFor(protection, extended::defaultKdfPasses), call);
    return conversion;
}

Conversion prepareAgain(const OpenedFile& opened, const Protection& protection, Afresh afresh,
                        VerbCall& call) {
    if (opened.unlocked.losesSignature && !protection.breakSignatures)
        throw Error(Cause::Signed,
                    Text::tr("The file was signed after it was encrypted, so changing its "
                             "encryption would break the signature. Keep it as it is, or agree "
                             "to lose the signature."));
    const int passes =
        afresh == Afresh::Yes ? extended::defaultKdfPasses : passesFor(opened.present, protection);
    Conversion conversion = prepareLocked(opened, protection, lockingFor(protection, passes), call);

    Protection result = protection;
    result.envelope = conversion.outcome.envelope;
    Differences differences = differencesBetween(opened.present, result, passes);
    if (afresh == Afresh::Yes)
        differences.others.clear();
    else if (differences.losses.isEmpty() && differences.others.isEmpty())
        differences.others << Text::tr("The protection is as it was.");
    conversion.outcome.notices << differences.losses << differences.others;
    return conversion;
}

Conversion prepareDecryption(const OpenedFile& opened, bool ignorePermissions) {
    requireFullAccess(opened.unlocked, ignorePermissions);
    Conversion conversion = takeEncryptionOff(opened);
    conversion.outcome.envelope = opened.unlocked.envelope;
    conversion.plan = opened.unlocked.plain;
    conversion.matches = [plain = opened.unlocked.plain](const SourcePtr& output, VerbCall& on) {
        return sameBytes(*plain, *output, on);
    };
    return conversion;
}

Conversion prepareDecryption(const SourcePtr& file, const Credentials& credentials,
                             VerbCall& call) {
    return prepareDecryption(unlockFile(examine(file, call), credentials, call),
                             credentials.ignorePermissions);
}

} // namespace featherlock
