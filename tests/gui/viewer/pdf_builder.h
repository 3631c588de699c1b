#pragma once

#include "support/draft.h"

/// Makes small PDFs with just what a test is about. Pages are 400 by 500 points.
class PdfBuilder : public SpelledObjects {
public:
    /// The catalog and the page tree come first.
    PdfBuilder() { objects_.resize(2); }

    /// `entries` go into the page's dictionary.
    QByteArray addPage(const QByteArray& content, const QByteArray& entries = {});
    /// A file specification with embedded data.
    QByteArray addFile(const QByteArray& name, const QByteArray& data);
    QByteArray finish(const QByteArray& catalogEntries = {}, const QByteArray& info = {});

    /// Content that shows lines of 20-point Helvetica, 30 apart, from (50, 400) down.
    static QByteArray lines(const QByteArrayList& texts);

private:
    QByteArrayList pages_;
};
