/// Text strings (ISO 32000-2, 7.9.2.2), and names.
#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace featherlock {

constexpr int noCode = -1;

/// A character's code in PDFDocEncoding, or `noCode`.
int pdfDocCode(char16_t character);

/// With no byte order mark.
std::string utf16BigEndian(const QString& text);

/// What a text string's bytes say. Every line ends in a line feed.
QString decodeText(std::string_view bytes);
/// A string that `decodeText` gives back.
std::string serializeText(const QString& text);
/// With its slash and escapes.
std::string serializeName(std::string_view bytes);

} // namespace featherlock
