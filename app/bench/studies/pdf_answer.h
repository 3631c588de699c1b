/// The PDF study's result in plain words.
#pragma once

#include "bench/report.h"
#include "featherlock/protection.h"

#include <span>

namespace featherlock::bench {

/// One cipher on one document, in milliseconds.
struct PdfTimes {
    Cipher cipher;
    Estimate encrypting; ///< In the cipher alone.
    Estimate decrypting; ///< In the cipher alone.
    Estimate wholeJob;   ///< Of encrypting, at the default cost of password hashing.
    Estimate hashing;    ///< Its part of `wholeJob`.
};

/// `times` has at least one AES and one other cipher. `document` is as in "On `document`, …".
Answer pdfAnswer(std::span<const PdfTimes> times, const QString& document);

} // namespace featherlock::bench
