#pragma once

#include "viewer/model/text_source.h"

#include <featherlock/open_document.h>

#include <mutex>

namespace featherlock::gui {

/// An opened file, as any thread may use it.
class ViewedFile {
public:
    /// Blocks while the first pages are found. Throws `Error`.
    ViewedFile(QString path, OpenDocument file);

    const QString& path() const { return path_; }
    const OpenDocument& file() const { return file_; }
    bool hasForm() const { return hasForm_; }
    TextSource& texts() { return texts_; }
    /// Exact for the first pages, and a guess for the rest.
    const QList<QSizeF>& roughPageSizes() const { return roughPageSizes_; }

    /// Whether an extractor serves later work too. Poppler never frees what it has parsed.
    enum class Reuse { Keep, Discard };
    /// Lends `work` an extractor that no other thread is using. `work` may run twice. Poppler takes
    /// a failed read for the end of the data, so that failure is thrown here.
    void useExtractor(Reuse reuse, const std::function<void(const Extractor&)>& work);
    /// Throws the first read that failed, if any has.
    void check() const;

private:
    QString path_;
    OpenDocument file_;
    TextSource texts_;
    bool hasForm_ = false;
    QList<QSizeF> roughPageSizes_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Extractor>> idle_;
};

} // namespace featherlock::gui
