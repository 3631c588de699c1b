#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace featherlock {

inline std::uint8_t* asBytes(char* text) {
    return reinterpret_cast<std::uint8_t*>(text);
}

inline const std::uint8_t* asBytes(const char* text) {
    return reinterpret_cast<const std::uint8_t*>(text);
}

template <typename Array>
std::string_view asText(const Array& bytes) {
    return {reinterpret_cast<const char*>(std::data(bytes)), std::size(bytes)};
}

/// Call before anything else of libsodium's.
void startSodium();

std::string randomBytes(std::size_t count);

} // namespace featherlock
