#include "document/structure_stream.h"

#include "base/faults.h"
#include "base/limit.h"
#include "syntax/podofo.h"

namespace featherlock {

bool isDeflated(const Dictionary& dictionary) {
    const std::vector<Value> filters = dictionary["Filter"].items();
    if (filters.size() > 1 || (filters.size() == 1 && !filters[0].isName("FlateDecode")))
        throw Unusual("a rare filter on a structure stream");
    return !filters.empty();
}

std::string decodeStructure(ObjectIndex& document, const Dictionary& dictionary,
                            const StreamData& data) {
    const bool deflated = isDeflated(dictionary);
    if (data.length > limit::objectSize)
        throw objectTooLarge();
    std::string stored = document.readData(data);
    if (!deflated)
        return stored;
    std::optional<std::string> bytes = inflateBytes(
        stored, std::min(limit::objectSize, limit::inflatedStructure - document.inflated));
    if (!bytes)
        throw inflatesTooFar();
    document.inflated += bytes->size();
    return std::move(*bytes);
}

std::vector<Object> readObjectStream(ObjectIndex& document, const Dictionary& dictionary,
                                     const StreamData& data, Findings& findings,
                                     std::string_view text) {
    const std::optional<std::int64_t> count = dictionary["N"].integer();
    const std::optional<std::int64_t> first = dictionary["First"].integer();
    if (!count || !first || !dictionary["DecodeParms"].isNull() || data.id.generation != 0)
        throw Unusual("a rare form of object stream");
    if (*count > static_cast<std::int64_t>(limit::objects))
        throw tooManyObjects();
    if (text.empty())
        text = document.arena.keep(decodeStructure(document, dictionary, data));
    document.containerBytes += text.size();
    if (static_cast<std::uint64_t>(*first) > text.size())
        throw Malformed("an object stream is too short");

    const std::string_view bodies = text.substr(static_cast<std::size_t>(*first));
    Scanner table(text.substr(0, static_cast<std::size_t>(*first)));
    std::vector<Object> objects;
    std::size_t previousEnd = 0;
    for (std::uint32_t index = 0; index < *count; ++index) {
        const auto number = static_cast<std::uint32_t>(table.count(ObjectId::highestNumber));
        const auto offset = static_cast<std::size_t>(table.count(std::ssize(bodies)));
        if (number == 0 || offset < previousEnd)
            throw Malformed("the objects in an object stream overlap");
        Scanner scanner(bodies.substr(offset), &findings);
        const Value value = scanner.value();
        previousEnd = offset + scanner.position();
        objects.push_back({.id = {number, 0},
                           .text = value.text,
                           .container = data.id.number,
                           .index = index,
                           .kind = value.kind});
    }
    return objects;
}

Stream::Use containerUse(const Dictionary& dictionary) {
    return dictionary["Featherlock"].text == "true" ? Stream::Use::Pack : Stream::Use::Container;
}

} // namespace featherlock
