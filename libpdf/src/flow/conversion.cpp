#include "flow/conversion.h"

#include "base/faults.h"
#include "base/limit.h"
#include "document/concealment.h"
#include "envelope/envelope.h"
#include "flow/admission.h"
#include "flow/read_back.h"
#include "handlers/extended/encryptor.h"
#include "handlers/standard/standard.h"
#include "plan/document_plan.h"

#include <sodium.h>

namespace featherlock {
namespace {

Unlocked takeEncryptionOff(const Input& input, const Credentials& credentials,
                           Conversion& conversion, VerbCall& call) {
    Unlocked unlocked = unlock(input, credentials, call);
    requireFullAccess(unlocked, credentials);
    conversion.outcome.role = unlocked.role;
    conversion.outcome.notices << unlocked.notices;
    noteCondition(unlocked.condition, conversion);
    if (unlocked.losesSignature)
        noteLostSignature(conversion);
    if (input.wrapperChanged)
        conversion.reasonToKeepInput = Text::tr("another program may have added to its cover page");
    return unlocked;
}

/// Opens a new output as its user will: by a password, where it has one.
Unlocked reopen(const SourcePtr& output, const Protection& protection, const Secret& fileKey,
                VerbCall& call) {
    const Input input = examine(output, call);
    Credentials credentials;
    credentials.password =
        protection.userPassword ? protection.userPassword : protection.ownerPassword;
    return credentials.password ? unlock(input, credentials, call)
                                : unlockWithKey(input, fileKey, call);
}

} // namespace

Conversion prepareEncryption(const SourcePtr& file, const Protection& protection,
                             const Credentials& credentials, VerbCall& call) {
    Secret fileKey(FLC_FILE_KEY_BYTES);
    randombytes_buf(fileKey.data(), fileKey.size());
    const std::shared_ptr<Encryptor> encryptor =
        cipherInfo(protection.cipher).extended ? extended::makeEncryptor(protection, fileKey, call)
                                               : standard::makeEncryptor(protection);
    Conversion conversion;
    SourcePtr plain = file;
    Input input = examine(file, call);
    bool isSigned = input.inspection.hasSignature;
    if (input.encrypted()) {
        const Unlocked unlocked = takeEncryptionOff(input, credentials, conversion, call);
        if (unlocked.losesSignature && !protection.breakSignatures)
            throw Error(Cause::Signed,
                        Text::tr("The file was signed after it was encrypted, so changing its "
                                 "encryption would break the signature. Keep it as it is, or agree "
                                 "to lose the signature."));
        requireWhole(unlocked.condition);
        plain = unlocked.plain;
        input = examine(plain, call);
        isSigned = unlocked.envelope && input.inspection.hasSignature;
    }
    if (plain->size() > limit::plainFileSize)
        throw fileTooLarge();

    conversion.outcome.envelope = needsEnvelope(input, isSigned, protection, conversion);
    const std::shared_ptr<const ObjectIndex> document =
        conversion.outcome.envelope ? nullptr : input.document;
    const Stopwatch planning(call.timings.parsing);
    if (document)
        concealNames(*input.document, !cipherInfo(protection.cipher).extended);
    conversion.plan = document ? planDocument(document, encryptor, call)
                               : envelope::plan(plain, encryptor, protection.coverNote);
    conversion.matches = [&protection, fileKey, plain, document](const SourcePtr& output,
                                                                 VerbCall& on) {
        const Unlocked back = reopen(output, protection, fileKey, on);
        return document ? sameContents(*document, *loadSound(back.plain, on), on)
                        : sameBytes(*plain, *back.plain, on);
    };
    return conversion;
}

Conversion prepareDecryption(const SourcePtr& file, const Credentials& credentials,
                             VerbCall& call) {
    Conversion conversion;
    const Unlocked unlocked = takeEncryptionOff(examine(file, call), credentials, conversion, call);
    conversion.outcome.envelope = unlocked.envelope;
    conversion.plan = unlocked.plain;
    conversion.matches = [plain = unlocked.plain](const SourcePtr& output, VerbCall& on) {
        return sameBytes(*plain, *output, on);
    };
    return conversion;
}

} // namespace featherlock
