/// libqpdf as an independent judge, and as another program that writes PDFs.
#pragma once

#include <QByteArray>

/// Every value and stream that the catalog and /Info lead to, in a form that is the same however
/// the file numbers, spells and stores them. Stream data appears as a digest.
QByteArray contentsByQpdf(const QByteArray& pdf, const QByteArray& password = {});
/// The same, and also the same whether a value that is used once is direct or an object of its own.
QByteArray valuesByQpdf(const QByteArray& pdf, const QByteArray& password = {});
/// Whether libqpdf reads all of the file with no warning.
bool isWellFormed(const QByteArray& pdf, const QByteArray& password = {});
/// Saved again with object streams, and with every stream compressed.
QByteArray packedByQpdf(const QByteArray& pdf, bool compressAll = false);
/// The owner password is "owner", and printing is denied.
QByteArray encryptedByQpdf(const QByteArray& pdf, int revision, bool aes, bool hidesMetadata,
                           const char* user);
/// The decoded data of one stream.
QByteArray decodedByQpdf(const QByteArray& pdf, int number);
