#pragma once

#include "document/object_index.h"

namespace featherlock {

/// Encryption covers strings and streams, so a name is secret only inside an object stream. This
/// moves the names that may be the user's to objects that can go into one, and keeps their meaning.
/// Objects become generation 0, and entries of streams, and of a catalog that has to stay in clear,
/// become objects of their own.
void concealNames(ObjectIndex& document, bool catalogInClear);

} // namespace featherlock
