/// Fields such as {name}, which stand for a row's cells.
#pragma once

#include "featherlock/password_list.h"

namespace featherlock {

/// Throws if there is no such field, or its cell cannot be read.
QString fieldOf(const ListEntry& entry, const QString& name);

/// The name of the row's output, from its own cell or else `pattern`. It may be a path, but no
/// field adds a folder to it. Empty if it is the input's usual one.
QString outputNameOf(const ListEntry& entry, const QString& pattern);

} // namespace featherlock
