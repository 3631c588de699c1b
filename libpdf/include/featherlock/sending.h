#pragma once

#include "featherlock/protection.h"

namespace featherlock {

/// A short plain text for the recipient of a file, on how to open it. It never holds a password.
FEATHERLOCK_API QString howToOpen(const Protection& protection);

} // namespace featherlock
