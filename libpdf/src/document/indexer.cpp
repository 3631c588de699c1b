#include "document/indexer.h"

#include "base/faults.h"
#include "base/limit.h"
#include "document/object_reader.h"
#include "document/stream_methods.h"
#include "document/structure_stream.h"

#include <map>

namespace featherlock {
namespace {

class Indexer {
public:
    Indexer(ObjectIndex& document, const Xref& xref, const Survey* survey, const VerbCall& call)
        : document_(document), xref_(xref), survey_(survey), call_(call), window_(*document.source),
          encryptionObjects_(xref.encryptionObjects) {
        std::sort(encryptionObjects_.begin(), encryptionObjects_.end());
    }

    Unlisted run() {
        listRows();
        readObjectsInFile();
        readContainers();
        for (const Stream& stream : document_.streams)
            resolveLength(objectOf(stream));
        for (const Stream* stream : idle_) {
            const Object& object = objectOf(*stream);
            unlisted_.containers.push_back({object.id, places_[object.stream].first, object.value(),
                                            false, true, stream->data.offset, stream->data.length});
        }

        Scanner(xref_.trailer, &tally_).value();
        if (tally_.strays && !survey_)
            throw Malformed("an object holds something that is not a value");
        std::vector<std::uint32_t>& dangling = tally_.danglingNumbers;
        std::sort(dangling.begin(), dangling.end());
        dangling.erase(std::unique(dangling.begin(), dangling.end()), dangling.end());
        std::erase_if(dangling, [&](std::uint32_t number) { return xref_.find(number); });
        document_.danglingNumbers = std::move(dangling);
        document_.hasSignature = tally_.signatures != 0;

        std::sort(dropped_.begin(), dropped_.end());
        std::erase_if(document_.objects, [&](const Object& object) {
            return std::binary_search(dropped_.begin(), dropped_.end(), object.id.number);
        });
        document_.adoptTrailer(Dictionary(xref_.trailer));
        settleCryptFilters(document_);
        return std::move(unlisted_);
    }

private:
    static constexpr std::uint64_t unknownLength = ~std::uint64_t();
    /// Less room than this between two objects cannot hold a third.
    static constexpr std::uint64_t leastObject = 8;
    static constexpr std::uint64_t streamEnd = std::string_view("endstream endobj").size();

    void listRows() {
        if (xref_.rows.empty())
            throw Malformed("it has no objects");
        document_.highestNumber = xref_.rows.back().number;
        if (!document_.decryptor && xref_.rows.size() > limit::plainObjects)
            throw tooManyObjects();
        // Our own objects would come after them, where other readers no longer look.
        if (!document_.decryptor && document_.highestNumber > 2 * limit::objects)
            throw Unusual("very high object numbers");

        inUse_.resize(std::min<std::size_t>(document_.highestNumber, 2 * limit::objects) + 1);
        tally_.inUse = &inUse_;
        document_.objects.reserve(xref_.rows.size() + 1);
        for (const XrefRow& row : xref_.rows) {
            document_.objects.push_back({.id = {row.number, 0}, .text = {}});
            if (row.number < inUse_.size())
                inUse_[row.number] = true;
        }
    }

    /// Each object has to end before the next one starts, so the work is linear in the file.
    void readObjectsInFile() {
        std::vector<std::pair<std::uint64_t, std::size_t>> order;
        for (std::size_t i = 0; i < xref_.rows.size(); ++i) {
            if (xref_.rows[i].type == XrefRow::InFile)
                order.emplace_back(xref_.rows[i].place, i);
        }
        std::stable_sort(order.begin(), order.end());
        const std::uint64_t fileSize = document_.source->size();
        noteGap(0, order.empty() ? fileSize : std::min(fileSize, order.front().first));
        const ObjectId root = Dictionary(xref_.trailer)["Root"].target();
        for (std::size_t k = 0; k < order.size(); ++k) {
            call_.checkCancel();
            const auto [offset, i] = order[k];
            const std::uint64_t bound =
                std::min(fileSize, k + 1 < order.size() ? order[k + 1].first : fileSize);
            const FoundObject found = objectAt(xref_.rows[i], bound);
            if (!found.isStream)
                noteGap(found.dataOffset, bound);
            // Linearisation describes the old layout, and would be a lie in any other.
            const bool layout = k == 0 && !Dictionary(found.value)["Linearized"].isNull() &&
                                !found.isStream && found.id != root;
            if (layout || belongsToEncryption(found))
                dropped_.push_back(found.id.number);
            else
                addObject(document_.objects[i], found, bound);
        }
    }

    FoundObject objectAt(const XrefRow& row, std::uint64_t bound) {
        if (survey_) {
            const FoundObject& found = *survey_->at(row.place);
            Scanner(found.value.text, &tally_).value();
            return found;
        }
        const ObjectHead head = readObjectHead(window_, row.place, bound, &tally_);
        if (head.id.number != row.number || head.id.generation != row.detail)
            throw Malformed("an offset points at the wrong object");
        return {head.id,      row.place,     head.value,
                false,        head.isStream, row.place + head.bytes.size(),
                unknownLength};
    }

    /// An update may have given the number of an earlier encryption dictionary to something else.
    bool belongsToEncryption(const FoundObject& found) const {
        if (found.isStream || !std::binary_search(encryptionObjects_.begin(),
                                                  encryptionObjects_.end(), found.id.number))
            return false;
        const Dictionary dictionary(found.value);
        return xref_.superseded.empty() || found.value.kind != Kind::Dictionary ||
               (!dictionary["Filter"].isNull() && dictionary["ByteRange"].isNull());
    }

    void noteGap(std::uint64_t from, std::uint64_t to) {
        if (to >= from + leastObject)
            unlisted_.gaps.emplace_back(from, to);
    }

    void addObject(Object& object, const FoundObject& found, std::uint64_t bound) {
        if (found.isStreamOfType("XRef")) {
            dropped_.push_back(found.id.number);
            noteGap(found.dataOffset, bound);
            return;
        }
        object.id = found.id;
        object.kind = found.value.kind;
        object.text =
            document_.decryptor
                ? document_.arena.keep(document_.decryptor->rewrite(found.id, found.value.text))
                : document_.arena.keep(found.value.text);
        if (!found.isStream)
            return;

        const Dictionary dictionary(object.text);
        Stream stream{{found.id, unknownLength, document_.source.get(), found.dataOffset}};
        if (dictionary["Type"].isName("ObjStm"))
            stream.use = containerUse(dictionary);
        object.stream = static_cast<std::uint32_t>(document_.streams.size());
        document_.streams.push_back(stream);
        places_.push_back({found.offset, bound});
        if (dictionary["Length"].kind != Kind::Reference)
            settleLength(object, dictionary["Length"]);
    }

    Object& objectOf(const Stream& stream) {
        const Object* object = document_.find(stream.data.id.number);
        return document_.objects[static_cast<std::size_t>(object - document_.objects.data())];
    }

    void resolveLength(const Object& object) {
        if (document_.streams[object.stream].data.length == unknownLength)
            settleLength(object, document_.at(object.value(), "Length"));
    }

    void settleLength(const Object& object, const Value& length) {
        StreamData& data = document_.streams[object.stream].data;
        const auto [offset, bound] = places_[object.stream];
        if (!survey_) {
            data.length = checkedLength(window_, data.offset, length, bound);
            noteGap(data.offset + data.length + streamEnd, bound);
            return;
        }
        // The survey could not see a length that is in an object stream.
        const std::uint64_t found = survey_->at(offset)->dataLength;
        const std::int64_t claimed = length.integer().value_or(-1);
        const bool fits = claimed <= static_cast<std::int64_t>(document_.source->size()) &&
                          endsStream(window_, data.offset, claimed);
        data.length = fits ? static_cast<std::uint64_t>(claimed) : found;
        if (data.length > found)
            throw Malformed("its objects overlap");
    }

    void readContainers() {
        std::map<std::uint64_t, std::vector<std::size_t>> wanted;
        for (std::size_t i = 0; i < xref_.rows.size(); ++i) {
            if (xref_.rows[i].type == XrefRow::InContainer)
                wanted[xref_.rows[i].place].push_back(i);
        }
        for (Stream& stream : document_.streams) {
            if (stream.use == Stream::Use::Content)
                continue;
            if (const auto rows = wanted.extract(stream.data.id.number)) {
                readContainer(stream, rows.mapped());
            } else {
                dropped_.push_back(stream.data.id.number);
                idle_.push_back(&stream);
            }
        }
        if (!wanted.empty())
            throw Malformed("an object stream is missing");
    }

    void readContainer(Stream& stream, const std::vector<std::size_t>& rows) {
        call_.checkCancel();
        Object& container = objectOf(stream);
        resolveLength(container);
        const std::vector<Object> members = readMembers(document_, container, stream.data, tally_);
        for (const std::size_t i : rows) {
            const XrefRow& row = xref_.rows[i];
            if (row.detail >= members.size() || members[row.detail].id.number != row.number)
                throw Malformed("an object is not in its object stream");
            document_.objects[i] = members[row.detail];
        }
        if (rows.size() != members.size()) {
            for (const Object& member : members)
                unlisted_.members.push_back(member.id.number);
        }
        // What a container refers to could end up inside another, where no reader looks for it.
        const Dictionary dictionary(container.text);
        const bool selfContained =
            dictionary.entriesWithout({"Length", "Extends"}).find(" R") == std::string::npos;
        if ((rows.size() != members.size() || survey_ || !selfContained) &&
            !(stream.use == Stream::Use::Pack && document_.decryptor))
            stream.use = Stream::Use::StaleContainer;
    }

    ObjectIndex& document_;
    const Xref& xref_;
    const Survey* survey_;
    const VerbCall& call_;
    Window window_;
    std::vector<std::uint32_t> encryptionObjects_;
    std::vector<bool> inUse_;
    ScanTally tally_;
    /// Where each stream starts, and where it has to end by.
    std::vector<std::pair<std::uint64_t, std::uint64_t>> places_;
    std::vector<std::uint32_t> dropped_;
    std::vector<const Stream*> idle_;
    Unlisted unlisted_;
};

} // namespace

Unlisted indexObjects(ObjectIndex& document, const Xref& xref, const Survey* survey,
                      const VerbCall& call) {
    return Indexer(document, xref, survey, call).run();
}

} // namespace featherlock
