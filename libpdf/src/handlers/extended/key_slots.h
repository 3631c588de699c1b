#pragma once

#include "base/call.h"
#include "handlers/extended/parameters.h"

namespace featherlock::extended {

struct FileKey {
    Secret bytes;
    Role role = Role::User;
};

/// Tries every slot that the credentials could open. An owner's slot wins.
FileKey openSlots(const KeySlots& keySlots, const Credentials& credentials, VerbCall& call);

} // namespace featherlock::extended
