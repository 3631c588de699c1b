#include "base/safe_text.h"

namespace featherlock {

QString oneLine(const QString& text) {
    QString line = text.simplified();
    for (QChar& c : line) {
        if (c.category() == QChar::Other_Control)
            c = u'?';
    }
    return line;
}

QString printable(std::string_view bytes) {
    constexpr std::size_t maximum = 120;
    QString text;
    for (const char byte : bytes.substr(0, maximum))
        text += QLatin1Char(byte >= ' ' && byte <= '~' ? byte : '?');
    return text;
}

} // namespace featherlock
