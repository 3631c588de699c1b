#pragma once

#include "document/layout.h"
#include "featherlock/error.h"

#include <optional>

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
    /// Why it counts as damaged, as far as that is known without a password.
    std::optional<Finding> damage;

    bool encrypted() const { return inspection.handler != Inspection::Handler::None; }
};

} // namespace featherlock
