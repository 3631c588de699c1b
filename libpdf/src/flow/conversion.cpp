#include "flow/conversion.h"

#include "base/faults.h"
#include "base/limit.h"
#include "envelope/envelope.h"
#include "flow/read_back.h"
#include "handlers/extended/encryptor.h"
#include "handlers/standard/standard.h"
#include "plan/document_plan.h"

#include <sodium.h>

namespace featherlock {
namespace {

void noteRepair(Conversion& conversion) {
    conversion.outcome.repaired = true;
    conversion.outcome.notices << repairNotice();
    conversion.reasonToKeepInput = Text::tr("it had to be repaired");
}

void noteLostSignature(Conversion& conversion) {
    conversion.outcome.notices << Text::tr("The signature does not validate in the new file. Keep "
                                           "the original as proof of it.");
    conversion.reasonToKeepInput = Text::tr("only it has a valid signature");
}

Unlocked takeEncryptionOff(const Input& input, const Credentials& credentials,
                           Conversion& conversion, Job& job) {
    Unlocked unlocked = unlock(input, credentials, job);
    requireFullAccess(unlocked, credentials);
    conversion.outcome.role = unlocked.role;
    if (unlocked.repaired)
        noteRepair(conversion);
    if (unlocked.losesSignature)
        noteLostSignature(conversion);
    if (input.wrapperChanged)
        conversion.reasonToKeepInput = Text::tr("another program may have added to its cover page");
    return unlocked;
}

Error withAdvice(const Error& error, const QString& advice) {
    return {error.cause(), error.message() + ' ' + advice};
}

/// Whether the plain input goes in an envelope. Throws if it cannot be encrypted as asked.
bool needsEnvelope(const Input& input, bool isSigned, const Protection& protection,
                   Conversion& conversion) {
    if (protection.envelope)
        return true;
    const bool extended = cipherInfo(protection.cipher).extended;
    if (!input.document) {
        const Error reason = input.unreadable.value_or(
            Error(Cause::Unsupported, Text::tr("The file inside is itself encrypted.")));
        if (!extended || reason.cause() == Cause::Limit)
            throw withAdvice(reason,
                             Text::tr("An ASCON or Xoodyak envelope can hold it as it is."));
        conversion.outcome.notices
            << reason.message() + ' ' + Text::tr("It was put in an envelope, as it is.");
        return true;
    }
    if (isSigned && extended) {
        conversion.outcome.notices << Text::tr(
            "The file is signed, so it was put in an envelope, which keeps the signature valid.");
        return true;
    }
    if (isSigned && !protection.breakSignatures)
        throw Error(Cause::Signed,
                    Text::tr("The file is signed, and AES would break the signature. Choose ASCON "
                             "or Xoodyak, which keep it, or agree to lose it."));
    if (isSigned)
        noteLostSignature(conversion);
    if (input.repaired)
        noteRepair(conversion);
    return false;
}

/// Opens a new output as its user will: by a password, where it has one.
Unlocked reopen(const SourcePtr& output, const Protection& protection, const Secret& fileKey,
                Job& job) {
    const Input input = examine(output, job);
    Credentials credentials;
    credentials.password =
        protection.userPassword ? protection.userPassword : protection.ownerPassword;
    return credentials.password ? unlock(input, credentials, job)
                                : unlockWithKey(input, fileKey, job);
}

} // namespace

Conversion prepareEncryption(const SourcePtr& file, const Protection& protection,
                             const Credentials& credentials, Job& job) {
    Secret fileKey(FLC_FILE_KEY_BYTES);
    randombytes_buf(fileKey.data(), fileKey.size());
    const std::shared_ptr<Encryptor> encryptor =
        cipherInfo(protection.cipher).extended ? extended::makeEncryptor(protection, fileKey, job)
                                               : standard::makeEncryptor(protection);
    Conversion conversion;
    SourcePtr plain = file;
    Input input = examine(file, job);
    bool isSigned = input.inspection.hasSignature;
    if (input.encrypted()) {
        const Unlocked unlocked = takeEncryptionOff(input, credentials, conversion, job);
        if (unlocked.losesSignature && !protection.breakSignatures)
            throw Error(Cause::Signed,
                        Text::tr("The file was signed after it was encrypted, so changing its "
                                 "encryption would break the signature. Keep it as it is, or agree "
                                 "to lose the signature."));
        plain = unlocked.plain;
        input = examine(plain, job);
        isSigned = unlocked.envelope && input.inspection.hasSignature;
    }
    if (plain->size() > limit::plainFileSize)
        throw fileTooLarge();

    conversion.outcome.envelope = needsEnvelope(input, isSigned, protection, conversion);
    const std::shared_ptr<const Document> document =
        conversion.outcome.envelope ? nullptr : input.document;
    const Stopwatch planning(job.timings.parsing);
    conversion.plan =
        document ? planDocument(document, encryptor, job) : envelope::plan(plain, encryptor);
    conversion.matches = [&protection, fileKey, plain, document](const SourcePtr& output, Job& on) {
        const Unlocked back = reopen(output, protection, fileKey, on);
        return document ? sameContents(*document, *loadRewritten(back.plain, on), on)
                        : sameBytes(*plain, *back.plain, on);
    };
    return conversion;
}

Conversion prepareDecryption(const SourcePtr& file, const Credentials& credentials, Job& job) {
    Conversion conversion;
    const Unlocked unlocked = takeEncryptionOff(examine(file, job), credentials, conversion, job);
    conversion.outcome.envelope = unlocked.envelope;
    conversion.plan = unlocked.plain;
    conversion.matches = [plain = unlocked.plain](const SourcePtr& output, Job& on) {
        return sameBytes(*plain, *output, on);
    };
    return conversion;
}

} // namespace featherlock
