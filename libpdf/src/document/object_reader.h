#pragma once

#include "io/window.h"
#include "syntax/scanner.h"

namespace featherlock {

/// An indirect object, up to the start of its stream data or else to the end of "endobj".
struct ObjectHead {
    ObjectId id;
    Value value;
    bool isStream = false;
    std::string_view bytes; ///< All of the head. Views last until the window moves.
};

/// Reads the object at `offset`, whose head must end by `bound`.
ObjectHead readObjectHead(Window& window, std::uint64_t offset, std::uint64_t bound,
                          Findings* findings = nullptr);

/// Reads one value that starts at `offset`, such as a trailer.
Value readValue(Window& window, std::uint64_t offset);

/// Checks /Length against the file: `endstream` and `endobj` follow the data, by `bound`.
std::uint64_t checkedLength(Window& window, std::uint64_t dataOffset, const Value& length,
                            std::uint64_t bound);

} // namespace featherlock
