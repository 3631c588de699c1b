/// What a document says of itself that encrypting it with AES would make untrue.
#pragma once

#include "document/object_index.h"

namespace featherlock {

/// Its only signature is Adobe's, which grants extra rights in Reader. Nobody has signed it.
bool hasOnlyUsageRights(const ObjectIndex& document);

/// Its metadata says that it is PDF/A.
bool claimsToBeArchival(ObjectIndex& document);

} // namespace featherlock
