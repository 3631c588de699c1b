#include "handlers/mac/primitives.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "base/openssl_scope.h"
#include "handlers/mac/der.h"
#include "handlers/standard/digests.h"

#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>

namespace featherlock::mac {
namespace {

using standard::requireOfOpenSsl;

constexpr DigestKind digestKinds[] = {
    {"2.16.840.1.101.3.4.2.1", "SHA256", 32},   {"2.16.840.1.101.3.4.2.2", "SHA384", 48},
    {"2.16.840.1.101.3.4.2.3", "SHA512", 64},   {"2.16.840.1.101.3.4.2.8", "SHA3-256", 32},
    {"2.16.840.1.101.3.4.2.9", "SHA3-384", 48}, {"2.16.840.1.101.3.4.2.10", "SHA3-512", 64},
    {"2.16.840.1.101.3.4.2.12", "SHAKE256", 64}};

/// Wraps or unwraps. Nothing is returned if the wrap's own check fails.
std::optional<Secret> throughKeyWrap(const Secret& wrapping, std::string_view input, bool wrap) {
    const OpenSslScope scope;
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context(
        EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    requireOfOpenSsl(context && EVP_CipherInit_ex2(context.get(), EVP_aes_256_wrap(),
                                                   wrapping.data(), nullptr, wrap ? 1 : 0, nullptr),
                     "AES key wrap");
    Secret room(input.size() + 16);
    int size = 0;
    if (EVP_CipherUpdate(context.get(), room.data(), &size, asBytes(input.data()),
                         static_cast<int>(input.size())) > 0 &&
        size == static_cast<int>(wrap ? wrappedKeyBytes : macKeyBytes))
        return Secret(room.view().substr(0, static_cast<std::size_t>(size)));
    return {};
}

} // namespace

const DigestKind& sha256() {
    return digestKinds[0];
}

const DigestKind* digestWithOid(std::string_view oid) {
    for (const DigestKind& kind : digestKinds) {
        if (oid == derOid(kind.oid))
            return &kind;
    }
    return nullptr;
}

Hasher::Hasher(const DigestKind& kind)
    : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free), bytes_(kind.bytes) {
    const OpenSslScope scope;
    const EVP_MD* type = EVP_get_digestbyname(kind.name);
    requireOfOpenSsl(context_ && type && EVP_DigestInit_ex(context_.get(), type, nullptr),
                     kind.name);
}

void Hasher::add(std::string_view bytes) {
    requireOfOpenSsl(EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()), "a digest");
}

std::string Hasher::finish() {
    const OpenSslScope scope;
    std::string digest(bytes_, '\0');
    std::uint8_t* out = asBytes(digest.data());
    const bool anyLength =
        (EVP_MD_get_flags(EVP_MD_CTX_get0_md(context_.get())) & EVP_MD_FLAG_XOF) != 0;
    requireOfOpenSsl(anyLength ? EVP_DigestFinalXOF(context_.get(), out, bytes_)
                               : EVP_DigestFinal_ex(context_.get(), out, nullptr),
                     "a digest");
    return digest;
}

std::string digestOf(const DigestKind& kind, std::string_view bytes) {
    Hasher hasher(kind);
    hasher.add(bytes);
    return hasher.finish();
}

std::string hmacSha256(const Secret& key, std::string_view bytes) {
    const OpenSslScope scope;
    std::string code(32, '\0');
    requireOfOpenSsl(EVP_Q_mac(nullptr, "HMAC", nullptr, "SHA256", nullptr, key.data(), key.size(),
                               asBytes(bytes.data()), bytes.size(), asBytes(code.data()),
                               code.size(), nullptr) != nullptr,
                     "HMAC");
    return code;
}

Secret wrappingKey(const Secret& fileKey, std::string_view salt) {
    const OpenSslScope scope;
    const std::unique_ptr<EVP_KDF, decltype(&EVP_KDF_free)> kdf(
        EVP_KDF_fetch(nullptr, "HKDF", nullptr), EVP_KDF_free);
    const std::unique_ptr<EVP_KDF_CTX, decltype(&EVP_KDF_CTX_free)> context(
        EVP_KDF_CTX_new(kdf.get()), EVP_KDF_CTX_free);
    const auto octets = [](const char* name, std::string_view bytes) {
        return OSSL_PARAM_construct_octet_string(name, const_cast<char*>(bytes.data()),
                                                 bytes.size());
    };
    char digest[] = "SHA256";
    const OSSL_PARAM parameters[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, digest, 0),
        octets(OSSL_KDF_PARAM_KEY, fileKey.view()), octets(OSSL_KDF_PARAM_SALT, salt),
        octets(OSSL_KDF_PARAM_INFO, "PDFMAC"), OSSL_PARAM_construct_end()};
    Secret key(32);
    requireOfOpenSsl(
        context && EVP_KDF_derive(context.get(), key.data(), key.size(), parameters) > 0, "HKDF");
    return key;
}

std::string wrapMacKey(const Secret& wrapping, const Secret& key) {
    const Secret wrapped = throughKeyWrap(wrapping, key.view(), true).value_or(Secret());
    requireOfOpenSsl(!wrapped.empty(), "AES key wrap");
    return std::string(wrapped.view());
}

std::optional<Secret> unwrapMacKey(const Secret& wrapping, std::string_view wrapped) {
    if (wrapped.size() != wrappedKeyBytes)
        return {};
    return throughKeyWrap(wrapping, wrapped, false);
}

} // namespace featherlock::mac
