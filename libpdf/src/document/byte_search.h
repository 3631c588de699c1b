#pragma once

#include "base/call.h"
#include "io/window.h"

namespace featherlock {

/// Looks for keywords in a file's bytes, from `from` up to `to`. What is not found is at `to`.
class ByteSearch {
public:
    ByteSearch(const ByteSource& source, const VerbCall& call) : window_(source), call_(call) {}

    std::uint64_t first(std::string_view keyword, std::uint64_t from, std::uint64_t to);
    std::uint64_t last(std::string_view keyword, std::uint64_t from, std::uint64_t to);
    /// The start of the next "12 0 obj".
    std::uint64_t objectStart(std::uint64_t from, std::uint64_t to);
    std::uint64_t firstNotBlank(std::uint64_t from, std::uint64_t to);

    Window& window() { return window_; }

private:
    Window window_;
    const VerbCall& call_;
};

} // namespace featherlock
