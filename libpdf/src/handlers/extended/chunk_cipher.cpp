#include "handlers/extended/chunk_cipher.h"

#include "base/bytes.h"
#include "base/context.h"
#include "base/faults.h"
#include "syntax/scanner.h"

#include <flcrypt/chunk.h>
#include <sodium.h>

namespace featherlock::extended {
namespace {

template <typename Item>
struct WipedVector : std::vector<Item> {
    using std::vector<Item>::vector;
    ~WipedVector() { sodium_memzero(this->data(), this->size() * sizeof(Item)); }
};

} // namespace

std::uint64_t ChunkCipher::tagsLength(std::uint64_t length) const {
    return flc_chunk_count(length, chunkSize_) * FLC_TAG_BYTES;
}

std::uint64_t plainLength(std::uint64_t stored, std::uint32_t chunkSize) {
    std::uint64_t length = 0;
    if (!flc_plain_length(&length, stored, chunkSize))
        throw Error(Code::ChunkLengthWrong);
    return length;
}

void ChunkCipher::apply(std::span<const Slice> slices, std::uint32_t part) const {
    std::size_t count = 0;
    for (const Slice& slice : slices)
        count += flc_chunk_count(slice.out.size(), chunkSize_);
    WipedVector<flc_object_key> keys(slices.size());
    WipedVector<flc_message> messages(count);

    flc_object_key* key = keys.data();
    flc_message* next = messages.data();
    for (const Slice& slice : slices) {
        const StreamData& data = *slice.data;
        flc_derive_object_key(key, fileKey_.data(), cipher_.pdfName, data.id.number,
                              data.id.generation);
        const flc_part whole{key++, part, chunkSize_, data.length, asBytes(data.tags)};
        flc_chunk_messages(next, &whole, slice.from, asBytes(slice.out.data()), slice.out.size());
        next += flc_chunk_count(slice.out.size(), chunkSize_);
    }
    if (way_ == Way::Encrypt)
        flc_aead_encrypt(backend_, cipher_.aead, messages.data(), count);
    else if (!flc_aead_decrypt(backend_, cipher_.aead, messages.data(), count))
        throw Error(Code::ChunkTagMismatch);
}

void ChunkCipher::run(std::span<const Slice> slices, Timings& timings) const {
    {
        const Stopwatch reading(timings.reading);
        for (const Slice& slice : slices)
            slice.data->read(slice.from, slice.out);
    }
    const Stopwatch cipher(timings.cipher);
    apply(slices, 0);
}

std::string ChunkCipher::rewrite(ObjectId id, std::string_view text) const {
    const bool encrypting = way_ == Way::Encrypt;
    return rewriteStrings(text, [&](const Value& string, std::uint32_t part) {
        std::string bytes = encrypting ? std::string(string.text) : string.bytes();
        const std::uint64_t length =
            encrypting ? bytes.size() : plainLength(bytes.size(), chunkSize_);
        bytes.resize(length + tagsLength(length));
        const StreamData data{.id = id, .length = length, .tags = bytes.data() + length};
        const Slice whole{&data, 0, {bytes.data(), length}};
        apply({&whole, 1}, part);
        return encrypting ? hexString(bytes) : bytes.substr(0, length);
    });
}

std::string ChunkCipher::mac(const std::vector<flc_stretch>& file, std::string_view digits) const {
    const std::less<> before;
    std::vector<flc_stretch> split;
    split.reserve(file.size() + 2);
    for (const flc_stretch& stretch : file) {
        if (!stretch.bytes || before(digits.data(), stretch.bytes) ||
            !before(digits.data(), stretch.bytes + stretch.size)) {
            split.push_back(stretch);
            continue;
        }
        const auto lead = static_cast<std::uint64_t>(digits.data() - stretch.bytes);
        split.push_back({stretch.bytes, lead});
        split.push_back({nullptr, digits.size()});
        split.push_back({digits.data() + digits.size(), stretch.size - lead - digits.size()});
    }
    std::uint8_t bytes[FLC_MAC_BYTES];
    flc_document_mac(bytes, fileKey_.data(), split.data(), split.size());
    return hexString(asText(bytes)).substr(1, digits.size());
}

} // namespace featherlock::extended
