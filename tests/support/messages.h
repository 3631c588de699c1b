/// Finds a code's sentence in text that was printed for people.
#pragma once

#include <featherlock/findings.h>

#include <QRegularExpression>

/// In an argument, this matches any text.
inline const QString anyText = "ANYTEXT";

/// Whether `text` holds the finding's sentence. Arguments and a count that it lacks match anything.
inline bool says(const QString& text, featherlock::Finding finding) {

    finding.arguments += QStringList(9, anyText);
    const QString pattern = QRegularExpression::escape(finding.text().replace("%n", anyText));
    return text.contains(QRegularExpression(QString(pattern).replace(anyText, ".*")));
}
