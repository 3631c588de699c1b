/// What encrypting may do to an input that is damaged or signed.
#pragma once

#include "document/input.h"
#include "policy/gate.h"

namespace featherlock {

/// What it means that a file's objects are written out anew.
Findings findingsOnRewriting(const Layout& layout, const ObjectIndex& document);

/// Whether the plain input goes in an envelope. Throws if it cannot be encrypted as asked.
bool needsEnvelope(const Input& input, bool isSigned, const Protection& protection, Gate& gate);

} // namespace featherlock
