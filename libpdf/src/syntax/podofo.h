/// PoDoFo's writer, for dictionaries of our own. Users' values never pass through it, since it does
/// not keep their bytes.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace featherlock {

class DictionaryBuilder {
public:
    DictionaryBuilder();
    ~DictionaryBuilder();

    DictionaryBuilder& name(const char* key, const char* value);
    DictionaryBuilder& integer(const char* key, std::int64_t value);
    DictionaryBuilder& reference(const char* key, std::uint32_t number);
    /// A hexadecimal string.
    DictionaryBuilder& bytes(const char* key, std::string_view value);
    DictionaryBuilder& dictionary(const char* key, const DictionaryBuilder& value);
    /// An array or a string, already in PDF syntax.
    DictionaryBuilder& serialized(const char* key, const std::string& text);

    std::string text() const;

private:
    struct Entries;
    std::unique_ptr<Entries> entries_;
};

} // namespace featherlock
