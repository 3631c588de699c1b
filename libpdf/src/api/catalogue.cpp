/// The ciphers and permissions that users choose from.
#include "featherlock/protection.h"

#include "base/faults.h"

#include <QStringList>

namespace featherlock {
namespace {

constexpr CipherInfo cipherTable[] = {
    {Cipher::Ascon, "ascon", "ASCON", true},
    {Cipher::Xoodyak, "xoodyak", "Xoodyak", true},
    {Cipher::AsconV12, "ascon-v1.2", "ASCON v1.2", true},
    {Cipher::Aes256, "aes-256", "AES-256", false},
    {Cipher::Aes128, "aes-128", "AES-128", false},
};

template <typename Table>
auto rowNamed(const Table& table, const QString& name, const QString& complaint) {
    QStringList names;
    for (const auto& row : table) {
        names << QLatin1String(row.name);
        if (names.last().compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return row;
    }
    throw Error(Cause::Usage, complaint.arg(name, names.join(", ")));
}

} // namespace

std::span<const CipherInfo> ciphers() {
    return cipherTable;
}

const CipherInfo& cipherInfo(Cipher cipher) {
    return *std::find_if(std::begin(cipherTable), std::end(cipherTable),
                         [&](const CipherInfo& info) { return info.cipher == cipher; });
}

Cipher cipherNamed(const QString& name) {
    return rowNamed(cipherTable, name, Text::tr("There is no cipher \"%1\". Choose from: %2."))
        .cipher;
}

QString whoCanOpen(Cipher cipher, bool envelope) {
    if (cipher == Cipher::Aes128)
        return Text::tr("Opens in every PDF reader, even old ones. Passwords are far easier to "
                        "guess, and it cannot show tampering.");
    if (!cipherInfo(cipher).extended)
        return Text::tr("Opens in every current PDF reader, but cannot show tampering.");
    return envelope ? Text::tr("Opens in Featherlock and its browser reader; other readers show a "
                               "cover page. Any change is detected.")
                    : Text::tr("Opens only in Featherlock. Any change is detected.");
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

Permission permissionNamed(const QString& name) {
    return rowNamed(permissionList(), name,
                    Text::tr("There is no permission \"%1\". Choose from: %2."))
        .permission;
}

} // namespace featherlock
