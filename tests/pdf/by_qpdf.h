/// libqpdf as an independent judge, and as another program that writes PDFs.
#pragma once

#include <QByteArray>

#include <functional>

class QPDFWriter;

/// Every value and stream that the catalog and /Info lead to, in a form that is the same however
/// the file numbers, spells and stores them. Stream data appears as a digest.
QByteArray contentsByQpdf(const QByteArray& pdf, const QByteArray& password = {});
/// Whether libqpdf reads all of the file with no warning.
bool isWellFormed(const QByteArray& pdf, const QByteArray& password = {});
QByteArray savedByQpdf(const QByteArray& pdf, const std::function<void(QPDFWriter&)>& setUp);
