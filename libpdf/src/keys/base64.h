/// The URL-safe Base64 of keys, in guarded memory.
#pragma once

#include "base/bytes.h"
#include "featherlock/password.h"

#include <sodium.h>

namespace featherlock {

constexpr int base64Variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

inline Secret toBase64(std::string_view bytes) {
    Secret text(sodium_base64_encoded_len(bytes.size(), base64Variant));
    return Secret(sodium_bin2base64(reinterpret_cast<char*>(text.data()), text.size(),
                                    asBytes(bytes.data()), bytes.size(), base64Variant));
}

inline bool fromBase64(QStringView text, std::span<std::uint8_t> out) {
    const Password ascii(text);
    std::size_t size = 0;
    return !ascii.empty() &&
           sodium_base642bin(out.data(), out.size(), ascii.utf8().view().data(),
                             ascii.utf8().size(), nullptr, &size, nullptr, base64Variant) == 0 &&
           size == out.size();
}

} // namespace featherlock
