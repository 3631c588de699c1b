#pragma once

#include "commands.h"
#include "terminal.h"

#include <QCommandLineParser>

namespace featherlock::cli {

Error usageError(const QString& text);

/// One command's options and files.
class Arguments {
public:
    explicit Arguments(const Command& command);

    /// False if help was asked for, and has been printed. Throws a usage error.
    bool parse(const QStringList& arguments);

    /// False also for an option that the command does not take.
    bool has(const char* option) const;
    /// Empty if the option was not given. Giving it twice, or empty, is a usage error.
    QString value(const char* option) const;
    QStringList values(const char* option) const;
    int number(const char* option, int otherwise) const;
    /// The password, key and certificate files that options name. "-" is standard input.
    QStringList secretFiles() const;
    /// Throws a usage error unless there are from `minimum` to `maximum`.
    QStringList files(qsizetype minimum, qsizetype maximum = INT_MAX) const;
    /// The same for a command that takes other words, in which `*` and `?` are no wildcards.
    QStringList words(qsizetype minimum, qsizetype maximum = INT_MAX) const;

private:
    QStringList counted(const QStringList& given, qsizetype minimum, qsizetype maximum) const;

    QString synopsis_;
    QCommandLineParser parser_;
    QStringList options_;
    QStringList files_;
};

Option helpOption();
Option forceOption();

} // namespace featherlock::cli
