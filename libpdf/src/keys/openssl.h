/// What the public-key handler's calls to OpenSSL have in common.
#pragma once

#include "featherlock/secret.h"

#include <openssl/types.h>

#include <functional>
#include <memory>

namespace featherlock::pubsec {

/// Runs `work` on a thread of its own, whose OpenSSL has our providers, the legacy one among them.
/// An `OpenSslScope` is not enough here: CMS and PKCS#12 empty their thread's error queue, which
/// would be the host's. Throws what `work` throws.
void withOwnOpenSslContext(const std::function<void()>& work);

template <typename Type>
using Owned = std::unique_ptr<Type, void (*)(Type*)>;

/// The caller keeps the bytes alive.
Owned<BIO> readerOf(std::string_view bytes);
/// OpenSSL wipes what is written to it.
Owned<BIO> newWriter();
std::string_view writtenTo(BIO* writer);

/// The DER that one of OpenSSL's i2d functions makes.
template <typename Type>
Secret derOf(const Type* object, int (*encode)(const Type*, unsigned char**)) {
    const int size = encode(object, nullptr);
    Secret bytes(size > 0 ? static_cast<std::size_t>(size) : 0);
    if (unsigned char* at = bytes.data())
        encode(object, &at);
    return bytes;
}

/// The reverse. Null unless the bytes start with such an object.
template <typename Type>
Owned<Type> fromDer(std::string_view bytes, Type* (*decode)(Type**, const unsigned char**, long),
                    void (*release)(Type*)) {
    const auto* at = reinterpret_cast<const unsigned char*>(bytes.data());
    return {bytes.empty() ? nullptr : decode(nullptr, &at, static_cast<long>(bytes.size())),
            release};
}

} // namespace featherlock::pubsec
