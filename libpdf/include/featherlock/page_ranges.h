/// Pages as people name them, for `Encrypt::pages`.
#pragma once

#include "featherlock/request.h"

namespace featherlock {

/// "2-3, 7" gives {1, 2, 6}: counted from 0, in order, each once. "5-" goes to the last page.
/// Throws `Cause::Usage` for any other text, and for a page past `pageCount`.
FEATHERLOCK_API std::vector<int> parsePageRanges(const QString& text, int pageCount);
/// The same check, before the number of pages is known.
FEATHERLOCK_API void checkPageRanges(const QString& text);
/// {1, 2, 6} gives "2-3,7".
FEATHERLOCK_API QString formatPageRanges(std::vector<int> pages);

/// Throws if it would replace or remove the original, which a part of it never does. `run` refuses
/// that too; this tells before any work is done.
FEATHERLOCK_API void checkDestinationOfPages(const Destination& destination);

/// Blocks while the document's structure is read. An open document keeps that for later requests.
FEATHERLOCK_API int pageCount(const Source& source, const Control& control = {});

} // namespace featherlock
