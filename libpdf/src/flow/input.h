#pragma once

#include "document/document.h"
#include "document/xref.h"

namespace featherlock {

/// A file, and all that can be learned of it without a password.
struct Input {
    Inspection inspection;
    /// The file; for an envelope, its payload.
    SourcePtr source;
    bool wrapperChanged = false;

    // For a file that is not encrypted: its index, or why there is none.
    std::shared_ptr<const Document> document;
    std::optional<Error> unreadable;
    bool repaired = false;

    // For the standard handler. Without cross-references, only libqpdf can read the file.
    std::string encryption;
    std::optional<Xref> xref;

    bool encrypted() const { return inspection.handler != Inspection::Handler::None; }
};

/// Throws for what is not a PDF, is too large, or is an extended file that has been altered.
Input examine(const SourcePtr& file, Job& job);

/// Indexes what libqpdf has written.
std::shared_ptr<const Document> loadRewritten(const SourcePtr& source, const Job& job);

} // namespace featherlock
