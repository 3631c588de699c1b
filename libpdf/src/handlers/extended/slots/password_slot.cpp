#include "base/bytes.h"
#include "base/call.h"
#include "base/faults.h"
#include "handlers/extended/entries.h"
#include "handlers/extended/slots/key_slot.h"
#include "handlers/passwords.h"
#include "syntax/podofo.h"

#include <future>

namespace featherlock::extended {
namespace {

class PasswordSlot final : public KeySlot {
public:
    explicit PasswordSlot(const Dictionary& entries) {
        checkCost(integerAt(entries, "Memory"), integerAt(entries, "Passes"));
        slot_.role = roleIn(entries);
        slot_.memory_kib = static_cast<std::uint32_t>(integerAt(entries, "Memory"));
        slot_.passes = static_cast<std::uint32_t>(integerAt(entries, "Passes"));
        copyBytesAt(entries, "Salt", slot_.salt);
        copyBytesAt(entries, "Key", slot_.wrapped);
    }

    /// Starts hashing the password.
    PasswordSlot(std::uint8_t role, const Password& password, const SlotOrder& order)
        : slot_{role,
                static_cast<std::uint32_t>(order.protection.kdfMemoryMib) * 1024,
                static_cast<std::uint32_t>(order.kdfPasses),
                {},
                {}},
          hashing_(std::async(std::launch::async, wrap, slot_, order.fileKey, composed(password))) {
    }

    Opener opener() const override { return Opener::Password; }

    Inspection::Slot describe() const override {
        return {QStringLiteral("password"), roleOf(slot_.role), static_cast<int>(slot_.memory_kib),
                static_cast<int>(slot_.passes)};
    }

    std::optional<Secret> openWithPassword(const Secret& password) const override {
        Secret key(FLC_FILE_KEY_BYTES);
        const flc_slot_result result =
            flc_password_unwrap(key.data(), &slot_, password.data(), password.size());
        if (result == FLC_SLOT_NO_MEMORY)
            throw outOfMemory();
        return result == FLC_SLOT_OK ? std::optional(std::move(key)) : std::nullopt;
    }

    std::string text() const override {
        return DictionaryBuilder()
            .name("Type", passwordSlots.type)
            .name("Role", roleName(slot_.role))
            .integer("Memory", slot_.memory_kib)
            .integer("Passes", slot_.passes)
            .bytes("Salt", asText(slot_.salt))
            .bytes("Key", asText(slot_.wrapped))
            .text();
    }

    void finish(Timings& timings) override {
        const auto [slot, seconds] = hashing_.get();
        slot_ = slot;
        timings.passwordHashing += seconds;
    }

private:
    using Hashed = std::pair<flc_password_slot, double>;

    static Hashed wrap(flc_password_slot slot, const Secret& fileKey, const Secret& password) {
        double seconds = 0;
        {
            const Stopwatch hashing(seconds);
            if (flc_password_wrap(&slot, fileKey.data(), password.data(), password.size()) !=
                FLC_SLOT_OK)
                throw outOfMemory();
        }
        return {slot, seconds};
    }

    flc_password_slot slot_{};
    std::future<Hashed> hashing_;
};

std::shared_ptr<KeySlot> parsePasswordSlot(const Dictionary& entries) {
    return std::make_shared<PasswordSlot>(entries);
}

KeySlots makePasswordSlots(const SlotOrder& order) {
    KeySlots list;
    if (const std::optional<Password>& user = order.protection.userPassword)
        list.push_back(std::make_shared<PasswordSlot>(FLC_ROLE_USER, *user, order));
    if (const std::optional<Password>& owner = order.protection.ownerPassword)
        list.push_back(std::make_shared<PasswordSlot>(FLC_ROLE_OWNER, *owner, order));
    return list;
}

} // namespace

const SlotKind passwordSlots{"Password", parsePasswordSlot, makePasswordSlots};

} // namespace featherlock::extended
