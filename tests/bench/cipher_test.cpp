#include "bench/ciphers/pipo.h"
#include "bench/ciphers/skipjack.h"
#include "bench/samples.h"
#include "support/files.h"

#include <algorithm>

namespace {

using featherlock::bench::Bytes;

Bytes fromHex(const char* hex) {
    const QByteArray bytes = QByteArray::fromHex(hex);
    return {bytes.begin(), bytes.end()};
}

Bytes lowByteFirst(const char* hex) {
    Bytes bytes = fromHex(hex);
    std::reverse(bytes.begin(), bytes.end());
    return bytes;
}

Bytes withPipo(const Bytes& key, Bytes data, bool bitSliced, bool unrolled) {
    pipo_schedule schedule{};
    pipo_expand_key(&schedule, key.data(), key.size());
    pipo_encrypt(&schedule, bitSliced, unrolled, data.data(), data.size() / PIPO_BLOCK_BYTES);
    return data;
}

} // namespace

TEST_CASE("Every form of PIPO gives the designers' vectors, and the same on many blocks") {
    const bool bitSliced = GENERATE(false, true), unrolled = GENERATE(false, true);
    const Bytes plain = lowByteFirst("098552F61E270026");
    const Bytes shortKey = lowByteFirst("6DC416DD779428D27E1D20AD2E152297");
    const Bytes longKey =
        lowByteFirst("009A3AA476A96DB554A7120626D156336DC416DD779428D27E1D20AD2E152297");
    CHECK(withPipo(shortKey, plain, bitSliced, unrolled) == lowByteFirst("6B6B2981AD5D0327"));
    CHECK(withPipo(longKey, plain, bitSliced, unrolled) == lowByteFirst("816DAE6FB6523889"));

    // Enough columns to meet every entry of the S-box.
    const Bytes many = sampleData(featherlock::bench::DataKind::Video, 4096);
    CHECK(withPipo(longKey, many, bitSliced, unrolled) ==
          withPipo(longKey, many, !bitSliced, false));
}

TEST_CASE("Skipjack gives the specification's vector in each block") {
    skipjack_schedule schedule;
    skipjack_expand_key(&schedule, fromHex("00998877665544332211").data());
    Bytes blocks = fromHex("33221100ddccbbaa33221100ddccbbaa");
    skipjack_encrypt(&schedule, blocks.data(), blocks.data(), 2);
    CHECK(blocks == fromHex("2587cae27a12d3002587cae27a12d300"));
}
