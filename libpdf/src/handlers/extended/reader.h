/// Reads an extended file from front to back (docs/format.md, "Layout").
#pragma once

#include "base/job.h"
#include "document/document.h"
#include "handlers/extended/parameters.h"

namespace featherlock::extended {

/// Not authenticated: enough to describe the file, and to open a key slot.
Parameters readParameters(const Source& source);

struct Authenticated {
    Parameters parameters;
    /// For a whole file, this has its one stream and nothing else of use.
    std::shared_ptr<Document> document;
};

/// Checks the document MAC. Everything returned comes from the bytes that were hashed.
Authenticated readDocument(const SourcePtr& source, const Secret& fileKey, const Job& job);

} // namespace featherlock::extended
