#include "document/object_reader.h"

#include "base/faults.h"
#include "base/limit.h"
#include "syntax/mending.h"

namespace featherlock {
namespace {

/// Runs `parse` on more and more of the file until its text is all in view.
template <typename Parse>
auto parseGrowing(Window& window, std::uint64_t offset, std::uint64_t bound, ScanTally* tally,
                  Parse parse) {
    if (offset >= bound)
        throw Malformed(Code::XrefOffsetWrong);
    const std::uint64_t maximum = std::min(bound - offset, limit::objectSize);
    for (std::uint64_t minimum = std::min<std::uint64_t>(maximum, 1024);;) {
        const std::string_view text = window.at(offset, minimum).substr(0, maximum);
        const bool whole = text.size() == bound - offset;
        Scanner scanner(text, tally);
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
        if (text.size() == maximum)
            throw Error(Code::ObjectTooLarge);
        minimum = std::min<std::uint64_t>(maximum, text.size() * 4);
    }
}

ObjectId parseId(Scanner& scanner) {
    return {static_cast<std::uint32_t>(scanner.count(ObjectId::highestNumber)),
            static_cast<std::uint16_t>(scanner.count(ObjectId::highestGeneration))};
}

ObjectHead parseHead(Scanner& scanner, std::string_view text) {
    ObjectHead head;
    head.id = parseId(scanner);
    if (head.id.number == 0 || !scanner.accept("obj"))
        throw Malformed(Code::XrefOffsetWrong);
    head.value = scanner.value();

    std::size_t lineEnd = 0;
    if (!scanner.accept("endobj")) {
        head.isStream = head.value.kind == Kind::Dictionary && scanner.accept("stream");
        const std::string_view rest = text.substr(scanner.position());
        lineEnd = rest.starts_with("\r\n") ? 2 : rest.starts_with('\n');
        if (!head.isStream || lineEnd == 0)
            throw Malformed(Code::ObjectGarbled);
    }
    head.bytes = text.substr(0, scanner.position() + lineEnd);
    return head;
}

/// How many bytes after the keyword "stream" come before the data.
std::size_t streamLead(std::string_view rest) {
    const std::size_t spaces = std::min(rest.find_first_not_of(" \t"), rest.size());
    rest.remove_prefix(spaces);
    if (rest.starts_with("\r\n"))
        return spaces + 2;
    return rest.starts_with('\r') || rest.starts_with('\n') ? spaces + 1 : 0;
}

} // namespace

LooseHead readLooseValue(Window& window, std::uint64_t offset, std::uint64_t bound, Arena& work) {
    if (offset >= bound)
        return {.id = {}, .text = "null", .mended = true, .end = bound};
    return parseGrowing(window, offset, bound, nullptr, [&](Scanner& scanner, std::string_view) {
        const Mended value = mendedValue(scanner, work);
        return LooseHead{.id = {},
                         .text = value.text,
                         .kind = value.kind,
                         .mended = value.lostSomething,
                         .end = offset + scanner.position()};
    });
}

LooseHead readLooseHead(Window& window, std::uint64_t offset, std::uint64_t bound, Arena& work) {
    const std::string_view line = window.at(offset, 64).substr(0, 64);
    const std::size_t keyword = line.find("obj");
    Scanner numbers(line.substr(0, keyword));
    const ObjectId id = parseId(numbers);
    LooseHead head = readLooseValue(window, offset + keyword + 3, bound, work);
    head.id = id;

    const std::string_view rest = window.at(head.end, 256).substr(0, 256);
    Scanner comments(rest);
    comments.atEnd();
    const std::string_view next = rest.substr(comments.position());
    head.isStream = head.kind == Kind::Dictionary && next.starts_with("stream");
    if (head.isStream)
        head.end += comments.position() + 6 + streamLead(next.substr(6));
    else if (next.starts_with("endobj"))
        head.end += comments.position() + 6;
    return head;
}

bool endsStream(Window& window, std::uint64_t dataOffset, std::int64_t length) {
    if (length < 0)
        return false;
    const std::string_view rest =
        window.at(dataOffset + static_cast<std::uint64_t>(length), 256).substr(0, 256);
    return std::string_view(std::find_if_not(rest.begin(), rest.end(), isBlank), rest.end())
        .starts_with("endstream");
}

ObjectHead readObjectHead(Window& window, std::uint64_t offset, std::uint64_t bound,
                          ScanTally* tally) {
    return parseGrowing(window, offset, std::min(bound, window.source().size()), tally, parseHead);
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
    throw Malformed(Code::StreamLengthWrong);
}

} // namespace featherlock
