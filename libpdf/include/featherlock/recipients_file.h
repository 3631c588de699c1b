#pragma once

#include "featherlock/keys.h"

#include <vector>

namespace featherlock {

/// Reads a text file with a public key on each line, and perhaps a name before or after it. A "#"
/// that starts a word starts a comment. "-" is standard input. Throws an `Error` that names the
/// first bad line, and never repeats it.
FEATHERLOCK_API Recipients readRecipients(const QString& path);

} // namespace featherlock
