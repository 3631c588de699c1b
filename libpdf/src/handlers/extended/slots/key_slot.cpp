#include "handlers/extended/slots/key_slot.h"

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

void checkCost(std::int64_t memoryKib, std::int64_t passes) {
    if (memoryKib < Protection::leastKdfMemoryMib * 1024 ||
        memoryKib > Protection::mostKdfMemoryMib * 1024 || passes < 1 ||
        passes > limit::kdfPasses || memoryKib * passes > limit::kdfWork)
        throw overLimit(Text::tr("its password hashing cost is outside 8 to 1024 MiB, 1 to 16 "
                                 "passes, and 8 GiB over all passes"));
}

} // namespace featherlock::extended
