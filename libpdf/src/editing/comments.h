/// Highlights and notes (ISO 32000-2, 12.5.6.10 and 12.5.6.4).
#pragma once

#include "editing/pages.h"
#include "editing/update.h"
#include "featherlock/editing.h"

namespace featherlock::editing {

/// Those of one page that are not locked.
std::vector<std::pair<ObjectId, Comment>> commentsOn(const ObjectIndex& document,
                                                     const std::vector<Page>& pages, int page);

/// Adds and removes them. Throws `Cause::Usage` for one that has no place in the document.
void changeComments(Update& update, const std::vector<Page>& pages, const Edits& edits);

} // namespace featherlock::editing
