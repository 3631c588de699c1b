/// Whether the objects that a file lists are all that it has.
#pragma once

#include "document/indexer.h"

namespace featherlock {

enum class Versions : std::uint8_t { Agree, LaterOneUnlisted };

/// Throws `Malformed` unless the page tree resolves, and nothing that the document refers to lies
/// in the file unlisted.
Versions requireComplete(ObjectIndex& document, const Xref& xref, const Unlisted& unlisted,
                         const OperationContext& context);

bool pageTreeResolves(const ObjectIndex& document);

} // namespace featherlock
