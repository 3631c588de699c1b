/// Strict DER, with OpenSSL reading and writing each element's header. OpenSSL's CMS has no
/// AuthenticatedData to do the rest.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace featherlock::mac {

/// An element's first byte.
enum class Tag : std::uint8_t {
    Integer = 0x02,
    Octets = 0x04,
    Null = 0x05,
    Oid = 0x06,
    Sequence = 0x30,
    Set = 0x31,
    Primitive0 = 0x80,
    Field0 = 0xA0,
    Field1 = 0xA1,
    Field2 = 0xA2,
    Field3 = 0xA3,
};

std::string der(Tag tag, std::string_view body);
/// The whole element for an identifier such as "1.0.32004.1.0".
std::string derOid(const char* dotted);

/// Takes elements off the front of some bytes. Throws `Malformed` for any that is not as asked.
class DerReader {
public:
    explicit DerReader(std::string_view bytes) : rest_(bytes) {}

    bool atEnd() const { return rest_.empty(); }
    bool nextIs(Tag tag) const { return !atEnd() && rest_.front() == static_cast<char>(tag); }
    std::string_view body(Tag tag);
    /// The body of the only element that is left.
    std::string_view last(Tag tag);
    /// The next element with its header.
    std::string_view whole(Tag tag);
    /// Takes exactly these bytes.
    void expect(std::string_view element);
    void expectEnd() const { require(atEnd()); }

    static void require(bool holds);

private:
    std::string_view rest_;
};

} // namespace featherlock::mac
