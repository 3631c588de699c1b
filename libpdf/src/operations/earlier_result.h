#pragma once

#include "featherlock/control.h"
#include "featherlock/protection.h"

namespace featherlock {

/// Whether `output` needs `password`, is unaltered, and holds the document that `input` has now.
/// If the two are one file, it is enough that it opens. Throws if there is such an output, and
/// the input cannot be read with `credentials`.
bool isEarlierResult(const QString& output, const Password& password, const QString& input,
                     const Credentials& credentials, const Control& control);

} // namespace featherlock
