/// What Argon2id may cost, for key slots and key files alike.
#pragma once

#include "base/faults.h"
#include "base/limit.h"
#include "featherlock/protection.h"

namespace featherlock {

constexpr int defaultKdfPasses = 3;

/// Throws unless a reader would accept this cost.
inline void checkCost(std::int64_t memoryKib, std::int64_t passes) {
    if (memoryKib < Protection::minKdfMemoryMib * 1024 ||
        memoryKib > Protection::maxKdfMemoryMib * 1024 || passes < 1 || passes > limit::kdfPasses ||
        memoryKib * passes > limit::kdfWork)
        throw Error(Code::HashingCostOutOfRange);
}

} // namespace featherlock
