#pragma once

#include "shell.h"

#ifdef ODD_DISK

/// A run of featherlock with preload/odd_disk.cpp, which explains the `words`. It has paused or
/// ended by the time that it is constructed. Its store of keys is the folder `keys`.
class OddDiskRun {
public:
    OddDiskRun(const Shell& shell, const QString& words, const QString& line) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", ODD_DISK);
        environment.insert("ODD_DISK", words);
        environment.insert("FEATHERLOCK_KEYS", shell.path("keys"));
        environment.insert("ASAN_OPTIONS",
                           environment.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
        process_.setProcessEnvironment(environment);
        process_.setReadChannel(QProcess::StandardError);
        shell.start(process_, FEATHERLOCK_PROGRAM, QProcess::splitCommand(line));
        while (!paused() && process_.waitForReadyRead(-1))
            errors_ += process_.readAll();
    }

    bool paused() const { return errors_.contains("paused\n"); }

    /// Lets it go on, and returns its exit status.
    int finish() {
        process_.closeWriteChannel();
        process_.waitForFinished(-1);
        UNSCOPED_INFO((errors_ + process_.readAll()).toStdString());
        REQUIRE(process_.exitStatus() == QProcess::NormalExit);
        return process_.exitCode();
    }

    void kill() {
        process_.kill();
        REQUIRE(process_.waitForFinished(-1));
    }

private:
    QProcess process_;
    QByteArray errors_;
};

#endif
