#include "security/access.h"

#include "base/faults.h"

namespace featherlock {

Permissions effectiveDenials(Permissions denied) {
    if (denied.testFlag(Permission::Print))
        denied |= Permission::PrintHighQuality;
    if (denied.testFlag(Permission::FillForms))
        denied |= Permission::Annotate;
    if (denied.testFlag(Permission::Assemble))
        denied |= Permission::Modify;
    return denied;
}

Error failedCheckForChanges(const QString& detail) {
    return Error(Cause::Damaged,
                 Text::tr("The file was damaged or altered after it was encrypted: %1. Get another "
                          "copy of it, or accept the changes to save what is left.")
                     .arg(detail))
        .offeringToAcceptChanges();
}

QString tagMismatch() {
    return Text::tr("some of its data does not match its tag");
}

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
