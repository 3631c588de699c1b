#pragma once

#include "base/context.h"
#include "plan/plan.h"

namespace featherlock {

/// Takes a range of the output. Called from several threads, in any order; a later call for the
/// same range overrides an earlier one.
using Sink = std::function<void(std::uint64_t offset, std::string_view bytes)>;

/// The sink for a run that only checks tags.
inline void discard(std::uint64_t /*offset*/, std::string_view /*bytes*/) {}

/// `start` has room for the whole output.
inline Sink intoMemory(char* start) {
    return [start](std::uint64_t offset, std::string_view bytes) {
        bytes.copy(start + offset, bytes.size());
    };
}

/// Makes the whole output, with one fixed buffer for each thread, and a few more for a digest.
void runPlan(const Plan& plan, const Sink& sink, OperationContext& context);

} // namespace featherlock
