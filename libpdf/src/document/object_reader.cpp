#include "document/object_reader.h"

#include "base/faults.h"
#include "base/limit.h"

namespace featherlock {
namespace {

/// Runs `parse` on more and more of the file until its text is all in view.
template <typename Parse>
auto parseGrowing(Window& window, std::uint64_t offset, std::uint64_t bound, Findings* findings,
                  Parse parse) {
    if (offset >= bound)
        throw Malformed("an offset points past its object");
    const std::uint64_t most = std::min(bound - offset, limit::objectSize);
    for (std::uint64_t least = std::min<std::uint64_t>(most, 1024);;) {
        const std::string_view text = window.at(offset, least).substr(0, most);
        const bool whole = text.size() == bound - offset;
        Scanner scanner(text, findings);
        // A keyword, a reference or a line end that the view cuts can fail or pass wrongly.
        const auto cut = [&] { return !whole && scanner.position() + 32 > text.size(); };
        try {
            auto result = parse(scanner, text);
            if (!cut())
                return result;
        } catch (const Malformed&) {
            if (!cut())
                throw;
        }
        if (text.size() == most)
            throw objectTooLarge();
        least = std::min<std::uint64_t>(most, text.size() * 4);
    }
}

ObjectHead parseHead(Scanner& scanner, std::string_view text) {
    ObjectHead head;
    head.id.number = static_cast<std::uint32_t>(scanner.count(ObjectId::highestNumber));
    head.id.generation = static_cast<std::uint16_t>(scanner.count(ObjectId::highestGeneration));
    if (head.id.number == 0 || !scanner.accept("obj"))
        throw Malformed("an offset does not point at an object");
    head.value = scanner.value();

    std::size_t lineEnd = 0;
    if (!scanner.accept("endobj")) {
        head.isStream = head.value.kind == Kind::Dictionary && scanner.accept("stream");
        const std::string_view rest = text.substr(scanner.position());
        lineEnd = rest.starts_with("\r\n") ? 2 : rest.starts_with('\n');
        if (!head.isStream || lineEnd == 0)
            throw Malformed("an object does not end properly");
    }
    head.bytes = text.substr(0, scanner.position() + lineEnd);
    return head;
}

} // namespace

ObjectHead readObjectHead(Window& window, std::uint64_t offset, std::uint64_t bound,
                          Findings* findings) {
    return parseGrowing(window, offset, std::min(bound, window.source().size()), findings,
                        parseHead);
}

Value readValue(Window& window, std::uint64_t offset) {
    return parseGrowing(window, offset, window.source().size(), nullptr,
                        [](Scanner& scanner, std::string_view) { return scanner.value(); });
}

std::uint64_t checkedLength(Window& window, std::uint64_t dataOffset, const Value& length,
                            std::uint64_t bound) {
    const auto size = static_cast<std::uint64_t>(length.integer().value_or(-1));
    if (dataOffset <= bound && size <= bound - dataOffset) {
        const std::uint64_t end = dataOffset + size;
        const std::uint64_t room = std::min<std::uint64_t>(bound - end, 256);
        const std::string_view rest = window.at(end, room).substr(0, room);
        Scanner scanner(rest);
        // What looks like a comment there is the end of a stream whose /Length is too short.
        if (scanner.accept("endstream") && rest.find('%') >= scanner.position() &&
            scanner.accept("endobj"))
            return size;
    }
    throw Malformed("a stream's length is wrong");
}

} // namespace featherlock
