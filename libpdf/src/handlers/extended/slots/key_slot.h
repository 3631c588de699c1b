/// The interface of a key slot (docs/format.md, "Key slots"). A kind of slot is one file in this
/// folder, and its name in `slotKinds`.
#pragma once

#include "featherlock/operations.h"
#include "syntax/value.h"

#include <flcrypt/slot.h>

#include <memory>

namespace featherlock::extended {

constexpr int defaultKdfPasses = 3;

class KeySlot {
public:
    enum class Opener { Unknown, Password, PrivateKey };

    virtual ~KeySlot() = default;

    virtual Opener opener() const = 0;
    virtual Inspection::Slot describe() const = 0;
    /// The file key. Called on several threads at once, for different slots.
    virtual std::optional<Secret> openWithPassword(const Secret& /*composed*/) const { return {}; }
    virtual std::optional<Secret> openWithKey(const Identity& /*identity*/) const { return {}; }

    /// The slot's dictionary. That of a new slot has its final length even before `finish`.
    virtual std::string text() const = 0;
    /// Waits for the work that making the slot began.
    virtual void finish(Timings& /*timings*/) {}
};

using KeySlots = std::vector<std::shared_ptr<KeySlot>>;

/// What a new file's slots are made from.
struct SlotOrder {
    const Protection& protection;
    const Secret& fileKey;
    int kdfPasses;
};

struct SlotKind {
    const char* type; ///< The value of /Type.
    /// Throws for a slot that is malformed or over a limit. Does no costly work.
    std::shared_ptr<KeySlot> (*parse)(const Dictionary& entries);
    /// The slots of this kind that the order calls for.
    KeySlots (*make)(const SlotOrder& order);
};

extern const SlotKind passwordSlots, x25519Slots;
/// In the order in which a file's slots are written and described: the costliest first.
inline constexpr const SlotKind* slotKinds[] = {&passwordSlots, &x25519Slots};

/// /Role as libcrypt's role byte, and back.
std::uint8_t roleIn(const Dictionary& entries);
const char* roleName(std::uint8_t role);
Role roleOf(std::uint8_t role);

/// Throws unless a reader would accept this Argon2id cost.
void checkCost(std::int64_t memoryKib, std::int64_t passes);

} // namespace featherlock::extended
