/// /Recipients, from which a change of protection learns the public keys that the slots hide.
#pragma once

#include "featherlock/keys.h"

#include <string>
#include <vector>

namespace featherlock::extended {

/// Call once for a file key. Empty for no recipients.
std::string sealRecipients(const Recipients& recipients, const Secret& fileKey);

/// Empty also for a list that is absent or malformed, which never keeps a file from opening.
Recipients openRecipients(std::string sealed, const Secret& fileKey);

} // namespace featherlock::extended
