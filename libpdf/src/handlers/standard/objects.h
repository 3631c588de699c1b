/// What encrypting and decrypting share: each object's key, and which of its strings count.
#pragma once

#include "featherlock/secret.h"
#include "handlers/standard/digests.h"
#include "syntax/value.h"

#include <functional>

namespace featherlock::standard {

constexpr std::size_t aesBlock = FLC_AES_BLOCK_BYTES;

/// ISO 32000-2, algorithms 1 and 1.A.
AesKey aesFor(const Secret& fileKey, ObjectId id);
Rc4 rc4For(const Secret& fileKey, ObjectId id);

/// An object's text with each string's bytes changed, but for a signature's /Contents (7.6.2).
/// A string for which `change` returns nothing stays as it is.
std::string
changeStrings(std::string_view text,
              const std::function<std::optional<std::string>(const std::string&)>& change);

} // namespace featherlock::standard
