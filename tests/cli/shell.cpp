#include "shell.h"

#include <QJsonArray>
#include <QJsonDocument>

QList<QJsonObject> Ran::lines() const {
    REQUIRE(out.endsWith(u'\n'));
    QList<QJsonObject> objects;
    for (const QString& line : out.chopped(1).split(u'\n')) {
        const QJsonDocument document = QJsonDocument::fromJson(line.toUtf8());
        REQUIRE(document.isObject());
        objects << document.object();
    }
    return objects;
}

QStringList Ran::codes() const {
    QStringList found;
    for (const QJsonObject& line : lines())
        for (const auto& finding : line["findings"].toArray())
            found << finding.toObject().value("code").toString();
    return found;
}

Shell::Shell() {
    put("in.pdf", readFile(sourceFile("resources/sample.pdf")));
    for (const char* name : {"user", "owner", "wrong"})
        put(name, name + QByteArray(" secret\n"));
}

void Shell::start(QProcess& process, const QString& program, const QStringList& arguments) const {
    process.setWorkingDirectory(path());
    process.setChildProcessModifier(prepare);
    process.start(program, arguments);
    INFO(program.toStdString());
    REQUIRE(process.waitForStarted(-1));
}

Ran Shell::runProgram(const QString& program, const QStringList& arguments,
                      const QByteArray& input) const {
    QProcess process;
    start(process, program, arguments);
    process.write(input);
    process.closeWriteChannel();
    REQUIRE(process.waitForFinished(-1));
    REQUIRE(process.exitStatus() == QProcess::NormalExit);
    Ran ran{process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    UNSCOPED_INFO(ran.errors.toStdString());
    return ran;
}

Ran Shell::run(const QString& line, const QByteArray& input) const {
    return runProgram(FEATHERLOCK_PROGRAM, QProcess::splitCommand(line), input);
}

Ran Shell::script(const QString& line) const {
    // A path with spaces survives in a function.
    return runProgram(
        "sh", {"-c", "F=program; program() { \"$0\" \"$@\"; }; " + line, FEATHERLOCK_PROGRAM});
}

Ran Shell::encrypt(const QString& line) const {
    return run("encrypt --kdf-memory 8 --user-password-file user " + line);
}

QString Shell::documents() const {
    QStringList names = listing().split(u' ');
    for (const char* name : {"user", "owner", "wrong"})
        names.removeOne(name);
    return names.join(u' ');
}
