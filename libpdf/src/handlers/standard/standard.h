/// The standard security handler: AES-256 in revision 6, and AES-128 in revision 4.
#pragma once

#include "base/call.h"
#include "plan/encryptor.h"
#include "security/access.h"

namespace featherlock::standard {

/// `protection` has passed `checkProtection`.
std::shared_ptr<Encryptor> makeEncryptor(const Protection& protection);

/// The bytes that other writers may have made of a password, the standard's form first.
std::vector<Secret> spellings(const std::optional<Password>& password, int revision);

/// Throws `NotStrict` for an encryption that is left to libqpdf.
Access unlock(const Dictionary& encryption, const Dictionary& trailer,
              const std::vector<Secret>& spellings);

} // namespace featherlock::standard
