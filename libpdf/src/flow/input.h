#pragma once

#include "document/object_index.h"
#include "document/xref.h"

namespace featherlock {

/// A file, and all that can be learned of it without a password.
struct Input {
    Inspection inspection;
    /// The file; for an envelope, its payload.
    SourcePtr source;
    bool wrapperChanged = false;

    // For a file that is not encrypted: its index, or why there is none.
    std::shared_ptr<const ObjectIndex> document;
    std::optional<Error> unreadable;
    bool repaired = false;

    // For the standard handler. Without cross-references, only libqpdf can read the file.
    std::string encryption;
    std::optional<Xref> xref;

    bool encrypted() const { return inspection.handler != Inspection::Handler::None; }
};

/// Throws for what is not a PDF, is too large, or is an extended file that has been altered.
Input examine(const SourcePtr& file, VerbCall& call);

/// Indexes what libqpdf has written.
std::shared_ptr<const ObjectIndex> loadRewritten(const SourcePtr& source, const VerbCall& call);

} // namespace featherlock
