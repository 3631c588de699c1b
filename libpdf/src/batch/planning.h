#pragma once

#include "featherlock/batch.h"

namespace featherlock {

/// Throws unless the row's input can be read, and its protection is valid.
void checkListEntry(const ListEntry& entry, const Protection& base);

/// Gives each waiting item its `files`, or the `error` that keeps it from running. A taken name
/// is such an error too. Returns the first that stops a whole list, a taken name last.
std::optional<Error> planBatch(Verb verb, std::vector<BatchItem>& items, const BatchOrder& order,
                               const Control& control = {});

} // namespace featherlock
