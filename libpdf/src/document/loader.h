#pragma once

#include "document/layout.h"

namespace featherlock {

/// Indexes the objects: by the cross-references or, if the file is damaged, by a scan, which sets
/// `ObjectIndex::damage`. `decryptor` is the standard handler's, or null for a plain file. With
/// none, it returns null for a file that is encrypted, as a scan may find. `layout` becomes the
/// scan's, if one was needed.
std::shared_ptr<ObjectIndex> loadDocument(Layout& layout,
                                          const std::shared_ptr<const Handler>& decryptor,
                                          const OperationContext& context);

} // namespace featherlock
