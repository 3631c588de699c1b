#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace featherlock {

/// Holds a document's structure at addresses that never move, up to `limit::structure`.
class Arena {
public:
    /// The bytes are not initialised. Small requests in a row are adjacent while a block lasts.
    std::span<char> allocate(std::uint64_t size);
    std::string_view keep(std::string_view bytes);
    /// Counts bytes that are held or worked through elsewhere.
    void charge(std::uint64_t size);

private:
    std::vector<std::unique_ptr<char[]>> blocks_;
    std::span<char> free_;
    std::uint64_t used_ = 0;
};

} // namespace featherlock
