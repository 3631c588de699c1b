#include "syntax/value.h"

#include "syntax/scanner.h"

#include <QByteArray>

#include <algorithm>
#include <charconv>

namespace featherlock {
namespace {

/// Appends what the escape at the start of `rest`, past its backslash, stands for (table 3).
void takeEscape(std::string_view& rest, std::string& out) {
    unsigned code = 0;
    const char* end =
        std::from_chars(rest.data(), rest.data() + std::min<std::size_t>(rest.size(), 3), code, 8)
            .ptr;
    if (end != rest.data()) {
        out += static_cast<char>(code);
        rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
        return;
    }
    const char letter = rest.front();
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
    if (const std::size_t at = std::string_view("nrtbf").find(letter); at != std::string::npos)
        out += "\n\r\t\b\f"[at];
    else if (letter != '\r' && letter != '\n')
        out += letter;
}

std::string literalBytes(std::string_view rest) {
    std::string out;
    while (!rest.empty()) {
        const char byte = rest.front();
        rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
        if (byte == '\\')
            takeEscape(rest, out);
        else
            out += byte == '\r' ? '\n' : byte;
    }
    return out;
}

std::string hexBytes(std::string_view digits) {
    QByteArray even(digits.data(), static_cast<qsizetype>(digits.size()));
    if (std::count_if(digits.begin(), digits.end(), isHexDigit) % 2 != 0)
        even += '0';
    return QByteArray::fromHex(even).toStdString();
}

} // namespace

std::string ObjectId::reference() const {
    return std::to_string(number) + ' ' + std::to_string(generation) + " R";
}

bool Value::isName(std::string_view wanted) const {
    if (kind != Kind::Name || text.size() <= wanted.size())
        return false;
    return text.substr(1) == wanted || (text.find('#') != std::string::npos && name() == wanted);
}

std::string Value::name() const {
    std::string out;
    for (std::size_t i = 1; kind == Kind::Name && i < text.size(); ++i) {
        if (text[i] == '#' && i + 2 < text.size() && isHexDigit(text[i + 1]) &&
            isHexDigit(text[i + 2])) {
            out += hexBytes(text.substr(i + 1, 2));
            i += 2;
        } else {
            out += text[i];
        }
    }
    return out;
}

std::optional<std::int64_t> Value::integer() const {
    if (kind != Kind::Number)
        return {};
    std::int64_t number = 0;
    const char* end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data() + (text.front() == '+'), end, number);
    if (parsed.ec != std::errc() || parsed.ptr != end)
        return {};
    return number;
}

ObjectId Value::target() const {
    if (kind != Kind::Reference)
        return {};
    Scanner scanner(text);
    const std::int64_t number = Value{Kind::Number, scanner.token()}.integer().value_or(0);
    const std::int64_t generation = Value{Kind::Number, scanner.token()}.integer().value_or(-1);
    if (number > ObjectId::highestNumber || generation < 0 ||
        generation > ObjectId::highestGeneration)
        return {};
    return {static_cast<std::uint32_t>(number), static_cast<std::uint16_t>(generation)};
}

std::string Value::bytes() const {
    if (kind != Kind::String)
        return {};
    const std::string_view inside = text.substr(1, text.size() - 2);
    return text.front() == '(' ? literalBytes(inside) : hexBytes(inside);
}

std::vector<Value> Value::items() const {
    if (kind != Kind::Array)
        return isNull() ? std::vector<Value>() : std::vector{*this};
    std::vector<Value> list;
    for (Scanner scanner(text.substr(1, text.size() - 2)); !scanner.atEnd();)
        list.push_back(scanner.value());
    return list;
}

Dictionary::Dictionary(const Value& value) {
    if (value.kind != Kind::Dictionary)
        return;
    for (Scanner scanner(value.text.substr(2, value.text.size() - 4)); !scanner.atEnd();) {
        const Value key = scanner.value();
        const Value none{Kind::Null, key.text.substr(key.text.size())};
        entries_.push_back({key, key.kind == Kind::Name ? scanner.value() : none});
    }
}

Value Dictionary::operator[](std::string_view key) const {
    const auto found = std::find_if(entries_.rbegin(), entries_.rend(),
                                    [&](const Entry& entry) { return entry.key.isName(key); });
    return found == entries_.rend() ? Value() : found->value;
}

std::string Dictionary::entriesWithout(std::initializer_list<std::string_view> keys) const {
    std::string out;
    for (const Entry& entry : entries_) {
        if (entry.key.kind != Kind::Name)
            out += ' ';
        if (std::none_of(keys.begin(), keys.end(),
                         [&](std::string_view key) { return entry.key.isName(key); }))
            out.append(entry.key.text.data(), entry.value.text.data() + entry.value.text.size());
    }
    return out;
}

std::string hexString(std::string_view bytes) {
    const auto raw = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    return '<' + raw.toHex().toUpper().toStdString() + '>';
}

bool isVersion(std::string_view text) {
    const auto digit = [](char byte) { return byte >= '0' && byte <= '9'; };
    return text.size() == 3 && digit(text[0]) && text[1] == '.' && digit(text[2]);
}

} // namespace featherlock
