#pragma once

#include "featherlock/inspection.h"

namespace featherlock {

/// A short plain text for the recipient of a file, on how to open it. It never holds a password.
/// `asPage` is for a file that is sent inside a self-contained page.
FEATHERLOCK_API QString howToOpen(const Inspection& file, bool asPage = false);

} // namespace featherlock
