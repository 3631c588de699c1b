#pragma once

#include "featherlock/error.h"
#include "featherlock/protection.h"

namespace featherlock {

/// Throws the first fatal problem.
inline void requireValid(const Protection& protection) {
    for (const Problem& problem : checkProtection(protection)) {
        if (problem.fatal)
            throw Error(problem.finding);
    }
}

} // namespace featherlock
