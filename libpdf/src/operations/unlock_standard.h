#pragma once

#include "operations/unlock.h"
#include "security/access.h"

namespace featherlock {

Unlocked unlockStandard(const Input& input, const Credentials& credentials,
                        OperationContext& context);

/// What the empty password gives, if it is the user's or the owner's.
std::optional<Access> accessWithoutPassword(const Input& input, OperationContext& context);

/// Whether a file of any handler takes a password or key to open.
bool needsSecret(const Input& input, OperationContext& context);

} // namespace featherlock
