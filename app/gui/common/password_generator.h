#pragma once

#include <QString>

namespace featherlock::gui {

/// Four groups of five random letters and digits, none easily mistaken for another: 116 bits.
QString generatePassword();

} // namespace featherlock::gui
