/// What can be read of a PDF's structure without its password.
#pragma once

#include "document/object_scan.h"
#include "document/xref.h"
#include "featherlock/findings.h"

#include <optional>

namespace featherlock {

struct Layout {
    /// The file, from where its offsets count.
    SourcePtr source;
    std::string version;
    /// How many bytes lie before the header and after the end, if any of them is not blank.
    std::uint64_t strayBytes = 0;

    /// For a damaged file it has no rows: those take its object streams, and so its key.
    Xref xref;
    /// With no references in it, as the trailer's /ID then has none. Empty for a plain file.
    std::string encryption;

    // For a damaged file.
    std::optional<Finding> damage;
    std::shared_ptr<const ObjectScan> scan;
    /// For an encrypted one: what it is known to have lost, even without its key.
    std::optional<Finding> loss = {};

    /// Where the newest cross-reference section starts, if the file is not damaged.
    std::uint64_t xrefOffset = 0;
};

/// Reads the file by its cross-references or, if that fails, scans it. Both functions throw
/// `EncryptionLost` for an encrypted file whose key can no longer be found.
Layout readLayout(const SourcePtr& file, const OperationContext& context);

/// The layout of the same file by a scan, after `damage` has come to light.
Layout scanLayout(const Layout& layout, const Finding& damage, const OperationContext& context);

} // namespace featherlock
