#include "keys/password_forms.h"

#include "base/byte_order_mark.h"
#include "base/faults.h"
#include "io/secret_file.h"
#include "keys/code_pages.h"
#include "syntax/text_string.h"

#include <QRegularExpression>

#include <idn-free.h>
#include <sodium.h>
#include <stringprep.h>

#include <algorithm>

namespace featherlock {
namespace {

/// Such a password is the same in every form, so it need not pass through another library's memory.
bool isPrintableAscii(const Password& password) {
    const std::string_view bytes = password.utf8().view();
    return std::all_of(bytes.begin(), bytes.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

std::optional<Secret> byteForEachCharacter(const Password& password, int (*codeOf)(char16_t)) {
    if (isPrintableAscii(password))
        return password.utf8();
    // Decoding takes off one byte order mark, which must not be the password's own.
    const Secret utf8 = nfcNormalized(password);
    if (encodingFromByteOrderMark(utf8.view()))
        return {};
    const SecretText text(utf8.view());
    Secret bytes(static_cast<std::size_t>(text.view().size()));
    std::uint8_t* out = bytes.data();
    for (const QChar character : text.view()) {
        const int code = codeOf(character.unicode());
        if (code == noCode)
            return {};
        *out++ = static_cast<std::uint8_t>(code);
    }
    return bytes;
}

/// iconv knows most of Windows' code pages as "CP" and a number alone, and a few others by one
/// name of several.
QByteArray usualName(const QString& name) {
    static const QRegularExpression numbered("^(?:windows|win|ms|cp)?[-_ ]?(\\d{3,4})$");
    const QString usual = name.trimmed().toLower();
    if (const QRegularExpressionMatch match = numbered.match(usual); match.hasMatch())
        return "CP" + match.captured(1).toUtf8();
    if (usual == u"macroman" || usual == u"mac-roman")
        return "MACINTOSH";
    return usual == u"ks_c_5601-1987" ? "CP949" : usual.toUtf8();
}

std::optional<Secret> recoded(Secret text, const QString& name, Recoding way) {
    const QByteArray usual = usualName(name);
    // After a slash come iconv's options to drop characters or to put others in their place.
    if (usual.isEmpty() || usual.contains('/') || !isCodePage(usual))
        throw Error({Code::UnknownEncoding, {name}});
    return recodedBySystem(std::move(text), usual, way);
}

} // namespace

Secret nfcNormalized(const Password& password) {
    if (isPrintableAscii(password))
        return password.utf8();
    const std::string_view bytes = password.utf8().view();
    QString typed = QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QString normal = typed.normalized(QString::NormalizationForm_C);
    const Password result(normal);
    wipe(typed);
    wipe(normal);
    return result.utf8();
}

std::optional<Secret> saslPrepared(const Password& password) {
    if (isPrintableAscii(password))
        return password.utf8();
    const Secret& typed = password.utf8();
    if (typed.view().find('\0') != std::string_view::npos)
        return {};
    Secret terminated(typed.size() + 1);
    std::copy_n(typed.data(), typed.size(), terminated.data());
    // By name: given the table `stringprep_saslprep` itself, the Windows build hangs.
    char* text = nullptr;
    if (stringprep_profile(terminated.view().data(), &text, "SASLprep", {}) != STRINGPREP_OK)
        return {};
    Secret prepared{std::string_view(text)};
    sodium_memzero(text, prepared.size());
    idn_free(text);
    return prepared;
}

std::optional<Secret> pdfDocEncoded(const Password& password) {
    return byteForEachCharacter(password, pdfDocCode);
}

std::optional<Secret> latin1Encoded(const Password& password) {
    return byteForEachCharacter(password, [](char16_t c) { return c <= 0xFF ? int{c} : noCode; });
}

std::optional<Secret> inCodePage(const Password& password, const QString& name) {
    return recoded(nfcNormalized(password), name, Recoding::FromUtf8);
}

std::optional<Secret> fromCodePage(std::string_view bytes, const QString& name) {
    return recoded(Secret(bytes), name, Recoding::ToUtf8);
}

bool isAscii(const Password& password) {
    const std::string_view bytes = password.utf8().view();
    return std::all_of(bytes.begin(), bytes.end(), [](char c) { return (c & 0x80) == 0; });
}

} // namespace featherlock
