/// What a file's PDF MAC and tags mean for each verb. None of this depends on how its key was
/// found.
#pragma once

#include "flow/unlock.h"
#include "security/access.h"

namespace featherlock {

/// Reads a file whose strings and streams are under crypt filters, and checks its MAC if it claims
/// one. Throws if that or a tag fails, unless `acceptChanges`.
Unlocked unlockChecked(const Input& input, const Access& access, bool acceptChanges,
                       VerbCall& call);

/// Throws unless running `unlocked.plain` to its end would prove the document authentic.
/// `inspection.needsPassword` has been worked out.
void requireVerifiable(const Inspection& inspection, const Unlocked& unlocked);

Error cannotShowTampering(const Inspection& inspection);

} // namespace featherlock
