#include "base/arena.h"

#include "base/faults.h"
#include "base/limit.h"

#include <algorithm>

namespace featherlock {

void Arena::charge(std::uint64_t size) {
    if (size > limit::structure - used_)
        throw Error(Code::StructureTooLarge);
    used_ += size;
}

std::span<char> Arena::allocate(std::uint64_t size) {
    constexpr std::size_t blockSize = 1 << 20;
    charge(size);
    if (size > blockSize / 8)
        return {blocks_.emplace_back(new char[size]).get(), size};
    if (size >= free_.size())
        free_ = {blocks_.emplace_back(new char[blockSize]).get(), blockSize};
    const std::span<char> taken = free_.first(size);
    free_ = free_.subspan(size);
    return taken;
}

std::string_view Arena::keep(std::string_view bytes) {
    const std::span<char> copy = allocate(bytes.size());
    std::copy(bytes.begin(), bytes.end(), copy.begin());
    return {copy.data(), copy.size()};
}

} // namespace featherlock
