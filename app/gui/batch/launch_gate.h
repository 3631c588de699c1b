#pragma once

#include "single_instance.h"

namespace featherlock::gui {

using LaunchGate = SingleInstance;

} // namespace featherlock::gui
