/// Proof that an output holds all that its input did, before the input is removed.
#pragma once

#include "base/job.h"
#include "document/document.h"

namespace featherlock {

bool sameBytes(const Source& a, const Source& b, const Job& job);

/// The same objects, values and stream data, however each plain document lays them out.
bool sameContents(const Document& a, const Document& b, const Job& job);

} // namespace featherlock
