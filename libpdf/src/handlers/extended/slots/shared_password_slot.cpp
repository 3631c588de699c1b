/// A password slot whose salt, and so whose hashing, is that of a whole batch.
#include "base/bytes.h"
#include "base/context.h"
#include "handlers/extended/entries.h"
#include "handlers/extended/password_hashes.h"
#include "handlers/extended/slots/key_slot.h"
#include "keys/password_forms.h"

#include <future>

namespace featherlock::extended {
namespace {

class SharedPasswordSlot final : public KeySlot {
public:
    explicit SharedPasswordSlot(const Dictionary& entries)
        : hashing_(hashingIn(entries)), slot_{roleIn(entries), {}, {}} {
        copyBytesAt(entries, "Seed", slot_.seed);
        copyBytesAt(entries, "Key", slot_.wrapped);
    }

    /// Starts hashing the password, unless another file has.
    SharedPasswordSlot(std::uint8_t role, const Password& password, const SlotRequest& order)
        : slot_{role, {}, {}}, fileKey_(order.fileKey),
          hash_(
              order.shared->toSeal(nfcNormalized(password), order.cost(), role == FLC_ROLE_OWNER)) {
        hashing_ = hash_->hashing();
        seconds_ = std::async(std::launch::async, [hash = hash_] {
            double seconds = 0;
            {
                const Stopwatch waiting(seconds);
                hash->result();
            }
            return seconds;
        });
    }

    Opener opener() const override { return Opener::Password; }

    Inspection::Slot describe() const override {
        Inspection::Slot slot = describePassword(slot_.role, hashing_);
        slot.sharedSalt = true;
        return slot;
    }

    std::optional<Secret> openWithPassword(const Secret& password,
                                           PasswordHashes& hashes) const override {
        const std::shared_ptr<PasswordHash> hash = hashes.toOpen(password, hashing_);
        Secret key(FLC_FILE_KEY_BYTES);
        if (!flc_shared_unwrap(key.data(), &slot_, hash->result().data()))
            return {};
        return key;
    }

    std::string text() const override {
        return passwordSlotText(DictionaryBuilder()
                                    .bytes("Seed", asText(slot_.seed))
                                    .bytes("Key", asText(slot_.wrapped)),
                                sharedPasswordSlots, slot_.role, hashing_);
    }

    void finish(Timings& timings) override {
        timings.passwordHashing += seconds_.get();
        flc_shared_wrap(&slot_, fileKey_.data(), hash_->result().data());
    }

private:
    flc_hashing hashing_{};
    flc_shared_slot slot_;
    // For a new slot.
    Secret fileKey_;
    std::shared_ptr<PasswordHash> hash_;
    std::future<double> seconds_;
};

KeySlots makeSharedPasswordSlots(const SlotRequest& order) {
    return order.shared ? slotsForPasswords<SharedPasswordSlot>(order) : KeySlots();
}

} // namespace

const SlotKind sharedPasswordSlots{"SharedPassword", parseSlot<SharedPasswordSlot>,
                                   makeSharedPasswordSlots};

} // namespace featherlock::extended
