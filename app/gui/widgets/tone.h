#pragma once

#include <QColor>

class QPalette;

namespace featherlock::gui {

/// What a colour says about a line of text or an icon.
enum class Tone { Plain, Quiet, Good, Warning, Bad };

/// A colour that is readable on `palette`, light or dark.
QColor toneColor(Tone tone, const QPalette& palette);

} // namespace featherlock::gui
