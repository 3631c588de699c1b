#pragma once

#include "tone.h"

#include <QIcon>

class QPainterPath;

namespace featherlock::gui {

enum class Glyph { Show, Hide, Copy, Document, Waiting, Done, Attention, Failed, Skipped };

/// An outline on a grid of 24, drawn at the screen's density in the application's palette.
QIcon lineIcon(const QPainterPath& outline, Tone tone);
QIcon glyphIcon(Glyph glyph, Tone tone = Tone::Quiet);

} // namespace featherlock::gui
