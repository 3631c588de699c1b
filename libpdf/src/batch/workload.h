#pragma once

#include "featherlock/batch.h"

namespace featherlock {

/// What one item is expected to take, found without parsing it.
struct Workload {
    qint64 memory = 0;
    bool large = false; ///< Worth every core, whatever else is running.
};

Workload workloadOf(const BatchItem& item, const Operation& operation);

} // namespace featherlock
