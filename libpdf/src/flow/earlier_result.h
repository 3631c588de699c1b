#pragma once

#include "featherlock/control.h"
#include "featherlock/secret.h"

namespace featherlock {

/// Whether `output` opens by `password`, is unaltered, and holds the document that the plain
/// `input` has now. If the two are one file, it is enough that it opens.
bool isEarlierResult(const QString& output, const QString& input, const Password& password,
                     const Control& control);

} // namespace featherlock
