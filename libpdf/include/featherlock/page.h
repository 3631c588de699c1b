/// The self-contained page: one HTML file that holds the browser reader and an encrypted document.
/// Every verb that opens a PDF also opens such a page, without running it.
#pragma once

#include "featherlock/error.h"

namespace featherlock {

/// The largest document that a page holds, in MiB. The page is a third larger, plus the reader.
constexpr int mostPageDocumentMib = 100;

/// Saves `reader`, the browser reader's HTML, with the file `document` inside it, atomically.
/// Throws `Cause::NotEncrypted`, `Cause::Limit`, or what `inspect` does.
FEATHERLOCK_API void savePage(const QByteArray& reader, const QString& document,
                              const QString& path, bool replace);

} // namespace featherlock
