#pragma once

#include "document/layout.h"

namespace featherlock {

/// Fills the index from the layout's scan, with the newest version of each object. It sets
/// `ObjectIndex::loss` unless that is certain to be the whole document, and throws `Malformed` if
/// there is not even a catalog with pages.
void recoverObjects(ObjectIndex& document, const Layout& layout, const OperationContext& context);

} // namespace featherlock
