/// The interface of a key slot (docs/format.md, "Key slots"). A kind of slot is one file in this
/// folder, and its name in `slotKinds`.
#pragma once

#include "featherlock/control.h"
#include "featherlock/inspection.h"
#include "keys/hashing_cost.h"
#include "syntax/podofo.h"
#include "syntax/value.h"

#include <flcrypt/slot.h>

#include <memory>

namespace featherlock::extended {

class KeySlot {
public:
    enum class Opener { Unknown, Password, PrivateKey };

    virtual ~KeySlot() = default;

    virtual Opener opener() const = 0;
    virtual Inspection::Slot describe() const = 0;
    /// The file key. Called on several threads at once, for different slots.
    virtual std::optional<Secret> openWithPassword(const Secret& /*composed*/,
                                                   PasswordHashes& /*hashes*/) const {
        return {};
    }
    virtual std::optional<Secret> openWithKey(const Identity& /*identity*/) const { return {}; }

    /// The slot's dictionary. That of a new slot has its final length even before `finish`.
    virtual std::string text() const = 0;
    /// Waits for the work that making the slot began.
    virtual void finish(Timings& /*timings*/) {}
};

using KeySlots = std::vector<std::shared_ptr<KeySlot>>;

/// What a new file's slots are made from.
struct SlotRequest {
    const Protection& protection;
    const Secret& fileKey;
    int kdfPasses;
    PasswordHashes* shared; ///< Null unless the passwords' hashes are those of a batch.
    /// Slots of the file that this one takes the place of, and that file's key.
    KeySlots carried = {};
    Secret earlierKey = {};

    /// With no salt yet.
    flc_hashing cost() const;
};

struct SlotKind {
    const char* type; ///< The value of /Type.
    /// Throws for a slot that is malformed or over a limit. Does no costly work.
    std::shared_ptr<KeySlot> (*parse)(const Dictionary& entries);
    /// The slots of this kind that the new file needs.
    KeySlots (*make)(const SlotRequest& order);
};

extern const SlotKind passwordSlots, sharedPasswordSlots, x25519Slots, carriedSlots;
/// In the order in which a file's slots are written and described: the costliest first.
inline constexpr const SlotKind* slotKinds[] = {&passwordSlots, &sharedPasswordSlots, &x25519Slots,
                                                &carriedSlots};

/// A slot of any kind, known or not.
std::shared_ptr<KeySlot> readSlot(const Value& slot);

template <typename Slot>
std::shared_ptr<KeySlot> parseSlot(const Dictionary& entries) {
    return std::make_shared<Slot>(entries);
}

/// /Role as libcrypt's role byte, and back.
std::uint8_t roleIn(const Dictionary& entries);
const char* roleName(std::uint8_t role);
Role roleOf(std::uint8_t role);

// What the kinds that take a password have in common.
flc_hashing hashingIn(const Dictionary& entries);
/// Adds the common entries to the kind's `own`.
std::string passwordSlotText(DictionaryBuilder& own, const SlotKind& kind, std::uint8_t role,
                             const flc_hashing& hashing);
Inspection::Slot describePassword(std::uint8_t role, const flc_hashing& hashing);

template <typename Slot>
KeySlots slotsForPasswords(const SlotRequest& order) {
    KeySlots list;
    if (const std::optional<Password>& user = order.protection.userPassword)
        list.push_back(std::make_shared<Slot>(FLC_ROLE_USER, *user, order));
    if (const std::optional<Password>& owner = order.protection.ownerPassword)
        list.push_back(std::make_shared<Slot>(FLC_ROLE_OWNER, *owner, order));
    return list;
}

} // namespace featherlock::extended
