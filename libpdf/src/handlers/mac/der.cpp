#include "handlers/mac/der.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "base/openssl_scope.h"

#include <openssl/asn1.h>
#include <openssl/objects.h>

#include <memory>

namespace featherlock::mac {

std::string der(Tag tag, std::string_view body) {
    const int first = static_cast<int>(tag);
    const int size = static_cast<int>(body.size());
    const int number = first & V_ASN1_PRIMITIVE_TAG;
    const int constructed = (first & V_ASN1_CONSTRUCTED) != 0 ? 1 : 0;
    std::string element(static_cast<std::size_t>(ASN1_object_size(constructed, size, number)),
                        '\0');
    std::uint8_t* at = asBytes(element.data());
    ASN1_put_object(&at, constructed, size, number, first & V_ASN1_PRIVATE);
    body.copy(reinterpret_cast<char*>(at), body.size());
    return element;
}

std::string derOid(const char* dotted) {
    const OpenSslScope scope;
    const std::unique_ptr<ASN1_OBJECT, decltype(&ASN1_OBJECT_free)> object(OBJ_txt2obj(dotted, 1),
                                                                           ASN1_OBJECT_free);
    if (!object)
        throw Error(Code::OutOfMemory);
    return der(Tag::Oid, {reinterpret_cast<const char*>(OBJ_get0_data(object.get())),
                          OBJ_length(object.get())});
}

void DerReader::require(bool holds) {
    if (!holds)
        throw Malformed(Code::MacInvalid);
}

std::string_view DerReader::body(Tag tag) {
    const OpenSslScope scope;
    require(nextIs(tag));
    const std::uint8_t* start = asBytes(rest_.data());
    const std::uint8_t* at = start;
    long size = 0;
    int number = 0;
    int tagClass = 0;
    const int flags =
        ASN1_get_object(&at, &size, &number, &tagClass, static_cast<long>(rest_.size()));
    // Any other flag is an error or an indefinite length.
    require((flags & ~V_ASN1_CONSTRUCTED) == 0);
    const auto header = static_cast<std::size_t>(at - start);
    const std::string_view inside = rest_.substr(header, static_cast<std::size_t>(size));
    const std::size_t total = header + inside.size();
    require(static_cast<int>(total) == ASN1_object_size(0, static_cast<int>(size), number));
    rest_.remove_prefix(total);
    return inside;
}

std::string_view DerReader::last(Tag tag) {
    const std::string_view inside = body(tag);
    expectEnd();
    return inside;
}

std::string_view DerReader::whole(Tag tag) {
    const std::string_view before = rest_;
    body(tag);
    return before.substr(0, before.size() - rest_.size());
}

void DerReader::expect(std::string_view element) {
    require(rest_.starts_with(element));
    rest_.remove_prefix(element.size());
}

} // namespace featherlock::mac
