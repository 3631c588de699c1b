/// /FlateDecode, straight from zlib. PoDoFo's filter reports bad data in the host's PoDoFo log.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace featherlock {

/// Returns nothing as soon as the result passes `most` bytes.
std::optional<std::string> inflateBytes(std::string_view deflated, std::uint64_t most);
std::string deflateBytes(std::string_view bytes);

} // namespace featherlock
