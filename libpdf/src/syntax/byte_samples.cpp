#include "syntax/byte_samples.h"

#include <QStringDecoder>

#include <algorithm>

namespace featherlock {
namespace {

bool isAsciiText(char byte) {
    return (byte >= ' ' && byte <= '~') || byte == '\t' || byte == '\r' || byte == '\n';
}

bool startsAsUtf8(std::string_view sample) {
    QStringDecoder decoder(QStringDecoder::Utf8);
    const QString text = decoder(QByteArrayView(sample.data(), std::ssize(sample)));
    return !text.isEmpty() && !decoder.hasError();
}

} // namespace

bool startsAsText(std::string_view sample) {
    return sample.size() >= textSampleBytes &&
           std::ranges::all_of(sample.substr(0, textSampleBytes), isAsciiText);
}

bool startsAsNoise(std::string_view sample) {
    sample = sample.substr(0, noiseSampleBytes);
    const auto keepsComingBack = [&](char byte) { return std::ranges::count(sample, byte) > 5; };
    return sample.size() >= textSampleBytes && !startsAsText(sample) &&
           8 * std::ranges::count_if(sample, isAsciiText) < 7 * std::ssize(sample) &&
           std::ranges::none_of(sample, keepsComingBack) && !startsAsUtf8(sample);
}

} // namespace featherlock
