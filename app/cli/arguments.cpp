#include "arguments.h"

namespace featherlock::cli {

Error usageError(const QString& text) {
    return {Cause::Usage, text};
}

Arguments::Arguments(QString synopsis, const QString& description)
    : synopsis_(std::move(synopsis)) {
    parser_.setApplicationDescription(description);
    parser_.addOption({{"h", "help"}, Say::tr("Show this help.")});
}

void Arguments::add(const QList<QCommandLineOption>& options) {
    parser_.addOptions(options);
    for (const QCommandLineOption& option : options) {
        if (const QString name = option.names().last();
            name.endsWith("-file") || name == "identity")
            secretOptions_ << name;
    }
}

bool Arguments::parse(const QStringList& arguments) {
    if (!parser_.parse(QStringList("featherlock") + arguments))
        throw usageError(Say::tr("%1 See \"featherlock %2 --help\".")
                             .arg(parser_.errorText(), synopsis_.section(' ', 0, 0)));
    if (has("help")) {
        printPage(Say::tr("Usage: featherlock %1\n%2")
                      .arg(synopsis_, parser_.helpText().section('\n', 1)));
        return false;
    }
    if (secretFiles().count("-") > 1)
        throw usageError(Say::tr("Only one password or key can come from standard input. Give the "
                                 "others in files."));
    return true;
}

QString Arguments::value(const char* option) const {
    const QStringList given = values(option);
    if (has(option) && (given.size() != 1 || given[0].isEmpty()))
        throw usageError(Say::tr("--%1 takes one value.").arg(option));
    return given.value(0);
}

int Arguments::number(const char* option, int otherwise) const {
    bool valid = true;
    const int given = has(option) ? value(option).toInt(&valid) : otherwise;
    if (!valid || given < 0)
        throw usageError(Say::tr("--%1 takes a whole number.").arg(option));
    return given;
}

QStringList Arguments::secretFiles() const {
    QStringList paths;
    for (const QString& option : secretOptions_)
        paths << parser_.values(option);
    return paths;
}

QStringList Arguments::files(qsizetype least, qsizetype most) const {
    const QStringList given = parser_.positionalArguments();
    if (given.size() < least || given.size() > most)
        throw usageError((given.size() < least ? Say::tr("Name a file. Usage: featherlock %1")
                                               : Say::tr("Too many files. Usage: featherlock %1"))
                             .arg(synopsis_));
    return given;
}

QCommandLineOption forceOption() {
    return {{"f", "force"}, Say::tr("Replace an existing output, atomically.")};
}

} // namespace featherlock::cli
