/// The sender's own line on the cover page.
#pragma once

#include "featherlock/protection.h"
#include "text/typesetting.h"

namespace featherlock::envelope {

/// In points.
constexpr int noteTypeSize = 12;
constexpr int noteWidth = 427;

/// Throws `Cause::Usage` for a note that cannot be shown as it was typed.
text::Paragraph typesetNote(const QString& note);

/// A refusal, or else the warning that a note is not protected.
std::optional<Problem> checkCoverNote(const Protection& protection);

} // namespace featherlock::envelope
