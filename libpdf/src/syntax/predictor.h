/// PNG prediction (ISO 32000-2, 7.4.4.4) over rows of one-byte samples, as cross-reference streams
/// use it. PoDoFo 0.9.8 gets the "average" rows wrong without an error.
#pragma once

#include <string>
#include <string_view>

namespace featherlock {

/// Throws `Malformed` for an unknown kind of row. A last row that is cut short is dropped.
std::string undoPrediction(std::string_view predicted, std::size_t columns);

/// Predicts each row from the one above.
std::string predictRows(std::string_view rows, std::size_t columns);

} // namespace featherlock
