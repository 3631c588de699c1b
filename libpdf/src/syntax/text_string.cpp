#include "syntax/text_string.h"

#include "base/byte_order_mark.h"

#include "syntax/value.h"

#include <QStringConverter>

#include <algorithm>
#include <array>

namespace featherlock {

/// ISO 32000-2, table D.2. Outside these two runs it is Latin-1, less a few codes.
int pdfDocCode(char16_t character) {
    constexpr std::u16string_view from18 = u"\u02D8\u02C7\u02C6\u02D9\u02DD\u02DB\u02DA\u02DC";
    constexpr std::u16string_view from80 =
        u"\u2022\u2020\u2021\u2026\u2014\u2013\u0192\u2044\u2039\u203A\u2212\u2030\u201E\u201C"
        u"\u201D\u2018\u2019\u201A\u2122\uFB01\uFB02\u0141\u0152\u0160\u0178\u017D\u0131\u0142"
        u"\u0153\u0161\u017E";
    if (const std::size_t at = from18.find(character); at != std::u16string_view::npos)
        return 0x18 + static_cast<int>(at);
    if (const std::size_t at = from80.find(character); at != std::u16string_view::npos)
        return 0x80 + static_cast<int>(at);
    if (character == u'\u20AC')
        return 0xA0;
    const bool asLatin1 = character < 0x18 || (character >= 0x20 && character < 0x7F) ||
                          (character > 0xA0 && character <= 0xFF && character != 0xAD);
    return asLatin1 ? int{character} : noCode;
}

std::string utf16BigEndian(const QString& text) {
    return QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(text)).toStdString();
}

QString decodeText(std::string_view bytes) {
    static const std::array<char16_t, 256> characters = [] {
        std::array<char16_t, 256> table{};
        table.fill(QChar::ReplacementCharacter);
        for (char16_t character = 0; character <= u'\uFB02'; ++character) {
            if (const int code = pdfDocCode(character); code != noCode)
                table[static_cast<std::size_t>(code)] = character;
        }
        return table;
    }();
    const QByteArrayView view(bytes.data(), std::ssize(bytes));
    QString text;
    if (const auto encoding = encodingFromByteOrderMark(bytes)) {
        text = QStringDecoder(*encoding)(view);
    } else {
        for (const char byte : bytes)
            text += QChar(characters[static_cast<unsigned char>(byte)]);
    }
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

std::string serializeText(const QString& text) {
    const QString lines = QString(text).replace(u'\n', u'\r');
    const bool ascii = std::ranges::all_of(lines, [](QChar character) {
        return character.unicode() < 0x80 && pdfDocCode(character.unicode()) != noCode;
    });
    return hexString(ascii ? lines.toStdString() : "\xFE\xFF" + utf16BigEndian(lines));
}

std::string serializeName(std::string_view bytes) {
    return '/' +
           QByteArray(bytes.data(), std::ssize(bytes)).toPercentEncoding({}, {}, '#').toStdString();
}

} // namespace featherlock
