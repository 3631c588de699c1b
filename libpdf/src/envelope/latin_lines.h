#pragma once

#include "envelope/cover_fonts.h"

#include <optional>
#include <string>
#include <vector>

namespace featherlock::envelope {

/// Breaks text at its spaces, into lines in WinAnsiEncoding for `latinFontFile`. The width is in
/// thousandths of the type size. None if that font lacks a character, or a word fits no line.
std::optional<std::vector<std::string>> latinLines(const QString& text, Face face, int lineWidth);

} // namespace featherlock::envelope
