#pragma once

#include "editing/pages.h"

#include <QByteArray>

namespace featherlock::editing {

struct Excerpt {
    QByteArray pdf;
    int pages = 0;
};

/// The first of `pages` that fit in a few megabytes, with all that their text depends on.
Excerpt cutExcerpt(const ObjectIndex& document, std::span<const Page> pages);

} // namespace featherlock::editing
