#include "handlers/standard/gcm_reader.h"

#include "base/bytes.h"
#include "base/context.h"
#include "base/faults.h"
#include "base/openssl_scope.h"
#include "handlers/standard/objects.h"

#include <QtEndian>

#include <openssl/evp.h>

#include <algorithm>

namespace featherlock::standard {
namespace {

constexpr std::size_t gcmNonceBytes = 12;
constexpr std::size_t gcmTagBytes = 16;

class Aes256Run {
public:
    Aes256Run(const EVP_CIPHER* mode, const Secret& key, const char* iv) {
        const OpenSslScope scope;
        if (key.size() != 32)
            throw Malformed(Code::GcmKeyTooShort);
        require(context_ &&
                EVP_DecryptInit_ex2(context_.get(), mode, key.data(), asBytes(iv), nullptr));
    }

    /// In place. `data` is under 2 GiB.
    void decrypt(std::span<char> data) {
        int size = static_cast<int>(data.size());
        std::uint8_t* bytes = asBytes(data.data());
        require(EVP_DecryptUpdate(context_.get(), bytes, &size, bytes, size));
    }

    bool endsWith(std::span<char, gcmTagBytes> tag) {
        const OpenSslScope scope;
        require(EVP_CIPHER_CTX_ctrl(context_.get(), EVP_CTRL_AEAD_SET_TAG, gcmTagBytes,
                                    tag.data()) > 0);
        std::uint8_t nothing[aesBlock];
        int size = 0;
        return EVP_DecryptFinal_ex(context_.get(), nothing, &size) > 0;
    }

private:
    static void require(bool done) { requireOfOpenSsl(done, "AES-GCM"); }

    std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context_{EVP_CIPHER_CTX_new(),
                                                                             EVP_CIPHER_CTX_free};
};

} // namespace

Verdict GcmReader::examine(const StreamData& data) const {
    if (data.length < gcmNonceBytes + gcmTagBytes)
        return {Found::BadTag, 0};
    const std::uint64_t length = data.length - gcmNonceBytes - gcmTagBytes;
    char nonce[gcmNonceBytes];
    data.read(0, nonce);
    Aes256Run gcm(EVP_aes_256_gcm(), fileKey_, nonce);
    std::string buffer(std::min<std::uint64_t>(length, 256 << 10), '\0');
    for (std::uint64_t done = 0; done < length; done += buffer.size()) {
        const auto block =
            std::span(buffer).first(std::min<std::uint64_t>(buffer.size(), length - done));
        data.read(gcmNonceBytes + done, block);
        gcm.decrypt(block);
    }
    char tag[gcmTagBytes];
    data.read(gcmNonceBytes + length, tag);
    return {gcm.endsWith(tag) ? Found::Ciphertext : Found::BadTag, length};
}

void GcmReader::run(const Slice& slice, Timings& timings) const {
    char counter[aesBlock];
    {
        const Stopwatch reading(timings.reading);
        slice.data->read(0, {counter, gcmNonceBytes});
        slice.data->read(gcmNonceBytes + slice.from, slice.out);
    }
    // GCM's data is in counter mode, from 2 on (SP 800-38D, 7.1), so any part can be had alone.
    qToBigEndian(static_cast<std::uint32_t>(2 + slice.from / aesBlock), counter + gcmNonceBytes);
    const Stopwatch cipher(timings.cipher);
    Aes256Run(EVP_aes_256_ctr(), fileKey_, counter).decrypt(slice.out);
}

} // namespace featherlock::standard
