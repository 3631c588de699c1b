#pragma once

#include "io/byte_source.h"

namespace featherlock {

struct Header {
    std::size_t offset = 0; ///< Readers forgive up to a kilobyte of other bytes before it.
    std::string version;    ///< Empty if it cannot be read.
};

/// Throws `Cause::NotPdf`.
Header readHeader(const ByteSource& source);

/// Whether the text has the form "1.7".
bool isVersion(std::string_view text);

/// The version line, and the comment that marks a file as binary.
std::string headerFor(const std::string& version);

} // namespace featherlock
