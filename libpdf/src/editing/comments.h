/// Highlights and notes (ISO 32000-2, 12.5.6.10 and 12.5.6.4).
#pragma once

#include "editing/pages.h"
#include "editing/update.h"
#include "featherlock/edits.h"

#include <set>

namespace featherlock::editing {

/// Those of one page that are not locked.
std::vector<std::pair<ObjectId, Comment>> commentsOn(const ObjectIndex& document,
                                                     const std::vector<Page>& pages, int page);

/// The object numbers of those comments, with their replies and pop-up windows. Throws
/// `Cause::Usage` for a comment that the document lacks.
std::set<std::uint32_t> annotationsToRemove(const ObjectIndex& document,
                                            const std::vector<Page>& pages,
                                            const std::vector<Comment>& removed);

/// Adds and removes them. Throws `Cause::Usage` for one that has no place in the document.
void changeComments(Update& update, const std::vector<Page>& pages, const Edits& edits);

} // namespace featherlock::editing
