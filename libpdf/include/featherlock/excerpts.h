#pragma once

#include "featherlock/open_document.h"

namespace featherlock {

/// Cuts a long document into small PDFs in memory, for a text extractor whose time for each page
/// grows with the whole file. They lack pictures and links. Any thread may use it.
class FEATHERLOCK_API TextExcerpts {
public:
    struct Excerpt {
        QByteArray pdf;
        int pages = 0; ///< Fewer than were asked for where they are large, and 0 if the first is.
    };

    /// Blocks while the document's structure is read. One that is damaged has no pages, nor
    /// has a form that leaves the drawing of its entries to the reader.
    explicit TextExcerpts(const OpenDocument& document, const Control& control = {});

    int pageCount() const;
    Excerpt cut(int firstPage, int maxPages) const;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

} // namespace featherlock
