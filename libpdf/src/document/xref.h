#pragma once

#include "base/call.h"
#include "io/byte_source.h"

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

/// What all of a file's cross-reference sections add up to.
struct Xref {
    std::vector<XrefRow> rows; ///< One for each object in use, in order of number.
    std::string trailer;       ///< The newest.
    std::uint32_t highestNumber = 0;
};

Xref readXref(const SourcePtr& source, const VerbCall& call);

} // namespace featherlock
