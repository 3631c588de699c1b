#pragma once

#include "handlers/standard/anomalies.h"
#include "handlers/standard/crypt_filters.h"

#include <memory>

namespace featherlock::standard {

/// Decrypts a file's strings and streams with its key, however that was found. Both this and the
/// handler's `findings` throw if a secret key turns out to have protected nothing.
std::shared_ptr<const Handler> makeDecryptor(const CryptFilters& filters, const Secret& fileKey,
                                             KeyTrust trust);

} // namespace featherlock::standard
