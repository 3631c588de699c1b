#pragma once

#include "base/context.h"
#include "io/byte_source.h"
#include "syntax/value.h"

namespace featherlock {

struct Header {
    std::uint64_t offset = 0;
    std::string version; ///< Empty if it cannot be read.
};

constexpr std::string_view headerKeyword = "%PDF-";

/// Throws `Cause::NotPdf`. Past the first kilobyte, a header counts only if cross-references
/// follow.
Header readHeader(const ByteSource& source, const OperationContext& context);

/// The version line, and the comment that marks a file as binary.
std::string headerFor(const std::string& version);

} // namespace featherlock
