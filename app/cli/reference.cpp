#include "reference.h"

#include "arguments.h"

#include <QSet>

#include <array>

namespace featherlock::cli {
namespace {

QString troffText(QString text) {
    return text.replace(u'\\', "\\e").replace(u'-', "\\-");
}

/// Indented lines stay as they are, and the others are filled.
QString troffParagraphs(const QString& text) {
    QString result;
    for (const QString& line : troffText(text).split(u'\n')) {
        if (line.isEmpty())
            result += ".PP\n";
        else if (line.startsWith(u' '))
            result += ".EX\n" + line + "\n.EE\n";
        else
            result += "\\&" + line + '\n';
    }
    return result;
}

QString troffFlag(const QString& flag) {
    return "\\%\\fB" + troffText(flag) + "\\fR";
}

QString troffEntry(const Option& option) {
    QStringList flags;
    for (const QString& flag : option.flags())
        flags << troffFlag(flag);
    const QString value =
        option.value.name.isEmpty() ? QString() : " \\fI" + troffText(option.value.name) + "\\fR";
    return ".TP\n" + flags.join(", ") + value + '\n' + troffParagraphs(option.help);
}

QString completionLine(const Command& command, const QString& flag, const OptionValue& value) {
    constexpr std::array kinds{"none", "text", "file", "one", "some"};
    const char* kind = kinds.at(static_cast<std::size_t>(value.kind));
    return (QStringList{command.name, flag, kind} + value.words).join(u' ') + '\n';
}

} // namespace

QString commandsForManual(const QList<Command>& commands) {
    QString page;
    QSet<QString> described;
    for (const Command& command : commands) {
        page +=
            ".SS " + troffText(command.synopsis()) + '\n' + troffParagraphs(command.description);
        QStringList repeated;
        for (const Option& option : command.options) {
            if (option.help.isEmpty())
                continue;
            const QString entry = troffEntry(option);
            if (described.contains(entry))
                repeated << troffFlag(option.flags().last());
            else
                page += entry;
            described << entry;
        }
        if (!repeated.isEmpty())
            page += ".PP\n" +
                    Say::tr("It takes these options, which are described above: %1.")
                        .arg(repeated.join(", ")) +
                    '\n';
    }
    return page;
}

QString commandsForCompletion(const QList<Command>& commands) {
    QString table;
    for (const Command& command : commands) {
        table += completionLine(command, "operand",
                                command.actions.isEmpty() ? fileValue({}, {"pdf", "html"})
                                                          : oneOf(command.actions));
        for (const Option& option : command.options + Options{helpOption()}) {
            if (option.help.isEmpty())
                continue;
            for (const QString& flag : option.flags())
                table += completionLine(command, flag, option.value);
        }
    }
    return table;
}

} // namespace featherlock::cli
