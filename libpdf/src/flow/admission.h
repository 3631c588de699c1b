/// What encrypting may do to an input that is damaged or signed, and what the user is told.
#pragma once

#include "flow/conversion.h"

namespace featherlock {

void noteCondition(const Condition& condition, Conversion& conversion);
void noteLostSignature(Conversion& conversion);

/// Whether the plain input goes in an envelope. Throws if it cannot be encrypted as asked.
bool needsEnvelope(const Input& input, bool isSigned, const Protection& protection,
                   Conversion& conversion);

} // namespace featherlock
