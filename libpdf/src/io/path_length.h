#pragma once

#include <QString>

namespace featherlock {

/// Throws, with the length and the limit, if a file or folder cannot be made at `path` because a
/// name in it, or the whole, is too long. Ask once the system has refused it: only the disk itself
/// knows how it counts.
void throwIfTooLong(const QString& path);

} // namespace featherlock
