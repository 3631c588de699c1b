#include "catch.h"
#include "checks.h"

extern "C" {
#include "../../libcrypt/ciphers/kernel.h"
}

#include <QCryptographicHash>
#include <QFile>

#include <vector>

namespace {

std::vector<flc_backend> availableBackends() {
    std::vector<flc_backend> backends;
    for (const flc_backend backend : {FLC_PORTABLE, FLC_NEON, FLC_AVX2, FLC_AVX512}) {
        if (flc_backend_available(backend))
            backends.push_back(backend);
    }
    return backends;
}

void appendText(void* bytes, const char* text) {
    static_cast<QByteArray*>(bytes)->append(text);
}

/// Whether vectors.sha256 has this digest for the published file.
bool isPublishedFile(const char* name, const QByteArray& printed) {
    QFile digests(FEATHERLOCK_SOURCE_DIR "/tests/crypt/vectors.sha256");
    REQUIRE(digests.open(QIODevice::ReadOnly));
    const QByteArray digest = QCryptographicHash::hash(printed, QCryptographicHash::Sha256);
    return digests.readAll().contains(digest.toHex() + "  " + name);
}

std::uint8_t* bytesOf(QByteArray& bytes) {
    return reinterpret_cast<std::uint8_t*>(bytes.data());
}

std::string sealHex(flc_backend backend, flc_cipher cipher, const char* keyHex,
                    const char* nonceHex, const char* adHex, const char* plainHex) {
    QByteArray key = QByteArray::fromHex(keyHex), nonce = QByteArray::fromHex(nonceHex);
    QByteArray ad = QByteArray::fromHex(adHex), text = QByteArray::fromHex(plainHex);
    QByteArray tag(FLC_TAG_BYTES, 0);
    flc_message message{bytesOf(key),
                        {},
                        bytesOf(ad),
                        std::size_t(ad.size()),
                        bytesOf(text),
                        bytesOf(text),
                        std::size_t(text.size()),
                        bytesOf(tag)};
    std::copy(nonce.begin(), nonce.end(), message.nonce);
    flc_aead_encrypt(backend, cipher, &message, 1);
    return (text.toHex() + ' ' + tag.toHex()).toStdString();
}

void requireEverywhere(const char* (*check)(flc_backend, flc_cipher)) {
    for (const flc_backend backend : availableBackends()) {
        for (const flc_cipher cipher : {FLC_ASCON_AEAD128, FLC_XOODYAK, FLC_ASCON_128_V12}) {
            CAPTURE(flc_backend_name(backend), aead_vector_files[cipher]);
            const char* problem = check(backend, cipher);
            CHECK_THAT(problem ? problem : "", Catch::Matchers::Equals(""));
        }
    }
}

} // namespace

TEST_CASE("Every published AEAD record comes out on every back end") {
    const flc_backend backend = GENERATE(from_range(availableBackends()));
    const flc_cipher cipher = GENERATE(FLC_ASCON_AEAD128, FLC_XOODYAK, FLC_ASCON_128_V12);
    const bool singly = GENERATE(false, true);
    CAPTURE(flc_backend_name(backend), aead_vector_files[cipher], singly);
    QByteArray printed;
    print_aead_vectors(backend, cipher, singly, appendText, &printed);
    CHECK(isPublishedFile(aead_vector_files[cipher], printed));
}

TEST_CASE("Every published Xoodyak hash comes out") {
    QByteArray printed;
    print_hash_vectors(appendText, &printed);
    CHECK(isPublishedFile(hash_vector_file, printed));
}

TEST_CASE("The longer examples come out on every back end") {
    const flc_backend backend = GENERATE(from_range(availableBackends()));
    CAPTURE(flc_backend_name(backend));
    CHECK(sealHex(backend, FLC_XOODYAK, "e5a7bad5128170584b5ba804b559a234",
                  "74a9c38c241ac134b87dba198879d81a",
                  "ae4e344a85b5d767327e9fbaa16b58bffa2c3a8b0f4d30d14ed6aaf35e5ecb4f",
                  "60e8a3bd1e51b59e769208826f9adb6eedabf8a9c2402a71704c830e03be3b1a"
                  "a80cc4795a522731a72e2fa1b5258093f2a46d105a057d8c4dbb092264a65e37") ==
          "8101b6d1ff84dc5ff91cea283263e753c7cb8898175d2521c346cd6181a46757"
          "157db4207a244a502e5429350f8e4e79249dc90d14300c8e39a7f4823633e768 "
          "654649376b73ffffa09545c548271d66");
    CHECK(sealHex(backend, FLC_ASCON_128_V12, "ece2cafb8397c3c7075b889de2e32b69",
                  "e85bd7b5eca7924e1d2691e5bf4c40c3", "",
                  "1234567890abcdefabcdef1234567890abcdef9876543210") ==
          "e17be14cdd36f74584a457201c26d3f4ab08ace4cbfcebbb 7f33d2efb7e7fcb4b3fbd38024141944");
}

TEST_CASE("Back ends agree around block boundaries") {
    requireEverywhere(check_block_boundaries);
}

TEST_CASE("Back ends agree around lane boundaries") {
    requireEverywhere(check_lane_boundaries);
}

TEST_CASE("Back ends agree around chunk boundaries") {
    requireEverywhere(check_chunk_boundaries);
}

TEST_CASE("Back ends agree on random mixes of lengths") {
    requireEverywhere(check_random_mixes);
}

TEST_CASE("A forgery is refused and leaves no output") {
    requireEverywhere(check_forgeries);
}

// A back end that fails its self-test drops out of the tests above, so this one must notice.
TEST_CASE("Each back end that the processor supports is available") {
#if defined(__x86_64__)
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    const bool avx512 = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    CHECK(flc_backend_available(FLC_AVX2) == avx2);
    CHECK(flc_backend_available(FLC_AVX512) == avx512);
    CHECK_FALSE(flc_backend_available(FLC_NEON));
#elif defined(__aarch64__)
    CHECK(availableBackends() == std::vector{FLC_PORTABLE, FLC_NEON});
#endif
    CHECK(flc_backend_best() == availableBackends().back());
}

TEST_CASE("The self-test notices a kernel that gets one bit wrong") {
    static const flc_kernel& good = flc_portable[FLC_XOODYAK];
    flc_kernel bad = good;
    bad.crypt = [](const flc_lanes* lanes, std::size_t blocks, bool decrypt) {
        good.crypt(lanes, blocks, decrypt);
        lanes->out[0][blocks * FLC_XOODYAK_BLOCK_BYTES - 1] ^= decrypt ? 1 : 0;
    };
    CHECK(flc_kernel_agrees(&good, &good));
    CHECK_FALSE(flc_kernel_agrees(&bad, &good));
}
