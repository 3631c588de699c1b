#include "handlers/standard/entries.h"

#include "base/faults.h"
#include "security/access.h"
#include "syntax/podofo.h"

namespace featherlock::standard {
namespace {

/// Some writers give /P unsigned.
std::int32_t permissionsIn(const Dictionary& dictionary) {
    return static_cast<std::int32_t>(dictionary["P"].integer().value_or(-1));
}

} // namespace

Entries Entries::parse(const Dictionary& dictionary) {
    const CryptFilters filters(dictionary);
    const std::int64_t revision = dictionary["R"].integer().value_or(0);
    if (revision < 2 || revision > 7 || filters.version() == 3 || filters.version() > 6)
        throw Error({Code::RevisionUnsupported,
                     {QString::number(filters.version()), QString::number(revision)}});
    if (dictionary["O"].bytes().empty() || dictionary["U"].bytes().empty())
        throw Error(Code::NoPasswordCheck);

    // Some writers pad these with zeros, and some drop the zeros at their end.
    const auto sized = [&](const char* key, std::size_t size) {
        std::string bytes = dictionary[key].bytes();
        if (!bytes.empty())
            bytes.resize(size);
        return bytes;
    };
    const std::size_t size = revision >= 5 ? 48 : 32;
    return {.revision = static_cast<int>(revision),
            .permissions = permissionsIn(dictionary),
            .owner = sized("O", size),
            .user = sized("U", size),
            .ownerKey = sized("OE", 32),
            .userKey = sized("UE", 32),
            .sealedPermissions = sized("Perms", 16),
            .keyBytes = filters.keyBytes(),
            .encryptsMetadata = filters.encryptsMetadata()};
}

std::string Entries::text() const {
    const bool aes256 = revision == 6;
    DictionaryBuilder filter;
    filter.name("CFM", aes256 ? "AESV3" : "AESV2")
        .name("AuthEvent", "DocOpen")
        .integer("Length", aes256 ? 32 : 16);
    DictionaryBuilder dictionary;
    dictionary.name("Filter", "Standard")
        .integer("V", aes256 ? 5 : 4)
        .integer("R", revision)
        .integer("Length", aes256 ? 256 : 128)
        .integer("P", permissions)
        .dictionary("CF", DictionaryBuilder().dictionary("StdCF", filter))
        .name("StmF", "StdCF")
        .name("StrF", "StdCF")
        .bytes("O", owner)
        .bytes("U", user);
    if (aes256)
        dictionary.bytes("OE", ownerKey).bytes("UE", userKey).bytes("Perms", sealedPermissions);
    if (!macSalt.empty())
        dictionary.bytes("KDFSalt", macSalt);
    return dictionary.text();
}

Permissions deniedIn(int revision, std::int32_t permissions) {
    Permissions denied = deniedBy(permissions);
    if (revision == 2) {
        // Revision 2 has no finer bits; the coarse ones stand for them.
        denied.setFlag(Permission::PrintHighQuality, denied.testFlag(Permission::Print));
        denied.setFlag(Permission::FillForms, denied.testFlag(Permission::Annotate));
        denied.setFlag(Permission::Assemble, denied.testFlag(Permission::Modify));
    }
    return denied;
}

void describe(const Dictionary& dictionary, Inspection& inspection) {
    inspection.revision = static_cast<int>(dictionary["R"].integer().value_or(0));
    inspection.denied = deniedIn(inspection.revision, permissionsIn(dictionary));
    describeCipher(CryptFilters(dictionary), inspection.revision >= 5, inspection);
}

void describeCipher(const CryptFilters& filters, bool keyOf256Bits, Inspection& inspection) {
    if (filters.mainMethod() == Method::AesCbc) {
        const CipherInfo& info = cipherInfo(keyOf256Bits ? Cipher::Aes256 : Cipher::Aes128);
        inspection.cipherName = QLatin1String(info.name);
        inspection.cipherTitle = QLatin1String(info.title);
    } else if (filters.mainMethod() == Method::AesGcm) {
        inspection.cipherName = QStringLiteral("aes-256-gcm");
        inspection.cipherTitle = inspection.cipherName.toUpper();
    } else if (filters.mainMethod() == Method::Rc4) {
        inspection.cipherName = QStringLiteral("rc4-%1").arg(8 * filters.keyBytes());
        inspection.cipherTitle = inspection.cipherName.toUpper();
    } else {
        inspection.cipherTitle = filters.mainMethod() == Method::Identity
                                     ? Text::tr("No cipher")
                                     : Text::tr("An unknown cipher");
    }
}

} // namespace featherlock::standard
