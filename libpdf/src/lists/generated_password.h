#pragma once

#include "featherlock/password_list.h"

namespace featherlock {

/// Whether it has the form that `generatePassword` gives.
bool looksGenerated(const Password& password);

} // namespace featherlock
