#pragma once

#include "support/files.h"
#include "support/messages.h"

#include <QJsonObject>
#include <QProcess>

using featherlock::Code;
using featherlock::Finding;

struct Ran {
    int status;
    QString out;
    QString errors;

    /// What --json has printed, a line for each file.
    QList<QJsonObject> lines() const;
    /// The codes of all files' findings.
    QStringList codes() const;
    /// Whether its standard error has the sentence of this finding.
    bool reports(const Finding& finding) const { return says(errors, finding); }
    /// That of the first file.
    QString errorCode() const { return lines().at(0)["errorCode"].toString(); }
};

/// A folder with in.pdf and the password files `user`, `owner` and `wrong`, in which programs run.
class Shell : public Scratch {
public:
    Shell();

    /// Runs featherlock. The line is split at spaces, as a shell would.
    Ran run(const QString& line, const QByteArray& input = {}) const;
    Ran runProgram(const QString& program, const QStringList& arguments,
                   const QByteArray& input = {}) const;
    /// Runs a line of sh, in which $F is featherlock.
    Ran script(const QString& line) const;
    /// Encrypts under `user` at the least cost.
    Ran encrypt(const QString& line) const;
    void start(QProcess& process, const QString& program, const QStringList& arguments) const;
    /// The PDFs and whatever else has appeared.
    QString documents() const;

    /// Runs in each new process, before the program.
    std::function<void()> prepare;
};
