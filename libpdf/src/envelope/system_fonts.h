/// The name under which api/editing.cpp loads the fonts.
#pragma once

#include "text/system_fonts.h"

namespace featherlock::envelope {

using text::systemFonts;

} // namespace featherlock::envelope
