#pragma once

#include "base/context.h"
#include "document/object_index.h"

#include <optional>
#include <vector>

namespace featherlock {

/// One row of a cross-reference section (ISO 32000-2, table 18).
struct XrefRow {
    enum Type : std::uint8_t { Free, InFile, InContainer };

    std::uint64_t place = 0; ///< The offset, or the number of the object stream.
    std::uint32_t number = 0;
    std::uint32_t detail = 0; ///< The generation, or the index in the object stream.
    Type type = Free;
};

/// One section, with its rows as it lists them.
struct XrefSection {
    std::vector<XrefRow> rows;
    std::string trailer;
};

/// All of a file's cross-reference sections, merged.
struct Xref {
    std::vector<XrefRow> rows; ///< One for each object in use, in order of number.
    /// The newest. It takes /Encrypt and /ID from an earlier one, if an update has left them out.
    std::string trailer;
    bool inheritsEncryption = false;
    /// Where the section that lies furthest into the file starts, unless listed objects follow it.
    std::optional<std::uint64_t> lastSection;
    std::vector<XrefRow> superseded; ///< Rows in use that later ones replaced, by number.
    std::vector<std::uint32_t> encryptionObjects; ///< Those that any trailer names as /Encrypt.
    /// Those that hold the strings of the current encryption dictionary and /ID.
    std::vector<std::uint32_t> unencryptedObjects;
    std::vector<std::uint64_t> sectionData; ///< Where each cross-reference stream's data starts.

    const XrefRow* find(std::uint32_t number) const;
    /// Whether some section lists the object at this place, give or take the blanks before it.
    bool lists(std::uint32_t number, std::uint64_t offset) const;
    /// Whether an update has deleted the object.
    bool deleted(std::uint32_t number) const;
};

/// Follows the chain of sections from the newest, at `start`.
Xref readXref(const SourcePtr& source, std::uint64_t start, const OperationContext& context);

/// Reads the section at `offset` alone. `scratch` has the source, and counts the work.
XrefSection readXrefSection(ObjectIndex& scratch, std::uint64_t offset,
                            const OperationContext& context);

} // namespace featherlock
