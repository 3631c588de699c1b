/// The system's own converter. A code page is named as iconv names it.
#pragma once

#include "featherlock/secret.h"

#include <QByteArray>

#include <optional>

namespace featherlock {

enum class Recoding { FromUtf8, ToUtf8 };

bool isCodePage(const QByteArray& name);
/// Nothing if any character would be lost, or replaced by one like it.
std::optional<Secret> recodedBySystem(Secret text, const QByteArray& name, Recoding way);

} // namespace featherlock
