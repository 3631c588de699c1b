#include "handlers/standard/decryptor.h"

#include "base/context.h"
#include "handlers/standard/aes_reader.h"
#include "handlers/standard/gcm_reader.h"
#include "handlers/standard/objects.h"
#include "handlers/standard/plaintext_heuristics.h"
#include "handlers/standard/rc4_reader.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>

namespace featherlock::standard {
namespace {

/// `StreamData::method` is 0 for an ordinary stream, or else this code, with or without the flag.
std::uint8_t codeFor(Method method) {
    return static_cast<std::uint8_t>(static_cast<int>(method) + 1);
}
constexpr std::uint8_t metadataFlag = 0x80;

Secret filledTo128Bits(const Secret& key) {
    Secret filled(std::max<std::size_t>(key.size(), 16));
    std::copy_n(key.data(), key.size(), filled.data());
    return filled;
}

class StandardDecryptor final : public Handler {
public:
    StandardDecryptor(CryptFilters filters, const Secret& fileKey, KeyTrust trust)
        : filters_(std::move(filters)), trust_(trust), aes_(filledTo128Bits(fileKey)),
          gcm_(fileKey),
          rc4_(fileKey, filters_.version() == 4 && fileKey.size() < 16 ? filledTo128Bits(fileKey)
                                                                       : Secret()) {}

    std::uint8_t methodFor(const StreamTraits& stream) const override {
        return static_cast<std::uint8_t>(codeFor(filters_.forStream(stream)) |
                                         (stream.metadata ? metadataFlag : 0));
    }

    std::uint64_t outputLength(const StreamData& data) const override {
        const Verdict verdict = data.length != 0 && (data.method & metadataFlag) != 0
                                    ? examineMetadata(data)
                                    : examine(data, Found::ClearStream);
        anomalies_.note(verdict.found);
        if (!trust_.checked && !verdict.clear() && methodOf(data) == Method::Rc4 &&
            data.length >= sampleBytes)
            ++(seemsPlain(decryptedStart(data, sampleBytes)) ? sensible_ : senseless_);
        if (verdict.clear()) {
            const std::lock_guard lock(mutex_);
            clearStreams_.insert(data.id.number);
        }
        return verdict.length;
    }

    std::size_t unit() const override { return aesBlock; }

    void run(std::span<const Slice> slices, Timings& timings) const override {
        for (const Slice& slice : slices) {
            if (slice.out.empty())
                continue;
            if (isClear(*slice.data)) {
                const Stopwatch reading(timings.reading);
                slice.data->read(slice.from, slice.out);
            } else {
                decrypt(slice, timings);
            }
        }
    }

    std::string rewrite(ObjectId id, std::string_view text) const override {
        return changeStrings(text, [&](const std::string& bytes) -> std::optional<std::string> {
            const StreamData data{.id = id,
                                  .length = bytes.size(),
                                  .memory = bytes.data(),
                                  .method = codeFor(filters_.forStrings())};
            const Verdict verdict = examine(data, Found::ClearString);
            anomalies_.note(verdict.found);
            if (verdict.clear())
                return {};
            return decryptedStart(data, verdict.length);
        });
    }

    Findings findings() const override {
        if (rc4_.usedWrongKey())
            anomalies_.note(Found::KeyGuessed);
        Findings found = anomalies_.judge(trust_, filters_.coversAttachmentsAlone());
        if (senseless_ > 100 * sensible_) // RC4 has neither padding nor tags to fail.
            found << Code::DecryptsToNoise;
        return found;
    }

private:
    Method methodOf(const StreamData& data) const {
        return data.method == 0 ? filters_.forStream({})
                                : static_cast<Method>((data.method & ~metadataFlag) - 1);
    }

    Verdict examine(const StreamData& data, Found ifClear) const {
        if (data.length == 0) // Some writers leave empty strings and streams as they are.
            return {Found::Nothing, 0};
        if (methodOf(data) == Method::Identity)
            return {ifClear, data.length};
        if (methodOf(data) == Method::AesCbc)
            return aes_.examine(data, ifClear);
        if (methodOf(data) == Method::AesGcm)
            return gcm_.examine(data);
        rc4_.learnFrom(data);
        return {Found::Ciphertext, data.length};
    }

    /// Writers disagree on which metadata streams /EncryptMetadata speaks of, and some ignore it.
    Verdict examineMetadata(const StreamData& data) const {
        const std::string sample = sampleOf(data);
        if (filters_.encryptsMetadata())
            return isXml(sample) ? Verdict{Found::ClearStream, data.length}
                                 : examine(data, Found::ClearStream);
        const Verdict clear{Found::ClearMetadata, data.length};
        if (seemsPlain(sample))
            return clear;
        const Verdict verdict = examine(data, Found::ClearStream);
        const bool encrypted =
            verdict.found == Found::Ciphertext &&
            seemsPlain(decryptedStart(data, std::min<std::uint64_t>(verdict.length, sampleBytes)));
        return encrypted ? verdict : clear;
    }

    bool isClear(const StreamData& data) const {
        const std::lock_guard lock(mutex_);
        return clearStreams_.contains(data.id.number);
    }

    void decrypt(const Slice& slice, Timings& timings) const {
        if (methodOf(*slice.data) == Method::AesCbc)
            aes_.run(slice, timings);
        else if (methodOf(*slice.data) == Method::AesGcm)
            gcm_.run(slice, timings);
        else
            rc4_.run(slice, timings);
    }

    std::string decryptedStart(const StreamData& data, std::uint64_t length) const {
        std::string plain(length, '\0');
        Timings unused;
        if (length != 0)
            decrypt({&data, 0, plain}, unused);
        return plain;
    }

    CryptFilters filters_;
    KeyTrust trust_;
    AesReader aes_;
    GcmReader gcm_;
    Rc4Reader rc4_;
    mutable Anomalies anomalies_;
    mutable std::atomic<std::uint64_t> sensible_ = 0;
    mutable std::atomic<std::uint64_t> senseless_ = 0;
    /// By object number, as `outputLength` found them.
    mutable std::set<std::uint32_t> clearStreams_;
    mutable std::mutex mutex_;
};

} // namespace

std::shared_ptr<const Handler> makeDecryptor(const CryptFilters& filters, const Secret& fileKey,
                                             KeyTrust trust) {
    if (trust.secret && filters.mainMethod() == Method::Identity)
        refuseAsUnprotected();
    return std::make_shared<StandardDecryptor>(filters, fileKey, trust);
}

} // namespace featherlock::standard
