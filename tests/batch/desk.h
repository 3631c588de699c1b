#pragma once

#include "support/draft.h"
#include "support/files.h"

#include <featherlock/batch.h>
#include <featherlock/paths.h>

#include <QDir>
#include <QDirIterator>

using namespace featherlock;

/// A folder, and a batch of its files that runs on four threads at the least hashing cost.
struct BatchDesk : Scratch {
    using State = BatchItem::State;

    std::vector<BatchItem> items;
    BatchOrder order;
    BatchListener listener;
    Control control;
    std::vector<Question> asked;

    BatchDesk() {
        order.protection.kdfMemoryMib = 8;
        order.protection.userPassword = Password(u"user");
        order.makeOutputFolder = true;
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
        listener.questions = {NameTaken,         Signed,         NeedsEnvelope, Locked, Restricted,
                              OnlyOthersCanOpen, PasswordUnsaved};
        listener.ask = [=, this](const Question& question) {
            asked.push_back(question);
            return asked.size() > 20 ? Answer() : Answer{kind, credentials};
        };
    }

    BatchSummary run(Verb verb = Verb::Encrypt) {
        return runBatch(verb, items, order, listener, control);
    }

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
        QByteArray plain;
        decryptBytes(readFile(path(name)), plain, credentials);
        return plain;
    }

    QByteArray sealed(const QByteArray& plain, const QString& password) const {
        Protection protection = order.protection;
        protection.userPassword = Password(password);
        QByteArray bytes;
        encryptBytes(plain, bytes, protection);
        return bytes;
    }
};
