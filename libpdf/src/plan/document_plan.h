/// The one walk over a document's objects, for every cipher and both directions.
#pragma once

#include "base/job.h"
#include "document/document.h"
#include "plan/plan.h"

namespace featherlock {

/// With an encryptor, plans the encrypted form of a plain document. With none, the plain form of
/// an encrypted one.
std::shared_ptr<Plan> planDocument(const std::shared_ptr<const Document>& document,
                                   const std::shared_ptr<Encryptor>& encryptor, const Job& job);

} // namespace featherlock
