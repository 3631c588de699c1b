/// An option as the parser, the help, the manual page and the shell completion all know it.
#pragma once

#include <QStringList>

namespace featherlock::cli {

/// What follows an option.
struct OptionValue {
    enum class Kind { None, Text, File, OneOf, SomeOf };

    Kind kind = Kind::None;
    QString name = {};
    /// The choices or, for a file, its usual endings.
    QStringList words = {};
};

inline OptionValue textValue(const QString& name) {
    return {OptionValue::Kind::Text, name};
}

inline OptionValue fileValue(const QString& name, const QStringList& endings = {}) {
    return {OptionValue::Kind::File, name, endings};
}

inline OptionValue oneOf(const QStringList& choices) {
    return {OptionValue::Kind::OneOf, "NAME", choices};
}

/// Several, with commas between them.
inline OptionValue someOf(const QStringList& choices) {
    return {OptionValue::Kind::SomeOf, "A,B", choices};
}

/// The names in one of the library's tables.
template <class Table>
QStringList namesIn(const Table& table) {
    QStringList names;
    for (const auto& row : table)
        names << QLatin1String(row.name);
    return names;
}

struct Option {
    Option(const char* name, QString text, OptionValue takes = {})
        : Option(QStringList{name}, std::move(text), std::move(takes)) {}
    Option(QStringList spellings, QString text, OptionValue takes = {})
        : names(std::move(spellings)), help(std::move(text)), value(std::move(takes)) {}

    /// "-o" and "--output".
    QStringList flags() const {
        QStringList all;
        for (const QString& name : names)
            all << (name.size() == 1 ? "-" : "--") + name;
        return all;
    }

    QStringList names; ///< The long one last.
    QString help;      ///< Empty for one that only the program itself uses.
    OptionValue value;
};

using Options = QList<Option>;

} // namespace featherlock::cli
