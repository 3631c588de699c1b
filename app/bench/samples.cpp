#include "samples.h"

#include <array>
#include <cmath>
#include <random>
#include <string_view>

namespace featherlock::bench {
namespace {

void appendSample(Bytes& bytes, DataKind kind, std::mt19937& random) {
    static constexpr std::array<std::string_view, 8> words{"the ",   "party ", "shall ",  "pay ",
                                                           "every ", "month ", "notice ", "of "};
    const std::size_t at = bytes.size();
    const auto noise = std::uint32_t(random());
    const auto appendLowBytes = [&](std::uint32_t value, int count) {
        for (int i = 0; i < count; ++i)
            bytes.push_back(std::uint8_t(value >> 8 * i));
    };
    switch (kind) {
    case DataKind::Text:
        for (const char letter : words.at(noise % words.size()))
            bytes.push_back(std::uint8_t(letter));
        break;
    case DataKind::Image:
        appendLowBytes(std::uint32_t(at % 512 / 4 + at / 512 + noise % 4), 1);
        break;
    case DataKind::Audio:
        appendLowBytes(std::uint32_t(std::lround(9000 * std::sin(double(at) / 32))) + noise % 64,
                       2);
        break;
    case DataKind::Video:
        appendLowBytes(noise, 4);
        break;
    case DataKind::Sparse:
        appendLowBytes(noise % 32 == 0 ? noise >> 8 : 0, 1);
        break;
    }
}

} // namespace

Bytes sampleData(DataKind kind, std::size_t size) {
    std::mt19937 random;
    Bytes bytes;
    while (bytes.size() < size)
        appendSample(bytes, kind, random);
    bytes.resize(size);
    return bytes;
}

} // namespace featherlock::bench
