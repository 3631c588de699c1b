#include "base/bytes.h"
#include "base/context.h"
#include "base/faults.h"
#include "handlers/extended/entries.h"
#include "handlers/extended/slots/key_slot.h"
#include "keys/password_forms.h"

#include <algorithm>
#include <future>

namespace featherlock::extended {
namespace {

class PasswordSlot final : public KeySlot {
public:
    explicit PasswordSlot(const Dictionary& entries)
        : slot_(slotWith(roleIn(entries), hashingIn(entries))) {
        copyBytesAt(entries, "Key", slot_.wrapped);
    }

    /// Starts hashing the password.
    PasswordSlot(std::uint8_t role, const Password& password, const SlotRequest& order)
        : slot_(slotWith(role, order.cost())),
          wrapping_(std::async(std::launch::async, wrap, slot_, order.fileKey,
                               nfcNormalized(password))) {}

    Opener opener() const override { return Opener::Password; }
    Inspection::Slot describe() const override { return describePassword(slot_.role, hashing()); }

    std::optional<Secret> openWithPassword(const Secret& password,
                                           PasswordHashes& /*hashes*/) const override {
        Secret key(FLC_FILE_KEY_BYTES);
        const flc_slot_result result =
            flc_password_unwrap(key.data(), &slot_, password.data(), password.size());
        if (result == FLC_SLOT_NO_MEMORY)
            throw Error(Code::OutOfMemory);
        return result == FLC_SLOT_OK ? std::optional(std::move(key)) : std::nullopt;
    }

    std::string text() const override {
        return passwordSlotText(DictionaryBuilder().bytes("Key", asText(slot_.wrapped)),
                                passwordSlots, slot_.role, hashing());
    }

    void finish(Timings& timings) override {
        const auto [slot, seconds] = wrapping_.get();
        slot_ = slot;
        timings.passwordHashing += seconds;
    }

private:
    using Hashed = std::pair<flc_password_slot, double>;

    static flc_password_slot slotWith(std::uint8_t role, const flc_hashing& cost) {
        flc_password_slot slot{role, cost.memory_kib, cost.passes, {}, {}};
        std::ranges::copy(cost.salt, slot.salt);
        return slot;
    }

    flc_hashing hashing() const {
        flc_hashing result{slot_.memory_kib, slot_.passes, {}};
        std::ranges::copy(slot_.salt, result.salt);
        return result;
    }

    static Hashed wrap(flc_password_slot slot, const Secret& fileKey, const Secret& password) {
        double seconds = 0;
        {
            const Stopwatch watch(seconds);
            if (flc_password_wrap(&slot, fileKey.data(), password.data(), password.size()) !=
                FLC_SLOT_OK)
                throw Error(Code::OutOfMemory);
        }
        return {slot, seconds};
    }

    flc_password_slot slot_{};
    std::future<Hashed> wrapping_;
};

KeySlots makePasswordSlots(const SlotRequest& order) {
    return order.shared ? KeySlots() : slotsForPasswords<PasswordSlot>(order);
}

} // namespace

const SlotKind passwordSlots{"Password", parseSlot<PasswordSlot>, makePasswordSlots};

} // namespace featherlock::extended
