#pragma once

#include "document/object_index.h"

namespace featherlock {

/// Encryption covers strings and streams, so a name or a number is secret only inside an object
/// stream. This moves the values that may be the user's to objects that can go into one, and keeps
/// their meaning. Objects become generation 0, and values in the dictionaries of streams become
/// objects of their own. `forOtherReaders` is for AES, whose catalog has to stay in clear.
///
/// No stream of the document is left with a direct /Type of /XRef or /ObjStm, which a reader of the
/// result would take for part of the file's own layout.
void concealNames(ObjectIndex& document, bool forOtherReaders);

} // namespace featherlock
