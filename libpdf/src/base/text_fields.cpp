#include "base/text_fields.h"

#include <QRegularExpression>

namespace featherlock {

QString fieldKey(const QString& heading) {
    return heading.simplified().normalized(QString::NormalizationForm_C).toLower();
}

QString replaceFields(const QString& text, const std::function<QString(const QString&)>& value) {
    static const QRegularExpression field(R"(\{([^{}\n]+)\})");
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(text)) {
        filled += text.sliced(copied, match.capturedStart() - copied) + value(match.captured(1));
        copied = match.capturedEnd();
    }
    return filled + text.sliced(copied);
}

} // namespace featherlock
