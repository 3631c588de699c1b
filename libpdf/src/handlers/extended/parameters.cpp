#include "handlers/extended/parameters.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "base/limit.h"
#include "security/access.h"
#include "security/handler.h"
#include "syntax/podofo.h"

#include <flcrypt/mac.h>

#include <charconv>

namespace featherlock::extended {
namespace {

constexpr Suite suites[] = {
    {Cipher::Ascon, FLC_ASCON_AEAD128, "Ascon-AEAD128"},
    {Cipher::Xoodyak, FLC_XOODYAK, "Xoodyak"},
    {Cipher::AsconV12, FLC_ASCON_128_V12, "Ascon-128-v1.2"},
};

constexpr std::size_t markerOffset = 9;
constexpr std::string_view marker = "%Featherlock-";

Error badEntry(const char* key) {
    return altered(Text::tr("its /%1 entry is wrong").arg(QLatin1String(key)));
}

Error unknownValue(const char* key, const std::string& value) {
    return {Cause::Unsupported,
            Text::tr("The file has the /%1 \"%2\", which this version does not know. Update "
                     "Featherlock.")
                .arg(QLatin1String(key), printable(value))};
}

std::int64_t integerAt(const Dictionary& dictionary, const char* key) {
    if (const std::optional<std::int64_t> value = dictionary[key].integer())
        return *value;
    throw badEntry(key);
}

std::string nameAt(const Dictionary& dictionary, const char* key) {
    if (dictionary[key].kind != Kind::Name)
        throw badEntry(key);
    return dictionary[key].name();
}

void copyBytesAt(const Dictionary& dictionary, const char* key, std::span<std::uint8_t> out) {
    const std::string bytes = dictionary[key].bytes();
    if (bytes.size() != out.size())
        throw badEntry(key);
    std::copy(bytes.begin(), bytes.end(), out.begin());
}

std::uint8_t roleIn(const Dictionary& slot) {
    if (!slot["Role"].isName("User") && !slot["Role"].isName("Owner"))
        throw badEntry("Role");
    return slot["Role"].isName("Owner") ? FLC_ROLE_OWNER : FLC_ROLE_USER;
}

const char* roleName(std::uint8_t role) {
    return role == FLC_ROLE_OWNER ? "Owner" : "User";
}

flc_password_slot parsePasswordSlot(const Dictionary& entries) {
    checkCost(integerAt(entries, "Memory"), integerAt(entries, "Passes"));
    flc_password_slot slot{};
    slot.role = roleIn(entries);
    slot.memory_kib = static_cast<std::uint32_t>(integerAt(entries, "Memory"));
    slot.passes = static_cast<std::uint32_t>(integerAt(entries, "Passes"));
    copyBytesAt(entries, "Salt", slot.salt);
    copyBytesAt(entries, "Key", slot.wrapped);
    return slot;
}

KeySlots parseSlots(const Value& array) {
    const std::vector<Value> items = array.items();
    if (array.kind != Kind::Array || items.empty())
        throw badEntry("Slots");
    if (items.size() > limit::keySlots)
        throw overLimit(Text::tr("it has more than %1 key slots").arg(limit::keySlots));
    KeySlots list;
    std::int64_t work = 0;
    for (const Value& item : items) {
        const Dictionary entries(item);
        const std::string type = nameAt(entries, "Type");
        if (type == "Password") {
            const flc_password_slot& slot = list.passwords.emplace_back(parsePasswordSlot(entries));
            work += std::int64_t{slot.memory_kib} * slot.passes;
        } else if (type == "X25519") {
            flc_recipient_slot& slot = list.recipients.emplace_back();
            slot.role = roleIn(entries);
            copyBytesAt(entries, "Key", slot.wrapped);
        } else {
            list.unknownTypes.push_back(type);
        }
    }
    if (list.passwords.size() > limit::passwordSlots || work > limit::kdfWork)
        throw overLimit(Text::tr("its password slots together ask for too much work"));
    return list;
}

} // namespace

const Suite& suiteFor(Cipher cipher) {
    return *std::find_if(std::begin(suites), std::end(suites),
                         [&](const Suite& suite) { return suite.cipher == cipher; });
}

void checkCost(std::int64_t memoryKib, std::int64_t passes) {
    if (memoryKib < Protection::leastKdfMemoryMib * 1024 ||
        memoryKib > Protection::mostKdfMemoryMib * 1024 || passes < 1 ||
        passes > limit::kdfPasses || memoryKib * passes > limit::kdfWork)
        throw overLimit(Text::tr("its password hashing cost is outside 8 to 1024 MiB, 1 to 16 "
                                 "passes, and 8 GiB over all passes"));
}

Parameters Parameters::parse(const Dictionary& dictionary) {
    if (!dictionary["Filter"].isName("Featherlock"))
        throw badEntry("Filter");
    Parameters parameters;
    const std::string cipher = nameAt(dictionary, "Cipher");
    parameters.suite = std::find_if(std::begin(suites), std::end(suites),
                                    [&](const Suite& known) { return known.pdfName == cipher; });
    if (parameters.suite == std::end(suites))
        throw unknownValue("Cipher", cipher);
    const std::string content = nameAt(dictionary, "Content");
    if (content != "File" && content != "Document")
        throw unknownValue("Content", content);
    parameters.wholeFile = content == "File";

    const std::int64_t chunkSize = integerAt(dictionary, "ChunkSize");
    if (chunkSize < limit::leastChunkSize || chunkSize > limit::mostChunkSize)
        throw overLimit(Text::tr("its chunk size is outside 1 KiB to 1 MiB"));
    parameters.chunkSize = static_cast<std::uint32_t>(chunkSize);
    parameters.permissions = static_cast<std::int32_t>(integerAt(dictionary, "P"));
    if (parameters.permissions != integerAt(dictionary, "P"))
        throw badEntry("P");
    parameters.keySlots = parseSlots(dictionary["Slots"]);
    macDigits(dictionary);
    return parameters;
}

std::string Parameters::text() const {
    std::string list;
    for (const flc_password_slot& slot : keySlots.passwords) {
        list += DictionaryBuilder()
                    .name("Type", "Password")
                    .name("Role", roleName(slot.role))
                    .integer("Memory", slot.memory_kib)
                    .integer("Passes", slot.passes)
                    .bytes("Salt", asText(slot.salt))
                    .bytes("Key", asText(slot.wrapped))
                    .text();
    }
    for (const flc_recipient_slot& slot : keySlots.recipients) {
        list += DictionaryBuilder()
                    .name("Type", "X25519")
                    .name("Role", roleName(slot.role))
                    .bytes("Key", asText(slot.wrapped))
                    .text();
    }
    return DictionaryBuilder()
        .name("Filter", "Featherlock")
        .name("Cipher", suite->pdfName)
        .name("Content", wholeFile ? "File" : "Document")
        .integer("ChunkSize", chunkSize)
        .integer("P", permissions)
        .spelled("Slots", '[' + list + ']')
        .bytes("MAC", std::string(FLC_MAC_BYTES, '\0'))
        .text();
}

void Parameters::describe(Inspection& inspection) const {
    const auto role = [](std::uint8_t r) { return r == FLC_ROLE_OWNER ? Role::Owner : Role::User; };
    inspection.handler = Inspection::Handler::Extended;
    inspection.filter = QStringLiteral("Featherlock");
    inspection.cipherName = QLatin1String(cipherInfo(suite->cipher).name);
    inspection.cipherTitle = QLatin1String(cipherInfo(suite->cipher).title);
    inspection.revision = formatVersion;
    inspection.envelope = wholeFile;
    inspection.needsPassword = true;
    inspection.denied = deniedBy(permissions);
    for (const flc_password_slot& slot : keySlots.passwords)
        inspection.keySlots.push_back({QStringLiteral("password"), role(slot.role),
                                       static_cast<int>(slot.memory_kib),
                                       static_cast<int>(slot.passes)});
    for (const flc_recipient_slot& slot : keySlots.recipients)
        inspection.keySlots.push_back({QStringLiteral("x25519"), role(slot.role)});
    for (const std::string& type : keySlots.unknownTypes)
        inspection.keySlots.push_back({printable(type)});
}

std::string_view macDigits(const Dictionary& dictionary) {
    const Value mac = dictionary["MAC"];
    if (mac.kind != Kind::String || mac.text.front() != '<' ||
        mac.text.size() != 2 * FLC_MAC_BYTES + 2)
        throw badEntry("MAC");
    return mac.text.substr(1, 2 * FLC_MAC_BYTES);
}

bool hasMarker(const ByteSource& source) {
    return source.peek(markerOffset, marker.size()) == marker;
}

void checkHeader(const ByteSource& source) {
    if (source.peek(0, fileHeader.size()) == fileHeader)
        return;
    const std::string digits = source.peek(markerOffset + marker.size(), 9);
    int version = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), version);
    if (hasMarker(source) && version > formatVersion)
        throw Error(Cause::Unsupported,
                    Text::tr("The file was made by a newer Featherlock (format %1). Update "
                             "Featherlock to open it.")
                        .arg(version));
    throw altered(Text::tr("its header has changed"));
}

} // namespace featherlock::extended
