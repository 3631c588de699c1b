#include "handlers/standard/objects.h"

#include "syntax/scanner.h"

#include <QtEndian>

#include <algorithm>

namespace featherlock::standard {
namespace {

Digest objectDigest(const Secret& fileKey, ObjectId id, std::string_view salt) {
    char suffix[6];
    qToLittleEndian(id.number, suffix);
    qToLittleEndian(id.generation, suffix + 3);
    return {"MD5", {fileKey.view(), {suffix, 5}, salt}};
}

} // namespace

AesKey aesFor(const Secret& fileKey, ObjectId id) {
    if (fileKey.size() == 32)
        return AesKey(fileKey.view());
    return AesKey(objectDigest(fileKey, id, "sAlT").view());
}

Rc4 rc4For(const Secret& fileKey, ObjectId id) {
    if (fileKey.size() == 32)
        return Rc4(fileKey.view());
    return Rc4(objectDigest(fileKey, id, {}).view().substr(0, fileKey.size() + 5));
}

std::string
changeStrings(std::string_view text,
              const std::function<std::optional<std::string>(const std::string&)>& change) {
    ScanTally tally;
    Scanner(text, &tally).value();
    std::vector<const char*>& exempt = tally.signatureContents;
    std::sort(exempt.begin(), exempt.end());
    return rewriteStrings(text, [&](const Value& string, std::uint32_t) {
        std::optional<std::string> bytes;
        if (!std::binary_search(exempt.begin(), exempt.end(), string.text.data()))
            bytes = change(string.bytes());
        return bytes ? hexString(*bytes) : std::string(string.text);
    });
}

} // namespace featherlock::standard
