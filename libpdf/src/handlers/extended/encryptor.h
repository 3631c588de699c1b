#pragma once

#include "base/call.h"
#include "handlers/extended/slots/key_slot.h"
#include "plan/encryptor.h"

namespace featherlock::extended {

/// Starts hashing the passwords, side by side; only sealing the file waits for them.
/// `protection` has passed `checkProtection`, and `fileKey` is fresh.
std::shared_ptr<Encryptor> makeEncryptor(const Protection& protection, const Secret& fileKey,
                                         const VerbCall& call, int kdfPasses = defaultKdfPasses);

} // namespace featherlock::extended
