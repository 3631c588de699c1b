/// Text from a file, made safe to show.
#pragma once

#include <QString>

#include <string_view>

namespace featherlock {

/// On one line and without control characters.
QString oneLine(const QString& text);
/// The first 120 bytes, with '?' for all but printable ASCII.
QString printable(std::string_view bytes);

} // namespace featherlock
