/// The ciphers, permissions and parts that users choose from.
#include "featherlock/ciphers.h"

#include "base/cipher_table.h"
#include "base/faults.h"

#include <QStringList>

namespace featherlock {
namespace {

constexpr auto cipherInfos = [] {
    std::array<CipherInfo, std::size(cipherTable)> infos{};
    for (std::size_t i = 0; i < infos.size(); ++i)
        infos[i] = cipherTable[i].info;
    return infos;
}();

template <typename Table>
auto rowNamed(const Table& table, const QString& name, Code unknown) {
    QStringList names;
    for (const auto& row : table) {
        names << QLatin1String(row.name);
        if (names.last().compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return row;
    }
    throw Error({unknown, {name, names.join(", ")}});
}

} // namespace

std::span<const CipherInfo> ciphers() {
    return cipherInfos;
}

const CipherInfo& cipherInfo(Cipher cipher) {
    return cipherRow(cipher).info;
}

Cipher cipherNamed(const QString& name) {
    return rowNamed(cipherInfos, name, Code::UnknownCipherName).cipher;
}

std::vector<PermissionInfo> permissionList() {
    return {
        {Permission::Print, "print", Text::tr("Print")},
        {Permission::PrintHighQuality, "print-high", Text::tr("Print in high quality")},
        {Permission::Copy, "copy", Text::tr("Copy text and images")},
        {Permission::Modify, "modify", Text::tr("Change the content")},
        {Permission::Annotate, "annotate", Text::tr("Add comments")},
        {Permission::FillForms, "fill-forms", Text::tr("Fill in forms")},
        {Permission::Assemble, "assemble", Text::tr("Rearrange pages")},
    };
}

Permissions effectiveDenials(Permissions denied) {
    if (denied.testFlag(Permission::Print))
        denied |= Permission::PrintHighQuality;
    if (denied.testFlag(Permission::FillForms))
        denied |= Permission::Annotate;
    if (denied.testFlag(Permission::Assemble))
        denied |= Permission::Modify;
    return denied;
}

Permission permissionNamed(const QString& name) {
    return rowNamed(permissionList(), name, Code::UnknownPermissionName).permission;
}

std::span<const PartInfo> droppableParts() {
    static constexpr PartInfo parts[] = {
        {Part::UserPassword, "user-password"},
        {Part::OwnerPassword, "owner-password"},
        {Part::Recipients, "recipients"},
        {Part::UnlistedRecipients, "unlisted-recipients"},
        {Part::UnknownSlots, "unknown-slots"},
        {Part::Envelope, "envelope"},
        {Part::CoverNote, "cover-note"},
        {Part::Restrictions, "restrictions"},
        {Part::Certificates, "certificates"},
        {Part::MissingCertificates, "missing-certificates"},
        {Part::SeparatePermissions, "separate-permissions"},
    };
    return parts;
}

Part partNamed(const QString& name) {
    return rowNamed(droppableParts(), name, Code::UnknownPartName).part;
}

} // namespace featherlock
