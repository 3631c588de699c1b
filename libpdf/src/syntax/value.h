/// PDF values as views of their text in the file, so that copying one cannot change it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace featherlock {

struct ObjectId {
    static constexpr std::int64_t highestNumber = 0x7FFF'FFFF;
    static constexpr std::int64_t highestGeneration = 0xFFFF;

    std::uint32_t number = 0;
    std::uint16_t generation = 0;

    bool operator==(const ObjectId&) const = default;
    /// "12 0 R".
    std::string reference() const;
};

enum class Kind : std::uint8_t {
    Null,
    Boolean,
    Number,
    Name,
    String,
    Array,
    Dictionary,
    Reference
};

/// Made by `Scanner`, so its text is well formed.
struct Value {
    Kind kind = Kind::Null;
    std::string_view text;

    bool isNull() const { return kind == Kind::Null; }
    /// `wanted` has no slash.
    bool isName(std::string_view wanted) const;
    /// Without its slash and escapes; empty for any other kind.
    std::string name() const;
    std::optional<std::int64_t> integer() const;
    /// Object 0, which never exists, for any other kind and for a number out of range.
    ObjectId target() const;
    /// A string's bytes (ISO 32000-2, 7.3.4); empty for any other kind.
    std::string bytes() const;
    /// An array's items. Any other value counts as a list of one, and null as an empty list.
    std::vector<Value> items() const;
};

class Dictionary {
public:
    struct Entry {
        Value key;
        Value value;
    };

    /// Any other kind of value gives an empty dictionary.
    explicit Dictionary(const Value& value);
    explicit Dictionary(std::string_view text) : Dictionary(Value{Kind::Dictionary, text}) {}

    /// The last entry with that key, or null.
    Value operator[](std::string_view key) const;
    /// The entries as they were written, less some, with no brackets around them.
    std::string entriesWithout(std::initializer_list<std::string_view> keys) const;
    const std::vector<Entry>& entries() const { return entries_; }

private:
    std::vector<Entry> entries_;
};

/// Writes bytes as a hexadecimal string, in upper case.
std::string hexString(std::string_view bytes);

/// Whether the text has the form "1.7".
bool isVersion(std::string_view text);

} // namespace featherlock
