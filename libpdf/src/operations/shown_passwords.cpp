#include "operations/shown_passwords.h"

#include "featherlock/error.h"

namespace featherlock {
namespace {

/// A short password counts only as a word or number of its own: "12" is not shown by "2012".
bool showsPassword(const QByteArray& text, std::string_view password) {
    constexpr std::size_t longEnough = 8;
    const auto kindOf = [](char byte) {
        const QChar character = QLatin1Char(byte);
        return character.isDigit() ? 1 : character.isLetter() || character > u'\x7F' ? 2 : 0;
    };
    const auto joined = [&](char a, char b) { return kindOf(a) != 0 && kindOf(a) == kindOf(b); };
    const qsizetype size = std::ssize(password);
    for (qsizetype at = 0; size > 0 && at + size <= text.size(); ++at) {
        if (qstrnicmp(text.constData() + at, size, password.data(), size) != 0)
            continue;
        const bool inside =
            (at > 0 && joined(text[at - 1], text[at])) ||
            (at + size < text.size() && joined(text[at + size - 1], text[at + size]));
        if (!inside || password.size() >= longEnough)
            return true;
    }
    return false;
}

} // namespace

void requireNoPasswordIn(const QString& text, const std::vector<Password>& passwords) {
    const QByteArray bothForms = (text.normalized(QString::NormalizationForm_C) + u'\n' +
                                  text.normalized(QString::NormalizationForm_D))
                                     .toUtf8();
    for (const Password& password : passwords) {
        if (showsPassword(bothForms, password.utf8().view()))
            throw Error(Code::MailHoldsPassword);
    }
}

} // namespace featherlock
