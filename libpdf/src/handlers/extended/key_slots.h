/// A file's key slots, whatever their kinds.
#pragma once

#include "base/context.h"
#include "handlers/extended/slots/key_slot.h"

namespace featherlock::extended {

/// Reads /Slots, and checks every limit.
KeySlots parseSlots(const Value& array);
/// Starts hashing the passwords, side by side.
KeySlots makeSlots(const SlotRequest& order);
std::size_t countSlots(const KeySlots& keySlots, KeySlot::Opener opener);

/// Which of the credentials opened which slots.
struct OpenedSlots {
    Secret fileKey;
    Role role = Role::User; ///< An owner's slot wins.
    bool userPassword = false;
    bool ownerPassword = false;
    bool byKey = false;
    Recipients users; ///< Those whose keys opened a user's slot.
};

/// Tries every slot that the credentials could open. Throws if none opens.
OpenedSlots openSlots(const KeySlots& keySlots, const Credentials& credentials,
                      OperationContext& context);

/// Throws where `openSlots` would have nothing to try.
void requireSomethingToTry(const KeySlots& keySlots, const Credentials& credentials);

} // namespace featherlock::extended
