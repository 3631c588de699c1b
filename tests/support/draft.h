#pragma once

#include <QByteArrayList>

/// Objects as they are spelled, and the file with a cross-reference table that holds them.
class SpelledObjects {
public:
    /// Returns a reference to the new object.
    QByteArray add(const QByteArray& value);
    QByteArray addStream(const QByteArray& data, const QByteArray& entries = {});

protected:
    /// Object 1 is the catalog.
    QByteArray asFile(const QByteArray& trailerEntries) const;

    QByteArrayList objects_;
};

/// A PDF of one empty page.
class Draft : public SpelledObjects {
public:
    Draft();

    /// The catalog lists every added object under /Extra.
    QByteArray finish(const QByteArray& trailerEntries = {});

    /// A document whose one stream holds `data`.
    static QByteArray holding(const QByteArray& data);
};

/// Bytes that depend only on their number and the seed.
QByteArray noise(qsizetype size, quint32 seed = 1);
