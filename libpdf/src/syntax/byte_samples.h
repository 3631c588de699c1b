/// What the first bytes of a string or stream look like.
#pragma once

#include <string_view>

namespace featherlock {

/// Enough for `startsAsText` and `startsAsNoise`. Shorter samples are neither.
constexpr std::size_t textSampleBytes = 16;
/// With this many, `startsAsNoise` is as sure as it gets.
constexpr std::size_t noiseSampleBytes = 32;

/// Printable ASCII and white space. Of random samples, 1 in 4 million is.
bool startsAsText(std::string_view sample);
/// As ciphertext does: no text in any usual encoding, and no byte that keeps coming back.
bool startsAsNoise(std::string_view sample);

} // namespace featherlock
