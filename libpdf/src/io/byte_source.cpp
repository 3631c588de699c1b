#include "io/byte_source.h"

#include "base/faults.h"

#include <algorithm>

namespace featherlock {
namespace {

template <typename Bytes>
class MemorySource final : public ByteSource {
public:
    explicit MemorySource(Bytes bytes) : bytes_(std::move(bytes)) {}
    std::uint64_t size() const override { return bytes_.size(); }

private:
    void readWithin(std::uint64_t offset, std::span<char> out) const override {
        bytes_.copy(out.data(), out.size(), offset);
    }

    Bytes bytes_;
};

class SliceSource final : public ByteSource {
public:
    SliceSource(SourcePtr whole, std::uint64_t offset, std::uint64_t size)
        : whole_(std::move(whole)), offset_(offset), size_(size) {}
    std::uint64_t size() const override { return size_; }

private:
    void readWithin(std::uint64_t offset, std::span<char> out) const override {
        whole_->read(offset_ + offset, out);
    }

    SourcePtr whole_;
    std::uint64_t offset_;
    std::uint64_t size_;
};

void checkWithin(const ByteSource& source, std::uint64_t offset, std::uint64_t size) {
    if (offset > source.size() || size > source.size() - offset)
        throw Malformed(Code::CutShort);
}

} // namespace

void ByteSource::read(std::uint64_t offset, std::span<char> out) const {
    checkWithin(*this, offset, out.size());
    if (!out.empty())
        readWithin(offset, out);
}

std::string ByteSource::peek(std::uint64_t offset, std::uint64_t maximum) const {
    offset = std::min(offset, size());
    std::string bytes(std::min(maximum, size() - offset), '\0');
    read(offset, bytes);
    return bytes;
}

SourcePtr memorySource(std::string bytes) {
    return std::make_shared<MemorySource<std::string>>(std::move(bytes));
}

SourcePtr borrowedSource(std::string_view bytes) {
    return std::make_shared<MemorySource<std::string_view>>(bytes);
}

SourcePtr sliceSource(SourcePtr whole, std::uint64_t offset, std::uint64_t size) {
    checkWithin(*whole, offset, size);
    return std::make_shared<SliceSource>(std::move(whole), offset, size);
}

} // namespace featherlock
