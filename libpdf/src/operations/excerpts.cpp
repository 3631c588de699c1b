#include "featherlock/excerpts.h"

#include "base/faults.h"
#include "editing/excerpt.h"
#include "operations/plain_structure.h"

namespace featherlock {

struct TextExcerpts::State : PlainStructure {
    State(const OpenDocument& document, const Control& control)
        : PlainStructure(document, control) {
        const ObjectIndex* index = input.document.get();
        if (index &&
            index->at(index->at(index->catalog(), "AcroForm"), "NeedAppearances").text == "true")
            pages.clear();
    }
};

TextExcerpts::TextExcerpts(const OpenDocument& document, const Control& control)
    : state_(guarded([&] { return std::make_shared<const State>(document, control); })) {}

int TextExcerpts::pageCount() const {
    return static_cast<int>(state_->pages.size());
}

TextExcerpts::Excerpt TextExcerpts::cut(int firstPage, int maxPages) const {
    Excerpt excerpt;
    if (firstPage < 0 || firstPage >= pageCount() || maxPages < 1)
        return excerpt;
    const auto pages =
        std::span(state_->pages)
            .subspan(static_cast<std::size_t>(firstPage),
                     static_cast<std::size_t>(std::min(maxPages, pageCount() - firstPage)));
    state_->opened.state().held->read([&] {
        const auto [pdf, count] =
            guarded([&] { return editing::cutExcerpt(*state_->input.document, pages); });
        excerpt = {pdf, count};
    });
    return excerpt;
}

} // namespace featherlock
