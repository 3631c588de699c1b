#pragma once

#include <QPalette>

namespace featherlock::gui {

enum class Colours { System, Light, Dark };

/// Gives the application its style, and the colours that were last chosen.
void dressApplication();
Colours chosenColours();
void chooseColours(Colours colours);

QPalette ownPalette(bool dark);
/// `share` of `other` mixed into `colour`.
QColor blend(const QColor& colour, const QColor& other, double share);

} // namespace featherlock::gui
