#include "handlers/extended/slots/key_slot.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "base/limit.h"
#include "handlers/extended/entries.h"

namespace featherlock::extended {

std::uint8_t roleIn(const Dictionary& entries) {
    if (!entries["Role"].isName("User") && !entries["Role"].isName("Owner"))
        throw badEntry("Role");
    return entries["Role"].isName("Owner") ? FLC_ROLE_OWNER : FLC_ROLE_USER;
}

const char* roleName(std::uint8_t role) {
    return role == FLC_ROLE_OWNER ? "Owner" : "User";
}

Role roleOf(std::uint8_t role) {
    return role == FLC_ROLE_OWNER ? Role::Owner : Role::User;
}

flc_hashing SlotRequest::cost() const {
    return {static_cast<std::uint32_t>(protection.kdfMemoryMib) * 1024,
            static_cast<std::uint32_t>(kdfPasses),
            {}};
}

flc_hashing hashingIn(const Dictionary& entries) {
    const std::int64_t memoryKib = integerAt(entries, "Memory");
    const std::int64_t passes = integerAt(entries, "Passes");
    checkCost(memoryKib, passes);
    flc_hashing hashing{
        static_cast<std::uint32_t>(memoryKib), static_cast<std::uint32_t>(passes), {}};
    copyBytesAt(entries, "Salt", hashing.salt);
    return hashing;
}

std::string passwordSlotText(DictionaryBuilder& own, const SlotKind& kind, std::uint8_t role,
                             const flc_hashing& hashing) {
    return own.name("Type", kind.type)
        .name("Role", roleName(role))
        .integer("Memory", hashing.memory_kib)
        .integer("Passes", hashing.passes)
        .bytes("Salt", asText(hashing.salt))
        .text();
}

Inspection::Slot describePassword(std::uint8_t role, const flc_hashing& hashing) {
    return {QStringLiteral("password"), roleOf(role), static_cast<int>(hashing.memory_kib),
            static_cast<int>(hashing.passes)};
}

} // namespace featherlock::extended
