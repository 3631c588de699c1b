#include "featherlock/secret.h"

#include "base/bytes.h"
#include "base/faults.h"

#include <sodium.h>

#include <algorithm>
#include <utility>

namespace featherlock {

Secret::Secret(std::size_t size) : size_(size) {
    if (size == 0)
        return;
    startSodium();
    data_ = static_cast<std::uint8_t*>(sodium_malloc(size));
    if (!data_)
        throw Error(Code::OutOfMemory);
    sodium_memzero(data_, size);
}

Secret::Secret(std::string_view bytes) : Secret(bytes.size()) {
    std::copy(bytes.begin(), bytes.end(), data_);
}

Secret::Secret(Secret&& other) noexcept
    : data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}

Secret& Secret::operator=(Secret other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
}

Secret::~Secret() {
    sodium_free(data_);
}

bool Secret::operator==(const Secret& other) const {
    return size_ == other.size_ && (empty() || sodium_memcmp(data_, other.data_, size_) == 0);
}

void wipe(QString& text) {
    if (text.isDetached())
        sodium_memzero(text.data(), static_cast<std::size_t>(text.size()) * sizeof(QChar));
    text.clear();
}

} // namespace featherlock
