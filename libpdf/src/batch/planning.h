#pragma once

#include "featherlock/batch.h"

namespace featherlock {

/// Gives each waiting item its `files`, or the `error` that keeps it from running. A taken name
/// is such an error too. Returns the first that concerns a row of a list, a taken name last.
std::optional<Error> planBatch(Verb verb, std::vector<BatchItem>& items, const BatchOrder& order);

} // namespace featherlock
