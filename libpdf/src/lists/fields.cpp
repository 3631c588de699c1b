#include "lists/fields.h"

#include "base/text_fields.h"
#include "io/path_parts.h"

#include <QRegularExpression>

namespace featherlock {
namespace {

bool hasField(const ListEntry& entry, const QString& name) {
    const QString key = fieldKey(name);
    return key == u"file" || (key == u"match" && !entry.match.isEmpty()) ||
           entry.fields.contains(key);
}

/// Fit to be a part of a file's name on any system.
QString asNamePart(const QString& text) {
    static const QRegularExpression unfit(R"([/\\:*?"<>|\p{Cc}\p{Cf}]|^[.-]|\.$)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longest = 60;
    QString part = text.simplified().normalized(QString::NormalizationForm_C).left(longest);
    if (!part.isEmpty() && part.back().isHighSurrogate())
        part.chop(1);
    return part.replace(unfit, "_").replace(device, "\\1_");
}

} // namespace

QString fieldOf(const ListEntry& entry, const QString& name) {
    if (!hasField(entry, name))
        throw Error({Code::NoSuchListField, {name}});
    const QString key = fieldKey(name);
    if (key == u"file") {
        QString file = nameOf(entry.input);
        for (const QLatin1String ending : {QLatin1String(".pdf"), QLatin1String(".encrypted")})
            file.chop(file.endsWith(ending, Qt::CaseInsensitive) ? ending.size() : 0);
        return file;
    }
    QString value = key == u"match" ? entry.match : entry.fields[key];
    if (value.contains(QChar::ReplacementCharacter))
        throw Error({Code::CellUnusable, {name}});
    return value;
}

QString ListEntry::filledIn(const QString& text) const {
    return replaceFields(text, [&](const QString& name) { return fieldOf(*this, name); });
}

QString outputNameOf(const ListEntry& entry, const QString& pattern) {
    QString name = entry.output.isEmpty() ? pattern : entry.output;
    if (name.isEmpty() && entry.pages.isEmpty())
        return {};
    if (name.isEmpty() && entry.match.isEmpty())
        return fieldOf(entry, "file") + "_p" + asNamePart(entry.pages).remove(u' ') +
               ".encrypted.pdf";
    if (name.isEmpty())
        name = "{file}_{match}.encrypted.pdf";
    if (entry.output.isEmpty() && !name.endsWith(".pdf", Qt::CaseInsensitive))
        name += ".pdf";
    return replaceFields(name, [&](const QString& field) -> QString {
        // A list of files may name an output that has braces.
        if (!entry.standing && !entry.output.isEmpty() && !hasField(entry, field))
            return u'{' + field + u'}';
        const QString value = fieldOf(entry, field);
        if (value.isEmpty())
            throw Error({Code::FieldEmpty, {field}});
        return fieldKey(field) == u"file" ? value : asNamePart(value);
    });
}

} // namespace featherlock
