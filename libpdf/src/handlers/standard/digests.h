/// OpenSSL's primitives, in the form that the standard handler's algorithms use them.
#pragma once

#include <flcrypt/aes.h>

#include <initializer_list>
#include <span>
#include <string_view>

namespace featherlock::standard {

/// A hash that is wiped when it goes.
class Digest {
public:
    /// Hashes the parts as one message.
    Digest(const char* algorithm, std::initializer_list<std::string_view> parts);
    Digest(const Digest&) = default;
    Digest& operator=(const Digest&) = default;
    ~Digest();

    std::string_view view() const { return {bytes_, size_}; }

private:
    char bytes_[64] = {};
    unsigned size_ = 0;
};

void rc4(std::string_view key, std::span<std::uint8_t> data);

/// An AES key that is wiped when it goes.
class AesKey {
public:
    explicit AesKey(std::string_view bytes);
    AesKey(const AesKey&) = delete;
    AesKey& operator=(const AesKey&) = delete;
    ~AesKey();

    /// CBC in place, over whole blocks. A null `iv` is all zero.
    void encrypt(const char* iv, std::span<char> data) const;
    void decrypt(const char* iv, std::span<char> data) const;

private:
    flc_aes_key key_{};
};

} // namespace featherlock::standard
