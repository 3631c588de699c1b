#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace featherlock {

/// Bytes that several threads can read by position at once.
class ByteSource {
public:
    virtual ~ByteSource() = default;

    virtual std::uint64_t size() const = 0;
    /// Fills all of `out`, or throws.
    void read(std::uint64_t offset, std::span<char> out) const;
    /// Up to `maximum` bytes; fewer at the end.
    std::string peek(std::uint64_t offset, std::uint64_t maximum) const;

private:
    virtual void readWithin(std::uint64_t offset, std::span<char> out) const = 0;
};

using SourcePtr = std::shared_ptr<const ByteSource>;

/// A source that owns its bytes.
SourcePtr memorySource(std::string bytes);
/// The caller keeps the bytes alive.
SourcePtr borrowedSource(std::string_view bytes);
SourcePtr sliceSource(SourcePtr whole, std::uint64_t offset, std::uint64_t size);

} // namespace featherlock
