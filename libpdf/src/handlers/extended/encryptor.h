#pragma once

#include "base/context.h"
#include "featherlock/inspection.h"
#include "handlers/extended/slots/key_slot.h"
#include "plan/encryptor.h"
#include "security/access.h"

namespace featherlock::extended {

/// Starts hashing the passwords, side by side; only sealing the file waits for them.
/// `protection` has passed `checkProtection`, and `fileKey` is fresh.
std::shared_ptr<Encryptor> makeEncryptor(const Protection& protection, const Secret& fileKey,
                                         const OperationContext& context,
                                         int kdfPasses = defaultKdfPasses);

/// The same for a file that takes the place of `earlier`. The slots for the `missing` parts of its
/// protection are carried over, and the others are made anew.
std::shared_ptr<Encryptor> makeEncryptor(const Protection& protection, const Secret& fileKey,
                                         const OperationContext& context, int kdfPasses,
                                         const Keyring& earlier, Parts missing);

} // namespace featherlock::extended
