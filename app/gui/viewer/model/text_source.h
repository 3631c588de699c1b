#pragma once

#include "viewer/model/extraction.h"

#include <featherlock/excerpts.h>

#include <mutex>

namespace featherlock::gui {

/// The text of a document's pages, for work that goes through all of them. Any thread may use it.
class TextSource {
public:
    static constexpr qsizetype defaultCacheBytes = 96 << 20;
    /// Poppler copies its whole cross-reference table for each page's text, so the text of a
    /// document with more pages is taken from excerpts.
    static constexpr int maxPagesDirect = 300;

    /// Pages are kept until they fill `cacheBytes`. Dropping old ones for new would leave a search
    /// through a longer document with none that it could use.
    explicit TextSource(OpenDocument file, qsizetype cacheBytes = defaultCacheBytes)
        : file_(std::move(file)), cacheBytes_(cacheBytes) {}

    /// `whole` is an extractor of the same file.
    PageText text(int page, const Extractor& whole, const std::atomic<bool>& cancel);
    /// How often a page's text was not in the cache.
    int extractions() const { return extractions_; }

private:
    /// Null if the page has to be read from the whole file.
    const Extractor* excerptWith(int page, int pageCount, const std::atomic<bool>& cancel);

    OpenDocument file_;
    std::mutex mutex_;
    std::map<int, PageText> kept_;
    qsizetype cacheBytes_;
    std::atomic<int> extractions_ = 0;
    std::optional<TextExcerpts> excerpts_;
    std::unique_ptr<Extractor> excerpt_;
    int excerptStart_ = 0;
};

} // namespace featherlock::gui
