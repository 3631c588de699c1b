#include "flow/admission.h"

#include "base/faults.h"

namespace featherlock {
namespace {

Error withAdvice(const Error& error, const QString& advice) {
    return {error.cause(), error.message() + ' ' + advice};
}

} // namespace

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

} // namespace featherlock
