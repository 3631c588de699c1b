#pragma once

#include "featherlock/request.h"

namespace featherlock {

/// `run` for the pages that `ranges` names, as in "2-3,7". They are counted once the input is open
/// and has passed the gate.
Outcome encryptNamedPages(const Source& source, const Encrypt& wanted, const QString& ranges,
                          const Destination& destination, const Consent& consent,
                          const Control& control);

} // namespace featherlock
