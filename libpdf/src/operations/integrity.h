/// What a file's PDF MAC and tags mean for each verb. None of this depends on how its key was
/// found.
#pragma once

#include "operations/unlock.h"
#include "security/access.h"

namespace featherlock {

/// Reads a file whose strings and streams are under crypt filters, and checks its MAC if it claims
/// one. What fails is among the findings.
Unlocked unlockChecked(const Input& input, const Access& access, OperationContext& context);

/// For a file that was opened some time ago. Throws if its MAC held then, and no longer does.
void checkMacAgain(const Unlocked& unlocked, OperationContext& context);

} // namespace featherlock
