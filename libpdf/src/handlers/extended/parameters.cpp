#include "handlers/extended/parameters.h"

#include "base/faults.h"
#include "base/limit.h"
#include "base/safe_text.h"
#include "handlers/extended/entries.h"
#include "security/access.h"
#include "syntax/podofo.h"

#include <flcrypt/mac.h>

#include <charconv>

namespace featherlock::extended {
namespace {

constexpr std::size_t markerOffset = 9;
constexpr std::string_view marker = "%Featherlock-";

Error unknownValue(const char* key, const std::string& value) {
    return Error({Code::EncryptionEntryUnknown, {QLatin1String(key), printable(value)}});
}

} // namespace

Parameters Parameters::parse(const Dictionary& dictionary) {
    if (!dictionary["Filter"].isName("Featherlock"))
        throw badEntry("Filter");
    Parameters parameters;
    const std::string cipher = nameAt(dictionary, "Cipher");
    parameters.cipher =
        std::find_if(std::begin(cipherTable), std::end(cipherTable),
                     [&](const CipherRow& row) { return row.pdfName && row.pdfName == cipher; });
    if (parameters.cipher == std::end(cipherTable))
        throw unknownValue("Cipher", cipher);
    const std::string content = nameAt(dictionary, "Content");
    if (content != "File" && content != "Document")
        throw unknownValue("Content", content);
    parameters.wholeFile = content == "File";

    const std::int64_t chunkSize = integerAt(dictionary, "ChunkSize");
    if (chunkSize < limit::minChunkSize || chunkSize > limit::maxChunkSize)
        throw Error(Code::ChunkSizeOutOfRange);
    parameters.chunkSize = static_cast<std::uint32_t>(chunkSize);
    parameters.permissions = static_cast<std::int32_t>(integerAt(dictionary, "P"));
    if (parameters.permissions != integerAt(dictionary, "P"))
        throw badEntry("P");
    parameters.keySlots = parseSlots(dictionary["Slots"]);
    parameters.sealedRecipients = dictionary["Recipients"].bytes();
    macDigits(dictionary);
    return parameters;
}

std::string Parameters::text() const {
    std::string list;
    for (const std::shared_ptr<KeySlot>& slot : keySlots)
        list += slot->text();
    DictionaryBuilder dictionary;
    if (!sealedRecipients.empty())
        dictionary.bytes("Recipients", sealedRecipients);
    return dictionary.name("Filter", "Featherlock")
        .name("Cipher", cipher->pdfName)
        .name("Content", wholeFile ? "File" : "Document")
        .integer("ChunkSize", chunkSize)
        .integer("P", permissions)
        .serialized("Slots", '[' + list + ']')
        .bytes("MAC", std::string(FLC_MAC_BYTES, '\0'))
        .text();
}

void Parameters::describe(Inspection& inspection) const {
    inspection.handler = Inspection::Handler::Extended;
    inspection.filter = QStringLiteral("Featherlock");
    inspection.cipherName = QLatin1String(cipher->info.name);
    inspection.cipherTitle = QLatin1String(cipher->info.title);
    inspection.revision = formatVersion;
    inspection.envelope = wholeFile;
    inspection.needsPassword = true;
    inspection.denied = deniedBy(permissions);
    for (const std::shared_ptr<KeySlot>& slot : keySlots)
        inspection.keySlots.push_back(slot->describe());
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
        throw Error({Code::NewerFormat, {QString::number(version)}});
    throw Error(Code::HeaderAltered);
}

} // namespace featherlock::extended
