#pragma once

#include "base/job.h"
#include "handlers/handler.h"

namespace featherlock::extended {

/// Starts hashing the passwords, side by side; only sealing the file waits for them.
/// `protection` has passed `checkProtection`, and `fileKey` is fresh.
std::shared_ptr<Encryptor> makeEncryptor(const Protection& protection, const Secret& fileKey,
                                         const Job& job);

} // namespace featherlock::extended
