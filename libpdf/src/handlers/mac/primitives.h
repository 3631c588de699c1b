/// OpenSSL's primitives, in the form that the PDF MAC uses them.
#pragma once

#include "featherlock/secret.h"

#include <openssl/types.h>

#include <memory>
#include <optional>
#include <string>

namespace featherlock::mac {

struct DigestKind {
    const char* oid;
    const char* name; ///< OpenSSL's.
    std::size_t bytes;
};

/// The one that we write.
const DigestKind& sha256();
/// Null for any that ISO/TS 32004 does not allow. `oid` is a whole DER element.
const DigestKind* digestWithOid(std::string_view oid);

class Hasher {
public:
    explicit Hasher(const DigestKind& kind);

    void add(std::string_view bytes);
    /// Call once, last.
    std::string finish();

private:
    std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> context_;
    std::size_t bytes_;
};

std::string digestOf(const DigestKind& kind, std::string_view bytes);
std::string hmacSha256(const Secret& key, std::string_view bytes);

constexpr std::size_t macKeyBytes = 32;
constexpr std::size_t wrappedKeyBytes = 40;

/// The key that wraps each token's own, by HKDF from the file key and /KDFSalt.
Secret wrappingKey(const Secret& fileKey, std::string_view salt);
/// AES-256 key wrap (RFC 3394).
std::string wrapMacKey(const Secret& wrapping, const Secret& key);
std::optional<Secret> unwrapMacKey(const Secret& wrapping, std::string_view wrapped);

} // namespace featherlock::mac
