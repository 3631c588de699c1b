/// The public-key security handler (ISO 32000-2, 7.6.5). It only finds the file key: strings,
/// streams and the MAC are the standard handler's. It writes AES-256, and reads every version.
#pragma once

#include "base/context.h"
#include "plan/encryptor.h"
#include "security/access.h"

namespace featherlock::pubsec {

/// Goes by /SubFilter, as other handlers than /Adobe.PubSec use the same format.
bool handles(const Dictionary& encryption);

/// Fills in the cipher, the version and, where they can be read, the recipients.
void describe(const Dictionary& encryption, Inspection& inspection);

/// `protection` has certificates, and has passed `checkProtection`. The seed is the first 20 bytes
/// of `random`.
std::shared_ptr<Encryptor> makeEncryptor(const Protection& protection, const Secret& random);

Access unlock(const Dictionary& encryption, const Credentials& credentials,
              const OperationContext& context);

/// Opens what `makeEncryptor` wrote, for a sender who has none of the private keys.
Access reopen(const Dictionary& encryption, const Protection& protection, const Secret& random);

} // namespace featherlock::pubsec
