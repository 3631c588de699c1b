/// Telling plain bytes from ciphertext by their look, for files that break the rules.
#pragma once

#include "security/handler.h"

namespace featherlock::standard {

/// How much of the start of a string or stream to judge by.
constexpr std::size_t sampleBytes = 32;
std::string sampleOf(const StreamData& data);

/// Nothing but printable ASCII and white space. Of random samples, 1 in 10^13 is.
bool isAllText(std::string_view sample);
bool isAllBlank(std::string_view bytes);
/// Starts as XMP metadata does.
bool isXml(std::string_view sample);
/// Mostly text, or starts as UTF-16, deflated data or a JPEG does. About 1 random sample in 10^4
/// passes, so this must not overrule anything that is in order.
bool seemsPlain(std::string_view sample);

} // namespace featherlock::standard
