#include "handlers/standard/anomalies.h"

#include "base/faults.h"

namespace featherlock::standard {

Findings Anomalies::judge(KeyTrust key, bool attachmentsAlone) const {
    const std::uint64_t sound = count(Found::Ciphertext) + count(Found::StrayBytes);
    const std::uint64_t unsound =
        count(Found::Unpadded) + count(Found::CutShort) + count(Found::BadTag);
    const std::uint64_t clear =
        count(Found::ClearString) + count(Found::ClearStream) + count(Found::ClearMetadata);
    if (key.secret && clear != 0 && sound + unsound == 0)
        refuseAsUnprotected();
    if (!key.checked && unsound > sound)
        throw Error(Code::FileKeyDoesNotFit);

    Findings findings;
    const auto report = [&](Found found, Code code) {
        if (count(found) != 0)
            findings << code;
    };
    report(Found::BadTag, Code::TagMismatch);
    if (attachmentsAlone && sound + unsound != 0) {
        findings << Code::AttachmentsOnly;
    } else {
        report(Found::ClearStream, Code::StreamsInClear);
        report(Found::ClearString, Code::StringsInClear);
    }
    report(Found::StrayBytes, Code::StreamsOverlong);
    report(Found::IvAlone, Code::IvAlone);
    report(Found::Unpadded, Code::Unpadded);
    report(Found::CutShort, Code::StreamsCutShort);
    report(Found::KeyGuessed, Code::KeyLengthIrregular);
    return findings;
}

void refuseAsUnprotected() {
    throw Error(Code::NothingEncrypted);
}

} // namespace featherlock::standard
