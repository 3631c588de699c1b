#pragma once

#include "api/open_document_state.h"
#include "editing/pages.h"

namespace featherlock {

/// The objects and pages of an open document's plain PDF.
struct PlainStructure {
    PlainStructure(OpenDocument document, const Control& control) : opened(std::move(document)) {
        VerbCall call(control);
        opened.state().held->read([&] {
            input = examine(opened.state().opened.unlocked.plain, call);
            if (input.document && input.damage.isEmpty())
                pages = editing::pagesOf(*input.document, call);
        });
    }

    OpenDocument opened;
    Input input;
    /// None unless it adds up.
    std::vector<editing::Page> pages;
};

} // namespace featherlock
