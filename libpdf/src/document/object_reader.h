#pragma once

#include "base/arena.h"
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
                          ScanTally* tally = nullptr);

/// What can be read of a value, or of an object, that may break the grammar.
struct LooseHead {
    ObjectId id;
    std::string text;
    Kind kind = Kind::Null;
    bool mended = false; ///< `text` is not all that the file has there.
    bool isStream = false;
    std::uint64_t end = 0; ///< After "endobj" or the value, or where the stream's data starts.
};

/// Each adds the bytes that it had to look at to `work`.
LooseHead readLooseHead(Window& window, std::uint64_t offset, std::uint64_t bound, Arena& work);
LooseHead readLooseValue(Window& window, std::uint64_t offset, std::uint64_t bound, Arena& work);

/// Reads one value that starts at `offset`, such as a trailer.
Value readValue(Window& window, std::uint64_t offset);

/// Checks /Length against the file: `endstream` and `endobj` follow the data, by `bound`.
std::uint64_t checkedLength(Window& window, std::uint64_t dataOffset, const Value& length,
                            std::uint64_t bound);

/// Whether `endstream` follows `length` bytes of data.
bool endsStream(Window& window, std::uint64_t dataOffset, std::int64_t length);

} // namespace featherlock
