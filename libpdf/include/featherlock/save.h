#pragma once

#include "featherlock/error.h"

namespace featherlock {

/// Saves bytes that are no secret, atomically. Throws `Error`.
FEATHERLOCK_API void saveFile(const QString& path, const QByteArray& bytes, bool replace);

} // namespace featherlock
