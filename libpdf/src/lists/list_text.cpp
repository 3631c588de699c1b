#include "lists/list_text.h"

#include "base/byte_order_mark.h"
#include "featherlock/password_list.h"
#include "io/secret_file.h"
#include "io/system.h"
#include "keys/password_forms.h"
#include "lists/list_error.h"

#include <QScopeGuard>

#include <sodium.h>

namespace featherlock {
namespace {

QByteArray listBytes(const QString& path) {
    QFile file;
    if (const QString failure = system::openForReading(file, path); !failure.isEmpty())
        throw Error({Code::ListUnreadable, {failure}});
    QByteArray bytes = file.read(maxListBytes + 1);
    if (file.error() != QFile::NoError)
        throw Error({Code::ListUnreadable, {file.errorString()}});
    return bytes;
}

void checkListBytes(const QByteArray& bytes) {
    // .xlsx, .ods and .numbers are ZIP archives. .xls, and .xlsx with a password, are OLE files.
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw Error(Code::ListIsWorkbook);
    if (bytes.size() > maxListBytes)
        throw Error({Code::ListTooLarge, {QString::number(maxListBytes >> 20)}});
}

ListSource decodeList(QByteArray bytes, const QString& encoding) {
    const auto wipeBytes = qScopeGuard([&] { sodium_memzero(bytes.data(), bytes.size()); });
    checkListBytes(bytes);
    const std::string_view raw(bytes.constData(), bytes.size());
    bool fits = true;
    if (!encoding.isEmpty() && !encodingFromByteOrderMark(raw)) {
        std::optional<Secret> converted = fromCodePage(raw, encoding);
        // UTF-8 fits most code pages, and would give other passwords than its writer sees.
        fits =
            converted && (converted->view() == raw || !bytes.isValidUtf8() || bytes.contains('\0'));
        if (fits)
            return {std::move(*converted)};
    }
    const SecretText text(raw);
    return {Password(text.view()).utf8(),
            fits && !text.view().contains(QChar::ReplacementCharacter)};
}

} // namespace

ListSource readListSource(const QString& path, const QString& encoding) {
    return decodeList(listBytes(path), encoding);
}

ListSource readListSource(const ByteSource& file) {
    QByteArray bytes(static_cast<qsizetype>(std::min<std::uint64_t>(file.size(), maxListBytes + 1)),
                     0);
    file.read(0, {bytes.data(), static_cast<std::size_t>(bytes.size())});
    return decodeList(std::move(bytes), {});
}

} // namespace featherlock
