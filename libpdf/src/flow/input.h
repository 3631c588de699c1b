#pragma once

#include "document/layout.h"
#include "featherlock/error.h"

namespace featherlock {

/// A file, and all that can be learned of it without a password.
struct Input {
    Inspection inspection;
    /// The file; for an envelope, its payload.
    SourcePtr source;
    bool wrapperChanged = false;

    /// Unless the file is an extended one, or is unreadable.
    Layout layout;
    // For a file that is not encrypted: its index, or why there is none.
    std::shared_ptr<ObjectIndex> document;
    std::optional<Error> unreadable;
    /// Why it does not add up, as far as that is known without a password.
    QString damage;

    bool encrypted() const { return inspection.handler != Inspection::Handler::None; }
};

enum class Depth {
    Whole,
    /// Enough to tell whether and how the file is encrypted. A plain one may get no `document`.
    Encryption,
};

/// Throws for what is not a PDF, is too large, is an extended file that has been altered, or is
/// encrypted and too damaged to open. One that can still be opened has `layout.loss`.
Input examine(const SourcePtr& file, VerbCall& call, Depth depth = Depth::Whole);

/// Indexes a plain PDF of our own making. Throws unless it adds up.
std::shared_ptr<const ObjectIndex> loadSound(const SourcePtr& source, const VerbCall& call);

} // namespace featherlock
