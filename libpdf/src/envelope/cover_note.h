/// The sender's own line on the cover page.
#pragma once

#include "text/typesetting.h"

namespace featherlock::envelope {

/// In points.
constexpr int noteTypeSize = 12;
constexpr int noteWidth = 427;

/// Throws `Cause::Usage` for a note that cannot be shown as it was typed.
text::Paragraph typesetNote(const QString& note);

} // namespace featherlock::envelope
