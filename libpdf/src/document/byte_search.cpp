#include "document/byte_search.h"

#include "syntax/scanner.h"

namespace featherlock {
namespace {

/// How many bytes at the end of `text` are an object's number and generation, or 0.
std::size_t lengthOfId(std::string_view text) {
    std::size_t at = text.size();
    const auto passBack = [&](auto wanted) {
        const std::size_t from = at;
        while (at > 0 && wanted(text[at - 1]))
            --at;
        return Value{Kind::Number, text.substr(at, from - at)};
    };
    const auto digit = [](char byte) { return byte >= '0' && byte <= '9'; };
    const auto within = [](const Value& number, std::int64_t minimum, std::int64_t maximum) {
        const std::int64_t value = number.text.empty() ? -1 : number.integer().value_or(-1);
        return value >= minimum && value <= maximum;
    };
    passBack(isBlank);
    if (!within(passBack(digit), 0, ObjectId::highestGeneration))
        return 0;
    passBack(isBlank);
    return within(passBack(digit), 1, ObjectId::highestNumber) ? text.size() - at : 0;
}

} // namespace

std::uint64_t ByteSearch::first(std::string_view keyword, std::uint64_t from, std::uint64_t to) {
    while (from < to && to - from >= keyword.size()) {
        context_.checkCancel();
        const std::string_view text = window_.at(from, keyword.size()).substr(0, to - from);
        if (const std::size_t at = text.find(keyword); at != std::string::npos)
            return from + at;
        from += text.size() - (keyword.size() - 1);
    }
    return to;
}

std::uint64_t ByteSearch::last(std::string_view keyword, std::uint64_t from, std::uint64_t to) {
    std::uint64_t step = 4 << 10;
    for (std::uint64_t end = to; end > from; step = std::min<std::uint64_t>(2 * step, 1 << 20)) {
        context_.checkCancel();
        const std::uint64_t start = end - std::min(step, end - from);
        const std::uint64_t size = std::min(end + keyword.size() - 1, to) - start;
        const std::size_t at = window_.at(start, size).substr(0, size).rfind(keyword);
        if (at != std::string::npos)
            return start + at;
        end = start;
    }
    return to;
}

std::uint64_t ByteSearch::objectStart(std::uint64_t from, std::uint64_t to) {
    for (std::uint64_t at = from; (at = first("obj", at, to)) != to; at += 3) {
        const std::uint64_t room = std::min<std::uint64_t>(at - from, 48);
        if (const std::size_t length = lengthOfId(window_.at(at - room, room + 3).substr(0, room)))
            return at - length;
    }
    return to;
}

std::uint64_t ByteSearch::firstNotBlank(std::uint64_t from, std::uint64_t to) {
    while (from < to) {
        context_.checkCancel();
        const std::string_view text = window_.at(from, 1).substr(0, to - from);
        const auto found = std::find_if_not(text.begin(), text.end(), isBlank);
        from += static_cast<std::uint64_t>(found - text.begin());
        if (found != text.end())
            break;
    }
    return std::min(from, to);
}

} // namespace featherlock
