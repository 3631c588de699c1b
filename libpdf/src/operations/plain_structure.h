#pragma once

#include "editing/pages.h"
#include "operations/open_document_state.h"

namespace featherlock {

/// The objects and pages of an open document's plain PDF.
struct PlainStructure {
    PlainStructure(OpenDocument document, const Control& control) : opened(std::move(document)) {
        OperationContext context(control);
        opened.state().held->read([&] {
            input = examine(opened.state().opened.unlocked.plain, context);
            if (input.document && !input.damage)
                pages = editing::pagesOf(*input.document, context);
        });
    }

    OpenDocument opened;
    Input input;
    /// None if the file is damaged.
    std::vector<editing::Page> pages;
};

} // namespace featherlock
