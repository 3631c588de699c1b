#pragma once

#include "io/byte_source.h"

#include <algorithm>

namespace featherlock {

/// Serves many small reads near each other from one larger read.
class Window {
public:
    explicit Window(const ByteSource& source) : source_(source) {}

    /// The bytes from `offset`: `minimum` or more, unless the source ends first. Valid until the
    /// next call.
    std::string_view at(std::uint64_t offset, std::uint64_t minimum) {
        offset = std::min(offset, source_.size());
        const std::uint64_t left = source_.size() - offset;
        const std::uint64_t end = start_ + bytes_.size();
        if (offset < start_ || offset + std::min(minimum, left) > end) {
            // Reads grow along a run of small objects; after a jump, most would be wasted.
            const bool onward = offset >= start_ && offset <= end;
            ahead_ = onward ? std::min(ahead_ * 2, maxAhead) : minAhead;
            bytes_.resize(std::min(std::max(minimum, ahead_), left));
            start_ = offset;
            source_.read(offset, bytes_);
        }
        return std::string_view(bytes_).substr(offset - start_);
    }

    const ByteSource& source() const { return source_; }

private:
    static constexpr std::uint64_t minAhead = 4 << 10;
    static constexpr std::uint64_t maxAhead = 128 << 10;

    const ByteSource& source_;
    std::string bytes_;
    std::uint64_t start_ = 0;
    std::uint64_t ahead_ = minAhead;
};

} // namespace featherlock
