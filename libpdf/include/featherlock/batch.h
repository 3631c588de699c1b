#pragma once

#include "featherlock/operations.h"

namespace featherlock {

enum class Direction { Encrypt, Decrypt };

/// NAME.encrypted.pdf or NAME.decrypted.pdf, in `folder` or else beside the input.
FEATHERLOCK_API QString defaultOutput(const QString& input, Direction direction,
                                      const QString& folder = {});

/// For each job, the reason why it must not run: its output is another job's input, or an earlier
/// job's output.
FEATHERLOCK_API std::vector<std::optional<Error>> findClashes(const std::vector<Files>& jobs);

} // namespace featherlock
