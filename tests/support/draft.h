#pragma once

#include <QByteArrayList>

/// Writes a PDF of one page from objects as they are spelled, with a cross-reference table.
class Draft {
public:
    /// Returns a reference to the new object.
    QByteArray add(const QByteArray& value);
    QByteArray addStream(const QByteArray& data, const QByteArray& entries = {});
    /// The catalog lists every added object under /Extra.
    QByteArray finish(const QByteArray& trailerEntries = {}) const;

    /// A document whose one stream holds `data`.
    static QByteArray holding(const QByteArray& data);

private:
    QByteArrayList objects_;
    QByteArray references_;
};

/// Bytes that depend only on their number and the seed.
QByteArray noise(qsizetype size, quint32 seed = 1);
