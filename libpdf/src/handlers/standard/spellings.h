/// What other writers may have made of a typed password.
#pragma once

#include "featherlock/error.h"
#include "featherlock/protection.h"

namespace featherlock::standard {

/// The bytes to try, the standard's form first. Only an empty or absent password gives empty ones.
std::vector<Secret> spellings(const Credentials& credentials, int revision);

/// Before revision 5, writers took a password in whatever code page their system had.
bool dependsOnCodePage(const Password& password, int revision);

/// What to say when no spelling has fitted.
Error noSpellingFits(const Credentials& credentials, int revision);

} // namespace featherlock::standard
