#pragma once

#include "base/context.h"
#include "io/byte_source.h"

namespace featherlock::envelope {

/// Whether another program has added a page, a comment, a signature, a picture or an attachment to
/// the envelope `file`. A wrapper that cannot be read whole may have any of these.
bool coverHasAdditions(const SourcePtr& file, const OperationContext& context);

} // namespace featherlock::envelope
