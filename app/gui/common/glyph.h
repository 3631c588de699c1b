#pragma once

#include "tone.h"

#include <QIcon>

namespace featherlock::gui {

enum class Glyph { Show, Hide, Copy, Document, Waiting, Done, Attention, Failed, Skipped };

/// A line icon that is drawn at the screen's density and follows the application's palette.
QIcon glyphIcon(Glyph glyph, Tone tone = Tone::Quiet);

} // namespace featherlock::gui
