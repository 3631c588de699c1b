#pragma once

#include "featherlock/password.h"

#include <QString>

#include <vector>

namespace featherlock {

/// Throws if `text`, which is for an email, shows one of them.
void requireNoPasswordIn(const QString& text, const std::vector<Password>& passwords);

} // namespace featherlock
