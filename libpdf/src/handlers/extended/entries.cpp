#include "handlers/extended/entries.h"

#include "base/faults.h"

namespace featherlock::extended {

Error badEntry(const char* key) {
    return Error({Code::EncryptionEntryWrong, {QLatin1String(key)}});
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

} // namespace featherlock::extended
