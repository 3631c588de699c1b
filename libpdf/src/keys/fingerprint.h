#pragma once

#include "base/bytes.h"

#include <QString>

#include <sodium.h>

namespace featherlock {

/// The SHA-256 of the bytes, for people: "AB:CD:...".
inline QString fingerprintOf(std::string_view bytes) {
    QByteArray hash(crypto_hash_sha256_BYTES, Qt::Uninitialized);
    crypto_hash_sha256(asBytes(hash.data()), asBytes(bytes.data()), bytes.size());
    return QString::fromLatin1(hash.toHex(':').toUpper());
}

} // namespace featherlock
