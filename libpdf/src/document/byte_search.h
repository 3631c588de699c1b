#pragma once

#include "base/context.h"
#include "io/window.h"

namespace featherlock {

/// Looks for keywords in a file's bytes, from `from` up to `to`. What is not found is at `to`.
class ByteSearch {
public:
    ByteSearch(const ByteSource& source, const OperationContext& context)
        : window_(source), context_(context) {}

    std::uint64_t first(std::string_view keyword, std::uint64_t from, std::uint64_t to);
    std::uint64_t last(std::string_view keyword, std::uint64_t from, std::uint64_t to);
    /// The start of the next "12 0 obj".
    std::uint64_t objectStart(std::uint64_t from, std::uint64_t to);
    std::uint64_t firstNotBlank(std::uint64_t from, std::uint64_t to);

    Window& window() { return window_; }

private:
    Window window_;
    const OperationContext& context_;
};

} // namespace featherlock
