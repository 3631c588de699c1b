/// Whole files, read and saved. Each function throws `Error`.
#pragma once

#include "featherlock/error.h"

#include <QStringList>

#include <memory>

namespace featherlock {

/// Saves bytes that are no secret, atomically.
FEATHERLOCK_API void saveFile(const QString& path, const QByteArray& bytes, bool replace);

/// The bytes of a regular file. One of more than `maximum` is refused unread, with `Cause::Limit`.
FEATHERLOCK_API QByteArray readFile(const QString& path, qint64 maximum);

class OpenDocument;
class OutputFile;

/// A new file for plain text. It is its owner's alone from the start, and appears whole under its
/// name at `commit`, or not at all.
class FEATHERLOCK_API PrivateFile {
public:
    PrivateFile(const QString& path, bool replace);
    /// For what is taken out of `source`. If that file is marked as downloaded, so is this one.
    PrivateFile(const QString& path, bool replace, const OpenDocument& source);
    ~PrivateFile();

    /// Appends.
    void write(const QByteArray& bytes);
    /// Instead of `write`, for code of this process that must open a name itself, as QPrinter does.
    /// On Windows a kill then leaves the draft for the next run in that folder to remove.
    QString draftPath() const;
    void commit();

private:
    std::unique_ptr<OutputFile> file_;
    quint64 size_ = 0;
};

} // namespace featherlock
