/// The bytes that each handler makes of a password. Nothing is returned where it cannot hold one.
#pragma once

#include "featherlock/password.h"

#include <optional>

namespace featherlock {

/// Unicode NFC as UTF-8, for the extended handler.
Secret nfcNormalized(const Password& password);
/// RFC 4013, for AES-256.
std::optional<Secret> saslPrepared(const Password& password);
/// PDFDocEncoding, for AES-128.
std::optional<Secret> pdfDocEncoded(const Password& password);
std::optional<Secret> latin1Encoded(const Password& password);
/// Throws `Cause::Usage` if the system does not know the code page.
std::optional<Secret> inCodePage(const Password& password, const QString& name);
/// Likewise the other way: text in that code page as UTF-8.
std::optional<Secret> fromCodePage(std::string_view bytes, const QString& name);

bool isAscii(const Password& password);

/// Whether this revision of the standard handler took the password in its computer's code page.
inline bool dependsOnCodePage(const Password& password, int revision) {
    return revision <= 4 && !isAscii(password);
}

} // namespace featherlock
