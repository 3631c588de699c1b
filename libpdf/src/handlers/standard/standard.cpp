#include "handlers/standard/standard.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "document/header.h"
#include "document/object_index.h"
#include "handlers/passwords.h"
#include "handlers/standard/digests.h"
#include "handlers/standard/file_key.h"
#include "handlers/standard/spellings.h"
#include "security/access.h"
#include "syntax/scanner.h"

#include <QtEndian>

#include <sodium.h>

namespace featherlock::standard {
namespace {

constexpr std::size_t aesBlock = FLC_AES_BLOCK_BYTES;

/// Algorithms 1 and 1.A.
AesKey objectKey(const Secret& fileKey, ObjectId id) {
    if (fileKey.size() == 32)
        return AesKey(fileKey.view());
    char suffix[6];
    qToLittleEndian(id.number, suffix);
    qToLittleEndian(id.generation, suffix + 3);
    return AesKey(Digest("MD5", {fileKey.view(), {suffix, 5}, "sAlT"}).view());
}

/// Sends each string through the handler as if it were a stream.
std::string rewriteAsStreams(const Handler& handler, ObjectId id, std::string_view text) {
    Findings findings;
    Scanner(text, &findings).value();
    std::vector<const char*>& exempt = findings.signatureContents; // 7.6.2
    std::sort(exempt.begin(), exempt.end());
    return rewriteStrings(text, [&](const Value& string, std::uint32_t) {
        if (std::binary_search(exempt.begin(), exempt.end(), string.text.data()))
            return std::string(string.text);
        const std::string bytes = string.bytes();
        const StreamData data{.id = id, .length = bytes.size(), .memory = bytes.data()};
        std::string out(handler.outputLength(data), '\0');
        const Slice whole{&data, 0, out};
        Timings unused;
        handler.run({&whole, 1}, unused);
        return hexString(out);
    });
}

/// Output is a random IV, then the data, padded, in CBC (7.6.3.1).
class AesEncryptor final : public Encryptor {
public:
    explicit AesEncryptor(const Protection& protection) {
        const bool aes256 = protection.cipher == Cipher::Aes256;
        const auto encode = aes256 ? saslPrepared : pdfDocEncoded;
        entries_.revision = aes256 ? 6 : 4;
        entries_.permissions = permissionBits(protection.denied);
        passwords_.user = encode(protection.userPassword.value_or(Password())).value();
        passwords_.owner = Secret(32);
        randombytes_buf(passwords_.owner.data(), passwords_.owner.size());
        if (protection.ownerPassword)
            passwords_.owner = encode(*protection.ownerPassword).value();
    }

    Opening begin(const ObjectIndex* document) override {
        const std::string extra = "<<" + document->trailerExtra + ">>";
        const std::vector<Value> ids = Dictionary(extra)["ID"].items();
        // 14.4: the first string names the document, and the second this version of it.
        std::string id = ids.empty() ? "" : ids[0].bytes();
        if (id.size() < 16 || id.size() > 64)
            id = randomBytes(16);
        {
            const Stopwatch hashing(hashingSeconds_);
            fileKey_ = makeFileKey(entries_, passwords_, id);
        }
        passwords_ = {};
        const std::string least = entries_.revision == 6 ? "2.0" : "1.6";
        return {headerFor(std::max(least, document->version)), entries_.text(),
                '[' + hexString(id) + hexString(randomBytes(16)) + ']', false};
    }

    void seal(std::span<char> /*dictionary*/, const std::vector<flc_stretch>& /*file*/,
              Timings& timings) override {
        timings.passwordHashing += hashingSeconds_;
        timings.parsing -= hashingSeconds_; // It was spent in the course of planning.
    }

    std::uint64_t outputLength(const StreamData& data) const override {
        return (data.length / aesBlock + 2) * aesBlock;
    }
    std::size_t unit() const override { return aesBlock; }
    bool serial() const override { return true; }

    void run(std::span<const Slice> slices, Timings& timings) const override {
        for (const Slice& slice : slices) {
            const bool first = slice.from == 0;
            const std::span<char> body = slice.out.subspan(first ? aesBlock : 0);
            const std::uint64_t from = first ? 0 : slice.from - aesBlock;
            const std::uint64_t count =
                std::min<std::uint64_t>(body.size(), slice.data->length - from);
            {
                const Stopwatch reading(timings.reading);
                slice.data->read(from, body.first(count));
            }
            const Stopwatch cipher(timings.cipher);
            const std::span<char> padding = body.subspan(count);
            std::fill(padding.begin(), padding.end(), static_cast<char>(padding.size()));
            if (first)
                randombytes_buf(slice.out.data(), aesBlock);
            objectKey(fileKey_, slice.data->id)
                .encrypt(first ? slice.out.data() : slice.previous, body);
        }
    }

    std::string rewrite(ObjectId id, std::string_view text) const override {
        return rewriteAsStreams(*this, id, text);
    }

private:
    Entries entries_;
    PasswordPair passwords_;
    Secret fileKey_;
    double hashingSeconds_ = 0;
};

class AesDecryptor final : public Handler {
public:
    explicit AesDecryptor(Secret fileKey) : fileKey_(std::move(fileKey)) {}

    std::uint64_t outputLength(const StreamData& data) const override {
        if (data.length == 0) // Some writers leave empty strings and streams as they are.
            return 0;
        if (data.length % aesBlock != 0 || data.length < 2 * aesBlock)
            throw Malformed("some encrypted data has a wrong length");
        const std::string last = blockAt(data, data.length - 2 * aesBlock);
        const auto padding = static_cast<std::uint8_t>(last.back());
        if (padding == 0 || padding > aesBlock ||
            last.find_first_not_of(last.back(), aesBlock - padding) != std::string::npos)
            throw Malformed("some encrypted data has wrong padding");
        return data.length - aesBlock - padding;
    }
    std::size_t unit() const override { return aesBlock; }

    void run(std::span<const Slice> slices, Timings& timings) const override {
        for (const Slice& slice : slices) {
            const std::span<char> body = slice.out.first(slice.out.size() / aesBlock * aesBlock);
            const std::span<char> rest = slice.out.subspan(body.size());
            char iv[aesBlock] = {};
            if (!body.empty()) {
                const Stopwatch reading(timings.reading);
                slice.data->read(slice.from, iv);
                slice.data->read(slice.from + aesBlock, body);
            }
            const Stopwatch cipher(timings.cipher);
            objectKey(fileKey_, slice.data->id).decrypt(iv, body);
            if (!rest.empty())
                blockAt(*slice.data, slice.from + body.size()).copy(rest.data(), rest.size());
        }
    }

    std::string rewrite(ObjectId id, std::string_view text) const override {
        return rewriteAsStreams(*this, id, text);
    }

private:
    /// One block of plain text, padding included.
    std::string blockAt(const StreamData& data, std::uint64_t from) const {
        char pair[2 * aesBlock];
        data.read(from, pair);
        objectKey(fileKey_, data.id).decrypt(pair, {pair + aesBlock, aesBlock});
        return {pair + aesBlock, aesBlock};
    }

    Secret fileKey_;
};

} // namespace

std::shared_ptr<Encryptor> makeEncryptor(const Protection& protection) {
    return std::make_shared<AesEncryptor>(protection);
}

Access unlock(const Dictionary& encryption, const Dictionary& trailer,
              const Credentials& credentials) {
    const Entries entries = Entries::parse(encryption);
    const std::vector<Value> ids = trailer["ID"].items();
    if (!ids.empty() && ids[0].kind != Kind::String)
        throw Unusual("an indirect /ID");
    const std::string id = ids.empty() ? "" : ids[0].bytes();
    for (const Secret& password : spellings(credentials, entries.revision)) {
        if (std::optional<OpenedKey> opened = openFileKey(entries, password.view(), id))
            return {std::make_shared<AesDecryptor>(std::move(opened->fileKey)),
                    opened->role,
                    deniedBy(opened->permissions),
                    {},
                    password.empty()};
    }
    throw noSpellingFits(credentials, entries.revision);
}

} // namespace featherlock::standard
