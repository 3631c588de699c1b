#pragma once

#include "featherlock/inspection.h"

namespace featherlock {

/// One line on who can open a file, and whether a change to it shows.
FEATHERLOCK_API QString whoCanOpen(const Inspection& file);
/// The same for a file that is still to be made.
FEATHERLOCK_API QString whoCanOpen(const Protection& protection);

/// A short plain text for the recipient of a file, on how to open it. It never holds a password.
/// `asPage` is for a file that is sent inside a self-contained page.
FEATHERLOCK_API QString howToOpen(const Inspection& file, bool asPage = false);

} // namespace featherlock
