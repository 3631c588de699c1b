#pragma once

#include "flow/unlock.h"

namespace featherlock {

Unlocked unlockStandard(const Input& input, const Credentials& credentials, VerbCall& call);

/// Whether the user password is empty.
bool opensWithoutPassword(const Input& input, VerbCall& call);

} // namespace featherlock
