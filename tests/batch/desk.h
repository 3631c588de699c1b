#pragma once

#include "support/draft.h"
#include "support/files.h"

#include <featherlock/batch.h>
#include <featherlock/operations.h>
#include <featherlock/paths.h>

#include <QDir>
#include <QDirIterator>

using namespace featherlock;

struct Counts {
    int done = 0, failed = 0, skipped = 0, cancelled = 0;
    bool operator==(const Counts&) const = default;
};

inline Counts countsOf(const BatchSummary& summary) {
    return {summary.done, summary.failed, summary.skipped, summary.cancelled};
}

/// A folder, and a batch of its files that runs on four threads at the least hashing cost.
struct BatchDesk : Scratch {
    using State = BatchItem::State;

    std::vector<BatchItem> items;
    Protection protection;
    BatchOptions options;
    BatchListener listener;
    Control control;
    std::vector<Question> asked;

    BatchDesk() {
        protection.kdfMemoryMib = 8;
        protection.userPassword = Password(u"user");
        options.makeOutputFolder = true;
        control.threads = 4;
    }

    /// A small PDF that no other name shares.
    static QByteArray documentFor(const QString& name) { return Draft::holding(name.toUtf8()); }

    QString make(const QString& name, const QByteArray& bytes = {}) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        return put(name, bytes.isEmpty() ? documentFor(name) : bytes);
    }

    void add(const QString& name, const QByteArray& bytes = {}) {
        items.push_back({make(name, bytes)});
    }

    QStringList takeFolders(Verb verb, const QStringList& names) {
        items.clear();
        QStringList remarks;
        for (const QString& name : names) {
            const FolderScan scan = scanFolder(path(name), verb);
            items.insert(items.end(), scan.items.begin(), scan.items.end());
            remarks << scan.remarks;
        }
        return remarks;
    }

    void answerWith(Answer::Kind kind, const std::shared_ptr<const Credentials>& credentials = {}) {
        using enum Question::Kind;
        listener.questions = {NameTaken, NeedsEnvelope, Locked, Restricted, Hazard};
        listener.ask = [=, this](const Question& question) {
            asked.push_back(question);
            return asked.size() > 20 ? Answer() : Answer{kind, credentials};
        };
    }

    BatchSummary run(Verb verb = Verb::Encrypt) {
        const std::array<Operation, 4> operations{Encrypt{protection}, Decrypt(), Verify(),
                                                  Change()};
        options.operation = operations.at(static_cast<std::size_t>(verb));
        return runBatch(items, options, listener, control);
    }

    void setInPlace(bool inPlace) {
        options.destination.kind = inPlace ? Destination::Kind::InPlace : Destination::Kind::Folder;
    }
    bool inPlace() const { return options.destination.isInPlace(); }

    /// Every file under a folder, sorted and joined by spaces.
    QString tree(const QString& folder = {}) const {
        QStringList names;
        for (QDirIterator next(path(folder), QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
             next.hasNext();)
            names << QDir(path(folder)).relativeFilePath(next.next());
        names.sort();
        return names.join(u' ');
    }

    static Credentials knowing(const QString& password) { return {Password(password), {}}; }

    QByteArray opened(const QString& name, const Credentials& credentials = knowing("user")) const {
        return featherlock::run({path(name), credentials}, Decrypt(), Destination::memory()).bytes;
    }

    QByteArray sealed(const QByteArray& plain, const QString& password) const {
        Protection own = protection;
        own.userPassword = Password(password);
        return featherlock::run({plain}, Encrypt{own}, Destination::memory()).bytes;
    }
};
