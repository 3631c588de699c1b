#pragma once

#include "featherlock/password_list.h"
#include "io/input_file.h"

namespace featherlock {

/// Reads this very file, whatever its name has come to mean since it was opened.
std::vector<ListEntry> readListEntries(const InputFile& list);

} // namespace featherlock
