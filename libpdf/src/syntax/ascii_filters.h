#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace featherlock {

/// Undoes /ASCIIHexDecode or /ASCII85Decode. Returns nothing for any other filter.
std::optional<std::string> decodeAscii(std::string_view filter, std::string_view text);

} // namespace featherlock
