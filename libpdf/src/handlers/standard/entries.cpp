#include "handlers/standard/entries.h"

#include "base/faults.h"
#include "security/access.h"
#include "security/handler.h"
#include "syntax/podofo.h"

namespace featherlock::standard {
namespace {

/// The /CFM of the crypt filter that the entry `use` names.
std::string methodFor(const Dictionary& dictionary, const char* use) {
    return Dictionary(Dictionary(dictionary["CF"])[dictionary[use].name()])["CFM"].name();
}

/// Some writers give /P unsigned.
std::int32_t permissionsIn(const Dictionary& dictionary) {
    return static_cast<std::int32_t>(dictionary["P"].integer().value_or(-1));
}

} // namespace

Entries Entries::parse(const Dictionary& dictionary) {
    const bool aes256 = dictionary["R"].integer() == 6 && dictionary["V"].integer() == 5;
    const bool aes128 = dictionary["R"].integer() == 4 && dictionary["V"].integer() == 4;
    const auto underAes = [&](const char* use) {
        return !dictionary[use].isName("Identity") &&
               methodFor(dictionary, use) == (aes256 ? "AESV3" : "AESV2");
    };
    if (!(aes256 || aes128) || !underAes("StmF") || !underAes("StrF") ||
        !(dictionary["EFF"].isNull() || underAes("EFF")) ||
        dictionary["EncryptMetadata"].text == "false" || !dictionary["P"].integer())
        throw Unusual("an older or partial encryption");

    // Some writers pad these with zeros.
    const auto first = [&](const char* key, std::size_t size) {
        const std::string bytes = dictionary[key].bytes();
        if (bytes.size() < size)
            throw Unusual("short password entries");
        return bytes.substr(0, size);
    };
    return {aes256 ? 6 : 4,
            permissionsIn(dictionary),
            first("O", aes256 ? 48 : 32),
            first("U", aes256 ? 48 : 32),
            first("OE", aes256 ? 32 : 0),
            first("UE", aes256 ? 32 : 0),
            first("Perms", aes256 ? 16 : 0)};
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
    return dictionary.text();
}

void describe(const Dictionary& dictionary, Inspection& inspection) {
    inspection.revision = static_cast<int>(dictionary["R"].integer().value_or(0));
    inspection.denied = deniedBy(permissionsIn(dictionary));
    if (inspection.revision == 2) {
        // Revision 2 has no finer bits; the coarse ones stand for them.
        Permissions& denied = inspection.denied;
        denied.setFlag(Permission::PrintHighQuality, denied.testFlag(Permission::Print));
        denied.setFlag(Permission::FillForms, denied.testFlag(Permission::Annotate));
        denied.setFlag(Permission::Assemble, denied.testFlag(Permission::Modify));
    }

    std::string method;
    for (const char* use : {"StmF", "StrF", "EFF"}) {
        if (method.empty())
            method = methodFor(dictionary, use);
    }
    const std::int64_t version = dictionary["V"].integer().value_or(0);
    if (version == 5 || (version == 4 && method == "AESV2")) {
        const CipherInfo& info = cipherInfo(version == 5 ? Cipher::Aes256 : Cipher::Aes128);
        inspection.cipherName = QLatin1String(info.name);
        inspection.cipherTitle = QLatin1String(info.title);
    } else {
        const std::int64_t bits =
            version == 4 ? 128 : (version < 2 ? 40 : dictionary["Length"].integer().value_or(40));
        inspection.cipherName = QStringLiteral("rc4-%1").arg(bits);
        inspection.cipherTitle = inspection.cipherName.toUpper();
    }
}

} // namespace featherlock::standard
