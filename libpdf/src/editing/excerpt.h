#pragma once

#include "editing/pages.h"
#include "featherlock/excerpts.h"

namespace featherlock::editing {

/// The first of `pages` that fit in a few megabytes, with all that their text depends on.
TextExcerpts::Excerpt cutExcerpt(const ObjectIndex& document, std::span<const Page> pages);

} // namespace featherlock::editing
