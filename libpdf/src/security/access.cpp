#include "security/access.h"

#include "base/faults.h"

namespace featherlock {

std::int32_t permissionBits(Permissions denied) {
    // The two lowest bits are reserved as 0, and the other reserved bits as 1.
    return static_cast<std::int32_t>(~(effectiveDenials(denied).toInt() | 3U));
}

Permissions deniedBy(std::int64_t bits) {
    Permissions denied;
    for (const PermissionInfo& info : permissionList())
        denied.setFlag(info.permission, (bits & static_cast<unsigned>(info.permission)) == 0);
    return denied;
}

} // namespace featherlock
