#pragma once

#include "featherlock/error.h"

namespace featherlock {

/// Saves bytes that are no secret, atomically. Throws `Error`.
void saveFile(const QString& path, const QByteArray& bytes, bool replace);

} // namespace featherlock
