#pragma once

#include "featherlock/export.h"

#include <QString>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace featherlock {

/// Bytes in guarded memory, wiped when they go.
class FEATHERLOCK_API Secret {
public:
    Secret() = default;
    /// `size` zero bytes.
    explicit Secret(std::size_t size);
    explicit Secret(std::string_view bytes);
    Secret(const Secret& other) : Secret(other.view()) {}
    Secret(Secret&& other) noexcept;
    Secret& operator=(Secret other) noexcept;
    ~Secret();

    std::uint8_t* data() { return data_; }
    const std::uint8_t* data() const { return data_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    std::string_view view() const { return {reinterpret_cast<const char*>(data_), size_}; }
    /// Takes the same time wherever the bytes differ.
    bool operator==(const Secret& other) const;

private:
    std::uint8_t* data_ = nullptr;
    std::size_t size_ = 0;
};

/// Overwrites text that held a secret, unless another QString still shares it, and empties it.
FEATHERLOCK_API void wipe(QString& text);

} // namespace featherlock
