/// Finds what lies in a file by reading through it, trusting no cross-reference.
#pragma once

#include "base/arena.h"
#include "document/byte_search.h"
#include "syntax/value.h"

namespace featherlock {

struct FoundObject {
    ObjectId id;
    std::uint64_t offset = 0;
    Value value;
    bool garbled = false; ///< Part of it is missing, or could not be read.
    bool isStream = false;
    std::uint64_t dataOffset = 0;
    std::uint64_t dataLength = 0;

    /// Whether it is made like one. Any stream can carry the /Type, so that alone is not enough.
    bool looksLikeXrefStream() const;
    bool looksLikeObjectStream() const;
};

/// A trailer, or a cross-reference stream's dictionary. Each ends one revision of the file.
struct FoundTrailer {
    std::uint64_t offset = 0;
    std::uint64_t section = 0; ///< Where its rows start, or 0 if they were not found.
    Value value;
    bool garbled = false;
};

/// Each list is in the order of the file.
struct ObjectScan {
    Arena arena;
    std::vector<FoundObject> objects;
    std::vector<FoundTrailer> trailers;
    std::vector<std::uint64_t> headers;
    /// The end of an object was found without its start.
    bool hasRemains = false;

    const FoundObject* at(std::uint64_t offset) const;
    /// No trailer follows the last object.
    bool lacksLastTrailer() const;
};

/// Adds all that lies from `from` up to `to`.
void scanRange(ByteSearch& search, std::uint64_t from, std::uint64_t to, ObjectScan& scan);

/// Adds only the objects, which is quicker.
void scanObjects(ByteSearch& search, std::uint64_t from, std::uint64_t to, ObjectScan& scan);

} // namespace featherlock
