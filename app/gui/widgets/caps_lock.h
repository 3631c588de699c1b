#pragma once

#include <optional>

namespace featherlock::gui {

/// Whether Caps Lock is on, where the system lets a program ask. Wayland does not.
std::optional<bool> capsLockState();

} // namespace featherlock::gui
