#pragma once

#include "featherlock/batch.h"

namespace featherlock {

/// Whether the verb makes an output.
bool writesOutput(Verb verb);

/// Whether a scan found it, rather than the user naming it.
bool foundInFolder(const BatchItem& item);

void leaveOut(BatchItem& item, const Error& reason);

/// Leaves out an item from a folder, if `cause` only shows that the verb is not for it.
bool leaveOutFor(Cause cause, Verb verb, BatchItem& item);

} // namespace featherlock
