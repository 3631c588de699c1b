#pragma once

#include "featherlock/validation.h"

namespace featherlock {

/// Throws the first fatal problem.
void requireValid(const Protection& protection);

} // namespace featherlock
