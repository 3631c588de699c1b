#include "handlers/extended/encryptor.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "handlers/extended/chunk_cipher.h"
#include "handlers/passwords.h"
#include "security/access.h"

#include <future>

namespace featherlock::extended {
namespace {

Parameters parametersFor(const Protection& protection) {
    Parameters parameters;
    parameters.suite = &suiteFor(protection.cipher);
    parameters.permissions = permissionBits(protection.denied);
    return parameters;
}

class ChunkEncryptor final : public Encryptor {
public:
    ChunkEncryptor(const Protection& protection, const Secret& fileKey, flc_backend backend)
        : parameters_(parametersFor(protection)),
          cipher_(parameters_, fileKey, backend, ChunkCipher::Way::Encrypt) {
        for (const Recipient& recipient : protection.recipients) {
            flc_recipient_slot& slot = parameters_.keySlots.recipients.emplace_back();
            slot.role = FLC_ROLE_USER;
            if (!flc_recipient_wrap(&slot, fileKey.data(), recipient.key.data()))
                throw Error(Cause::Usage,
                            Text::tr("%1 is not a usable public key. Ask for it again.")
                                .arg(recipient.toString()));
        }
        const auto memoryKib = static_cast<std::uint32_t>(protection.kdfMemoryMib) * 1024;
        if (protection.userPassword)
            startSlot({FLC_ROLE_USER, memoryKib, defaultKdfPasses, {}, {}},
                      *protection.userPassword, fileKey);
        if (protection.ownerPassword)
            startSlot({FLC_ROLE_OWNER, memoryKib, defaultKdfPasses, {}, {}},
                      *protection.ownerPassword, fileKey);
    }

    Opening begin(const ObjectIndex* document) override {
        parameters_.wholeFile = document == nullptr;
        const std::string id = hexString(randomBytes(16));
        return {std::string(fileHeader), parameters_.text(), '[' + id + id + ']'};
    }

    void seal(std::span<char> dictionary, const std::vector<flc_stretch>& file,
              Timings& timings) override {
        for (std::size_t i = 0; i < hashing_.size(); ++i) {
            const auto [slot, seconds] = hashing_[i].get();
            parameters_.keySlots.passwords[i] = slot;
            timings.passwordHashing += seconds;
        }
        const Stopwatch cipher(timings.cipher);
        parameters_.text().copy(dictionary.data(), dictionary.size());
        const std::string_view digits = macDigits(Dictionary(asText(dictionary)));
        cipher_.mac(file, digits)
            .copy(dictionary.data() + (digits.data() - dictionary.data()), digits.size());
    }

    std::uint64_t outputLength(const StreamData& data) const override { return data.length; }
    std::uint64_t tagsLength(std::uint64_t length) const override {
        return cipher_.tagsLength(length);
    }
    std::size_t unit() const override { return cipher_.chunkSize(); }
    void run(std::span<const Slice> slices, Timings& timings) const override {
        cipher_.run(slices, timings);
    }
    std::string rewrite(ObjectId id, std::string_view text) const override {
        return cipher_.rewrite(id, text);
    }

private:
    using Hashed = std::pair<flc_password_slot, double>;

    /// The blank slot already has the length of the finished one, which is all that planning needs.
    void startSlot(const flc_password_slot& blank, const Password& password,
                   const Secret& fileKey) {
        parameters_.keySlots.passwords.push_back(blank);
        hashing_.push_back(
            std::async(std::launch::async, [blank, fileKey, bytes = composed(password)] {
                Hashed hashed{blank, 0};
                {
                    const Stopwatch hashing(hashed.second);
                    if (flc_password_wrap(&hashed.first, fileKey.data(), bytes.data(),
                                          bytes.size()) != FLC_SLOT_OK)
                        throw outOfMemory();
                }
                return hashed;
            }));
    }

    Parameters parameters_;
    ChunkCipher cipher_;
    std::vector<std::future<Hashed>> hashing_;
};

} // namespace

std::shared_ptr<Encryptor> makeEncryptor(const Protection& protection, const Secret& fileKey,
                                         const VerbCall& call) {
    return std::make_shared<ChunkEncryptor>(protection, fileKey, call.backend);
}

} // namespace featherlock::extended
