/// Reads an extended file from front to back (docs/format.md, "Layout").
#pragma once

#include "base/context.h"
#include "document/object_index.h"
#include "handlers/extended/parameters.h"

namespace featherlock::extended {

/// Not authenticated: enough to describe the file, and to open a key slot.
Parameters readParameters(const ByteSource& source);

struct Authenticated {
    Parameters parameters;
    /// For a whole file, this has its one stream and nothing else of use.
    std::shared_ptr<ObjectIndex> document;
};

using FileKeyFor = std::function<Secret(const Parameters&)>;

/// Checks the document MAC. Everything returned comes from the bytes that were hashed. The key is
/// asked for only once the layout holds, so that no password is hashed for a file that is cut
/// short.
Authenticated readDocument(const SourcePtr& source, const FileKeyFor& keyFor,
                           OperationContext& context);

inline Authenticated readDocument(const SourcePtr& source, const Secret& fileKey,
                                  OperationContext& context) {
    return readDocument(
        source, [&](const Parameters&) { return fileKey; }, context);
}

} // namespace featherlock::extended
