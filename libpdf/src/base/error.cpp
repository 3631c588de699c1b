#include "featherlock/error.h"

#include "base/faults.h"

#include <algorithm>

namespace featherlock {
namespace {

struct CauseRow {
    Cause cause;
    const char* name;
    int exitStatus;
};

constexpr CauseRow causeTable[] = {
    {Cause::System, "system", 1},
    {Cause::OutOfMemory, "out-of-memory", 1},
    {Cause::OutputExists, "output-exists", 1},
    {Cause::Cancelled, "cancelled", 1},
    {Cause::Usage, "usage", 2},
    {Cause::PasswordNeeded, "password-needed", 3},
    {Cause::WrongPassword, "wrong-password", 3},
    {Cause::NotPermitted, "not-permitted", 3},
    {Cause::Damaged, "damaged", 4},
    {Cause::NotPdf, "not-pdf", 5},
    {Cause::NotEncrypted, "not-encrypted", 5},
    {Cause::Signed, "signed", 5},
    {Cause::Unsupported, "unsupported", 5},
    {Cause::Limit, "limit", 5},
};

const CauseRow& causeRow(Cause cause) {
    return *std::ranges::find(causeTable, cause, &CauseRow::cause);
}

} // namespace

Error::Error(Findings findings)
    : cause_(findings.front().traits().cause), findings_(std::move(findings)) {
    QStringList sentences;
    const auto nextStep = [](const Finding& finding) { return codeInfo(finding.code).nextStep; };
    for (auto finding = findings_.begin(); finding != findings_.end(); ++finding) {
        sentences << finding->text();
        // Neighbours that share a next step have it once.
        const bool shared =
            finding + 1 != findings_.end() && nextStep(finding[1]) == nextStep(*finding);
        if (nextStep(*finding) && nextStep(findings_.front()) && !shared)
            sentences << Text::tr(nextStep(*finding));
    }
    message_ = sentences.join(u' ').toUtf8();
}

const char* Error::code() const {
    const char* name = findings_.empty() ? nullptr : findings_.front().name();
    return name ? name : causeRow(cause_).name;
}

Findings Error::hazards() const {
    const auto isNotice = [](const Finding& one) { return one.traits().hazard == Hazard::None; };
    return {findings_.begin(), std::ranges::find_if(findings_, isNotice)};
}

int Error::exitStatus() const {
    return causeRow(cause_).exitStatus;
}

Error Error::withCause(Cause cause) const {
    Error error = *this;
    error.cause_ = cause;
    return error;
}

Error Error::within(Finding place) const {
    place.arguments << message();
    Error error(cause_, place.text());
    error.findings_ << place << findings_;
    return error;
}

Error Error::offeringEnvelope() const {
    Error offer = *this;
    offer.envelopeHelps_ = true;
    offer.message_ += ' ' + Text::tr("An ASCON or Xoodyak envelope can hold it as it is.").toUtf8();
    return offer;
}

} // namespace featherlock
