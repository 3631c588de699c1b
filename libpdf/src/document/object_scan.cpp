#include "document/object_scan.h"

#include "base/faults.h"
#include "base/limit.h"
#include "document/header.h"
#include "document/object_reader.h"

#include <charconv>
#include <map>

namespace featherlock {
namespace {

class ObjectFinder {
public:
    ObjectFinder(ByteSearch& search, std::uint64_t from, std::uint64_t to, ObjectScan& scan)
        : search_(search), window_(search.window()), from_(from), to_(to), scan_(scan) {}

    void run(bool objectsOnly) {
        for (std::uint64_t at = from_; at < to_;) {
            const std::uint64_t start = search_.objectStart(at, to_);
            if (!objectsOnly)
                lookBetweenObjects(at, start);
            at = start == to_ ? to_ : takeObject(start);
        }
    }

private:
    void lookBetweenObjects(std::uint64_t from, std::uint64_t to) {
        if (search_.firstNotBlank(from, to) == to)
            return;
        for (std::uint64_t at = from; (at = search_.first(headerKeyword, at, to)) != to; ++at) {
            scan_.arena.charge(sizeof at);
            scan_.headers.push_back(at);
        }
        // A keyword that is only repeated is not the end of a lost object.
        const std::uint64_t objectEnd = search_.first("endobj", from, to);
        scan_.hasRemains |= objectEnd != to && search_.firstNotBlank(from, to) != objectEnd;

        constexpr std::string_view keyword = "trailer";
        for (std::uint64_t at = 0; (at = search_.first(keyword, from, to)) != to;) {
            const std::uint64_t table = search_.last("xref", from, at);
            const LooseHead trailer = readLooseValue(window_, at + keyword.size(), to, scan_.arena);
            if (trailer.kind == Kind::Dictionary)
                scan_.trailers.push_back(
                    {at, table == at ? 0 : table, kept(trailer), trailer.mended});
            from = trailer.end;
        }
    }

    Value kept(const LooseHead& head) {
        scan_.arena.charge(sizeof(FoundObject));
        return {head.kind, scan_.arena.keep(head.text)};
    }

    /// Returns where it ends.
    std::uint64_t takeObject(std::uint64_t offset) {
        if (scan_.objects.size() == 2 * limit::objects)
            throw Error(Code::TooManyObjects);
        const LooseHead head = readLooseHead(window_, offset, to_, scan_.arena);
        FoundObject object{head.id, offset, kept(head), head.mended, head.isStream, head.end};
        const std::uint64_t end = head.isStream ? measureStream(object) : head.end;
        if (object.looksLikeXrefStream())
            scan_.trailers.push_back({offset, offset, object.value, head.mended});
        scan_.objects.push_back(object);
        return end;
    }

    std::uint64_t measureStream(FoundObject& stream) {
        const std::uint64_t start = stream.dataOffset = std::min(stream.dataOffset, to_);
        for (const std::int64_t length : claimedLengths(Dictionary(stream.value)["Length"])) {
            if (length <= static_cast<std::int64_t>(to_ - start) &&
                endsStream(window_, start, length)) {
                stream.dataLength = static_cast<std::uint64_t>(length);
                return passStreamEnd(start + stream.dataLength);
            }
        }
        if (window_.at(start, headerKeyword.size()).starts_with(headerKeyword))
            return measureAttachedPdf(stream);
        // The line end before the keyword may be the data's own, so it stays.
        const std::uint64_t objectEnd = search_.first("endobj", start, to_);
        const std::uint64_t end = search_.last("endstream", start, objectEnd);
        stream.dataLength = end - start;
        // Without the keyword, the data may be cut short; with two, it has swallowed an object.
        stream.garbled |= end == objectEnd ||
                          search_.objectStart(search_.first("endstream", start, end), end) != end;
        return passStreamEnd(end);
    }

    /// Its objects and its trailer are not the file's, so it extends to its own end or the file's.
    std::uint64_t measureAttachedPdf(FoundObject& stream) {
        constexpr std::string_view keyword = "%%EOF";
        std::uint64_t end = stream.dataOffset;
        while ((end = search_.first(keyword, end, to_)) != to_) {
            end = search_.firstNotBlank(end + keyword.size(), to_);
            if (endsStream(window_, end, 0))
                break;
        }
        stream.dataLength = end - stream.dataOffset;
        stream.garbled |= end == to_;
        return passStreamEnd(end);
    }

    std::uint64_t passStreamEnd(std::uint64_t at) {
        for (const std::string_view keyword : {"endstream", "endobj"}) {
            at = search_.firstNotBlank(at, to_);
            if (window_.at(at, keyword.size()).starts_with(keyword))
                at += keyword.size();
        }
        return at;
    }

    /// A length that is an object of its own usually comes after its stream, whose data may hold
    /// anything. So all that looks like one is noted, and the stream's end tells which is right.
    std::vector<std::int64_t> claimedLengths(const Value& length) {
        if (length.kind != Kind::Reference)
            return {length.integer().value_or(-1)};
        if (!integers_)
            findIntegers();
        const auto found = integers_->find(length.target().number);
        return found == integers_->end() ? std::vector<std::int64_t>() : found->second;
    }

    void findIntegers() {
        constexpr std::size_t maxForOneNumber = 16;
        integers_.emplace();
        for (std::uint64_t at = from_; (at = search_.objectStart(at, to_)) != to_;) {
            const std::string_view line = window_.at(at, 96).substr(0, 96);
            const std::size_t keywordEnd = line.find("obj") + 3;
            at += keywordEnd;
            const auto* digits =
                std::find_if_not(line.data() + keywordEnd, line.data() + line.size(), isBlank);
            std::int64_t value = 0;
            if (std::from_chars(digits, line.data() + line.size(), value).ec != std::errc())
                continue;
            scan_.arena.charge(128);
            auto& values = (*integers_)[Scanner(line).count(ObjectId::highestNumber)];
            if (values.size() < maxForOneNumber)
                values.push_back(value);
        }
    }

    ByteSearch& search_;
    Window& window_;
    std::uint64_t from_;
    std::uint64_t to_;
    ObjectScan& scan_;
    std::optional<std::map<std::int64_t, std::vector<std::int64_t>>> integers_;
};

bool isStreamOfType(const FoundObject& object, std::string_view type, std::string_view key,
                    std::string_view otherKey) {
    if (!object.isStream)
        return false;
    const Dictionary dictionary(object.value);
    return dictionary["Type"].isName(type) &&
           !(dictionary[key].isNull() && dictionary[otherKey].isNull());
}

} // namespace

bool FoundObject::looksLikeXrefStream() const {
    return isStreamOfType(*this, "XRef", "W", "Root");
}

bool FoundObject::looksLikeObjectStream() const {
    return isStreamOfType(*this, "ObjStm", "N", "First");
}

const FoundObject* ObjectScan::at(std::uint64_t offset) const {
    const auto found = std::partition_point(
        objects.begin(), objects.end(), [&](const FoundObject& o) { return o.offset < offset; });
    return found != objects.end() && found->offset == offset ? &*found : nullptr;
}

bool ObjectScan::lacksLastTrailer() const {
    return trailers.empty() || (!objects.empty() && trailers.back().offset < objects.back().offset);
}

void scanRange(ByteSearch& search, std::uint64_t from, std::uint64_t to, ObjectScan& scan) {
    ObjectFinder(search, from, to, scan).run(false);
}

void scanObjects(ByteSearch& search, std::uint64_t from, std::uint64_t to, ObjectScan& scan) {
    ObjectFinder(search, from, to, scan).run(true);
}

} // namespace featherlock
