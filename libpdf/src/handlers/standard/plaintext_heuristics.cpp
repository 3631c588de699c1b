#include "handlers/standard/plaintext_heuristics.h"

#include <algorithm>

namespace featherlock::standard {
namespace {

bool isBlankByte(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

bool isTextByte(char byte) {
    return (byte > ' ' && byte <= '~') || isBlankByte(byte);
}

bool startsWithAny(std::string_view sample, std::initializer_list<std::string_view> starts) {
    return std::any_of(starts.begin(), starts.end(),
                       [&](std::string_view start) { return sample.starts_with(start); });
}

} // namespace

std::string sampleOf(const StreamData& data) {
    std::string sample(std::min<std::uint64_t>(data.length, sampleBytes), '\0');
    data.read(0, sample);
    return sample;
}

bool isAllText(std::string_view sample) {
    return std::all_of(sample.begin(), sample.end(), isTextByte);
}

bool isAllBlank(std::string_view bytes) {
    return std::all_of(bytes.begin(), bytes.end(), isBlankByte);
}

bool isXml(std::string_view sample) {
    return startsWithAny(sample, {"<?xpacket", "<?xml ", "<x:xmpmeta"});
}

bool seemsPlain(std::string_view sample) {
    const auto text =
        static_cast<std::size_t>(std::count_if(sample.begin(), sample.end(), isTextByte));
    return 8 * text >= 7 * sample.size() ||
           startsWithAny(sample, {"\xFE\xFF", "\xFF\xD8\xFF", "\x78\x01", "\x78\x5E", "\x78\x9C",
                                  "\x78\xDA", "\x48\x89", "\x68\xDE"});
}

} // namespace featherlock::standard
