#include "document/xref.h"

#include "base/faults.h"
#include "base/limit.h"
#include "document/object_reader.h"
#include "document/structure_stream.h"
#include "syntax/predictor.h"

#include <set>

namespace featherlock {
namespace {

std::uint64_t findStartXref(const ByteSource& source) {
    constexpr std::uint64_t tailSize = 4096;
    const std::string tail =
        source.peek(source.size() - std::min(source.size(), tailSize), tailSize);
    const std::size_t at = tail.rfind("startxref");
    if (at == std::string::npos)
        throw Malformed("it has no startxref");
    Scanner scanner(std::string_view(tail).substr(at));
    scanner.token();
    const std::int64_t offset = scanner.count(static_cast<std::int64_t>(source.size()));
    // Anything more could be an update that was cut short, which must not vanish without a word.
    if (!scanner.atEnd())
        throw Malformed("other bytes follow its end");
    return static_cast<std::uint64_t>(offset);
}

std::uint64_t takeField(std::string_view& row, std::int64_t width) {
    std::uint64_t field = 0;
    for (const char byte : row.substr(0, static_cast<std::size_t>(width)))
        field = field << 8 | static_cast<std::uint8_t>(byte);
    row.remove_prefix(static_cast<std::size_t>(width));
    return field;
}

std::vector<std::int64_t> countsIn(const Value& array, std::int64_t most) {
    std::vector<std::int64_t> counts;
    for (const Value& item : array.items())
        counts.push_back(Scanner(item.text).count(most));
    return counts;
}

class XrefReader {
public:
    XrefReader(const SourcePtr& source, const VerbCall& call) : window_(*source), call_(call) {
        scratch_.source = source;
    }

    Xref read() {
        Xref xref;
        auto offset = static_cast<std::int64_t>(findStartXref(*scratch_.source));
        for (bool newest = true; newest || offset != 0; newest = false) {
            const Dictionary trailer(readSection(offset));
            if (newest)
                xref.trailer = "<<" + trailer.entriesWithout({}) + ">>";
            offset = trailer["Prev"].isNull() ? 0 : trailer["Prev"].integer().value_or(-1);
        }

        // Sections were read newest first, so the first row for each number is the one that counts.
        const auto byNumber = [](const XrefRow& a, const XrefRow& b) {
            return a.number < b.number;
        };
        if (!std::is_sorted(rows_.begin(), rows_.end(), byNumber))
            std::stable_sort(rows_.begin(), rows_.end(), byNumber);
        rows_.erase(std::unique(rows_.begin(), rows_.end(),
                                [](const auto& a, const auto& b) { return a.number == b.number; }),
                    rows_.end());
        std::erase_if(rows_, [](const XrefRow& row) { return row.type == XrefRow::Free; });
        if (rows_.size() > limit::objects)
            throw tooManyObjects();
        if (rows_.empty() || rows_.back().number >= Dictionary(xref.trailer)["Size"].integer())
            throw Malformed("its /Size is too small");
        if (rows_.back().number > 2 * limit::objects)
            throw Unusual("very high object numbers");
        xref.highestNumber = rows_.back().number;
        xref.rows = std::move(rows_);
        return xref;
    }

private:
    static constexpr std::uint64_t lineRoom = 256;

    std::uint64_t visit(std::int64_t offset) {
        call_.checkCancel();
        if (offset <= 0 || !visited_.insert(offset).second)
            throw Malformed("its cross-reference sections are wrongly linked");
        return static_cast<std::uint64_t>(offset);
    }

    void expectRows(std::int64_t first, std::int64_t count) {
        if (static_cast<std::uint64_t>(count) > limit::objects + 1 ||
            rows_.size() + static_cast<std::uint64_t>(count) > 2 * limit::objects)
            throw tooManyObjects();
        if (first + count > ObjectId::highestNumber)
            throw Malformed("an object number is out of range");
    }

    void addRow(XrefRow row) {
        // Many writers leave an unused number "in use" at offset 0, and every reader forgives it.
        if (row.type == XrefRow::InFile && row.place == 0)
            row.type = XrefRow::Free;
        rows_.push_back(row);
    }

    /// Returns the section's trailer.
    std::string_view readSection(std::int64_t start) {
        const std::uint64_t offset = visit(start);
        Scanner scanner(window_.at(offset, lineRoom));
        if (!scanner.accept("xref"))
            return readStream(offset);

        const auto tableStart = std::ssize(rows_);
        const Value value = readValue(window_, readTable(offset + scanner.position()));
        if (value.kind != Kind::Dictionary)
            throw Malformed("its trailer is not a dictionary");
        const std::string_view trailer = scratch_.arena.keep(value.text);

        // 7.5.8.4: the stream of a hybrid file holds objects that its table calls free.
        if (const Value hidden = Dictionary(trailer)["XRefStm"]; !hidden.isNull()) {
            if (!visited_.contains(hidden.integer().value_or(-1)))
                readStream(visit(hidden.integer().value_or(-1)));
            std::stable_partition(rows_.begin() + tableStart, rows_.end(),
                                  [](const XrefRow& row) { return row.type != XrefRow::Free; });
        }
        return trailer;
    }

    /// Returns the offset after the keyword "trailer".
    std::uint64_t readTable(std::uint64_t offset) {
        for (;;) {
            Scanner heading(window_.at(offset, lineRoom));
            if (heading.accept("trailer"))
                return offset + heading.position();
            const std::int64_t first = heading.count(ObjectId::highestNumber);
            const std::int64_t count = heading.count(ObjectId::highestNumber);
            scratch_.arena.charge(heading.position());
            offset += heading.position();
            expectRows(first, count);
            for (std::int64_t number = first; number < first + count; ++number) {
                Scanner line(window_.at(offset, lineRoom));
                XrefRow row{.number = static_cast<std::uint32_t>(number)};
                row.place = static_cast<std::uint64_t>(line.count(INT64_MAX));
                row.detail = static_cast<std::uint32_t>(line.count(UINT32_MAX));
                if (line.accept("n"))
                    row.type = XrefRow::InFile;
                else if (!line.accept("f"))
                    throw Malformed("a cross-reference row is wrong");
                scratch_.arena.charge(line.position());
                offset += line.position();
                addRow(row);
            }
        }
    }

    std::string_view readStream(std::uint64_t offset) {
        const std::uint64_t fileSize = scratch_.source->size();
        const ObjectHead head = readObjectHead(window_, offset, fileSize);
        const std::string_view text = scratch_.arena.keep(head.value.text);
        const Dictionary dictionary(Value{head.value.kind, text});
        if (!head.isStream || !dictionary["Type"].isName("XRef"))
            throw Malformed("an offset does not point at a cross-reference section");
        if (dictionary["Length"].kind == Kind::Reference)
            throw Unusual("a rare form of cross-reference stream");

        const std::vector<std::int64_t> widths = countsIn(dictionary["W"], 8);
        std::vector<std::int64_t> ranges = countsIn(dictionary["Index"], ObjectId::highestNumber);
        if (ranges.empty())
            ranges = {0, Scanner(dictionary["Size"].text).count(ObjectId::highestNumber)};
        if (widths.size() != 3 || widths[1] == 0 || ranges.size() % 2 != 0)
            throw Malformed("a cross-reference stream's layout is wrong");
        const std::int64_t rowSize = widths[0] + widths[1] + widths[2];
        expectRows(ranges[0], ranges[1]);

        StreamData data{.id = head.id, .source = scratch_.source.get()};
        data.offset = offset + head.bytes.size();
        data.length = checkedLength(window_, data.offset, dictionary["Length"], fileSize);
        scratch_.arena.charge(data.length);
        const std::string bytes = decodeRows(dictionary, data);

        std::string_view rest = bytes;
        for (std::size_t i = 0; i < ranges.size(); i += 2) {
            expectRows(ranges[i], ranges[i + 1]);
            if (ranges[i + 1] * rowSize > std::ssize(rest))
                throw Malformed("a cross-reference stream is too short");
            for (std::int64_t number = ranges[i]; number < ranges[i] + ranges[i + 1]; ++number) {
                const std::uint64_t type = widths[0] == 0 ? 1 : takeField(rest, widths[0]);
                const std::uint64_t place = takeField(rest, widths[1]);
                const std::uint64_t detail = takeField(rest, widths[2]);
                if (type > XrefRow::InContainer)
                    throw Malformed("a cross-reference row is wrong");
                addRow({place, static_cast<std::uint32_t>(number),
                        static_cast<std::uint32_t>(detail), static_cast<XrefRow::Type>(type)});
            }
        }
        return text;
    }

    std::string decodeRows(const Dictionary& dictionary, const StreamData& data) {
        std::string bytes = decodeStructure(scratch_, dictionary, data);
        const std::vector<Value> list = dictionary["DecodeParms"].items();
        const Dictionary parameters(list.empty() ? Value() : list[0]);
        const auto setting = [&](const char* key, std::int64_t otherwise) {
            return parameters[key].isNull() ? otherwise : parameters[key].integer().value_or(-1);
        };
        const bool direct = list.empty() || list[0].kind != Kind::Reference;
        if (direct && (!isDeflated(dictionary) || setting("Predictor", 1) == 1))
            return bytes;
        if (setting("Predictor", 1) < 10 || setting("Colors", 1) != 1 ||
            setting("BitsPerComponent", 8) != 8 || setting("Columns", 1) < 1)
            throw Unusual("a rare form of cross-reference stream");
        return undoPrediction(bytes, static_cast<std::size_t>(setting("Columns", 1)));
    }

    Window window_;
    const VerbCall& call_;
    ObjectIndex scratch_;
    std::vector<XrefRow> rows_;
    std::set<std::int64_t> visited_;
};

} // namespace

Xref readXref(const SourcePtr& source, const VerbCall& call) {
    return XrefReader(source, call).read();
}

} // namespace featherlock
