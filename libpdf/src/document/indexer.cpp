#include "document/indexer.h"

#include "base/faults.h"
#include "base/limit.h"
#include "base/threads.h"
#include "document/head_reader.h"
#include "document/stream_methods.h"
#include "document/structure_stream.h"

#include <algorithm>
#include <map>
#include <set>

namespace featherlock {
namespace {

template <typename Number>
std::vector<Number> sortedList(std::vector<Number> numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    return numbers;
}

/// What only describes the input's own layout or encryption is left out. Any object can look like
/// that, so nothing is left out that the document refers to.
class Indexer {
public:
    Indexer(ObjectIndex& document, const Xref& xref, const ObjectScan* scan,
            const OperationContext& context)
        : document_(document), xref_(xref), scan_(scan), context_(context),
          window_(*document.source), encryptionObjects_(sortedList(xref.encryptionObjects)),
          unencryptedObjects_(sortedList(xref.unencryptedObjects)),
          sectionData_(sortedList(xref.sectionData)) {
        tally_.references = &references_;
    }

    Unlisted run() {
        listRows();
        readTrailer();
        readObjectsInFile();
        keepWhatIsUsed(); // An object stream may need one of them.
        readContainers();
        keepWhatIsUsed();
        for (const Stream& stream : document_.streams)
            resolveLength(objectOf(stream));
        if (tally_.strays && !scan_)
            throw Malformed(Code::ObjectGarbled);
        document_.hasSignature = tally_.signatures != 0;

        listReferences();
        settleContainers();
        dropWhatIsUnused();
        const std::string trailer = trailerWithRoot();
        document_.adoptTrailer(Dictionary(trailer));
        settleCryptFilters(document_);
        return std::move(unlisted_);
    }

private:
    static constexpr std::uint64_t unknownLength = ~std::uint64_t();
    /// Less room than this between two objects cannot hold a third.
    static constexpr std::uint64_t minObject = 8;
    static constexpr std::uint64_t streamEnd = std::string_view("endstream endobj").size();

    /// An object that looks like part of the file's layout or encryption.
    struct SetAside {
        std::size_t row;
        FoundObject found;
        std::uint64_t bound;
    };

    /// An object stream, as it was before its members were read.
    struct Container {
        std::uint32_t stream;
        std::string_view text;
        bool idle; ///< No row leads into it.
    };

    void listRows() {
        if (xref_.rows.empty())
            throw Malformed(Code::NoObjects);
        document_.highestNumber = xref_.rows.back().number;
        if (!document_.decryptor && xref_.rows.size() > limit::plainObjects)
            throw Error(Code::TooManyObjects);
        // Our own objects would come after them, where other readers no longer look.
        if (!document_.decryptor && document_.highestNumber > 2 * limit::objects)
            throw ParseError(Code::ObjectNumbersSparse);

        used_.resize(std::min<std::size_t>(document_.highestNumber, 2 * limit::objects) + 1);
        document_.objects.reserve(xref_.rows.size() + 1);
        for (const XrefRow& row : xref_.rows)
            document_.objects.push_back({.id = {row.number, 0}, .text = {}});
    }

    void markUsed(std::uint32_t number) {
        if (number < used_.size())
            used_[number] = true;
        else
            usedBeyond_.insert(number);
    }

    bool isUsed(std::uint32_t number) const {
        return number < used_.size() ? used_[number] : usedBeyond_.contains(number);
    }

    /// The references that were scanned since the last call are the document's.
    void takeReferences() {
        for (const std::uint32_t number : references_)
            markUsed(number);
        references_.clear();
    }

    /// They are not the document's, so they keep no object. Those to nothing still count.
    void ignoreReferences() {
        std::erase_if(references_, [&](std::uint32_t number) { return xref_.find(number); });
        takeReferences();
    }

    void readTrailer() {
        Scanner(xref_.trailer, &tally_).value();
        ignoreReferences();
        const Dictionary trailer(xref_.trailer);
        scanReferences("<<" + trailer.entriesWithout({"Encrypt"}) + ">>");
        takeReferences();
    }

    /// Where a damaged file no longer names its catalog, only each object's /Type can tell.
    std::string trailerWithRoot() {
        const Dictionary trailer(xref_.trailer);
        if (!scan_ || trailer["Root"].kind == Kind::Reference ||
            trailer["Root"].kind == Kind::Dictionary)
            return xref_.trailer;
        document_.loss = Code::TrailerGarbled;
        std::string root;
        for (const Object& object : document_.objects) {
            const Dictionary dictionary(object.value());
            if (dictionary["Type"].isName("Catalog") && !dictionary["Pages"].isNull())
                root = "/Root " + object.id.reference();
        }
        return "<<" + trailer.entriesWithout({"Root"}) + root + ">>";
    }

    void scanReferences(std::string_view text) {
        ScanTally tally;
        tally.references = &references_;
        Scanner(text, &tally).value();
    }

    void listReferences() {
        const auto list = [&](std::uint32_t number, bool hasRow) {
            (hasRow ? document_.requiredNumbers : document_.danglingNumbers).push_back(number);
        };
        auto row = xref_.rows.begin();
        for (std::uint32_t number = 0; number < used_.size(); ++number) {
            const bool hasRow = row != xref_.rows.end() && row->number == number;
            row += hasRow;
            if (used_[number])
                list(number, hasRow);
        }
        for (const std::uint32_t number : usedBeyond_)
            list(number, xref_.find(number) != nullptr);
    }

    /// Each object has to end before the next one starts, so the work is linear in the file.
    void readObjectsInFile() {
        std::vector<std::pair<std::uint64_t, std::size_t>> order;
        order.reserve(xref_.rows.size());
        for (std::size_t i = 0; i < xref_.rows.size(); ++i) {
            if (xref_.rows[i].type == XrefRow::InFile)
                order.emplace_back(xref_.rows[i].place, i);
        }
        std::stable_sort(order.begin(), order.end());
        const std::uint64_t fileSize = document_.source->size();
        std::vector<std::uint64_t> starts(order.size() + 1, fileSize);
        for (std::size_t k = 0; k < order.size(); ++k)
            starts[k] = std::min(fileSize, order[k].first);
        HeadReader heads(window_, starts, threadsAllowed(context_.control));
        noteGap(0, starts.front());
        for (std::size_t k = 0; k < order.size(); ++k) {
            context_.checkCancel();
            const std::size_t i = order[k].second;
            const std::uint64_t bound = starts[k + 1];
            FoundObject found = objectAt(xref_.rows[i], heads);
            if (!found.isStream)
                noteGap(found.dataOffset, bound);
            // Linearisation describes the old layout, and would be wrong for any other.
            const bool layout =
                k == 0 && !found.isStream && !Dictionary(found.value)["Linearized"].isNull();
            if (layout || belongsToEncryption(found) || found.looksLikeXrefStream()) {
                found.value.text = document_.arena.keep(found.value.text);
                setAside_.emplace(found.id.number, SetAside{i, found, bound});
                ignoreReferences();
            } else {
                addObject(document_.objects[i], found, bound);
                takeReferences();
            }
        }
    }

    void keepWhatIsUsed() {
        std::vector<std::uint32_t> waiting;
        for (const auto& entry : setAside_) {
            if (isUsed(entry.first))
                waiting.push_back(entry.first);
        }
        while (!waiting.empty()) {
            const auto entry = setAside_.extract(waiting.back());
            waiting.pop_back();
            if (!entry)
                continue;
            const auto& [row, found, bound] = entry.mapped();
            addObject(document_.objects[row], found, bound);
            scanReferences(document_.objects[row].text);
            waiting.insert(waiting.end(), references_.begin(), references_.end());
            takeReferences();
        }
    }

    void dropWhatIsUnused() {
        for (const auto& [number, aside] : setAside_) {
            dropped_.push_back(number);
            if (aside.found.isStream)
                noteGap(aside.found.dataOffset, aside.bound);
        }
        std::ranges::sort(dropped_);
        std::erase_if(document_.objects, [&](const Object& object) {
            return std::ranges::binary_search(dropped_, object.id.number);
        });
    }

    FoundObject objectAt(const XrefRow& row, HeadReader& heads) {
        if (scan_) {
            const FoundObject& found = *scan_->at(row.place);
            Scanner(found.value.text, &tally_).value();
            return found;
        }
        const ObjectHead head = heads.next(tally_);
        if (head.id.number != row.number || head.id.generation != row.detail)
            throw Malformed(Code::XrefOffsetWrong);
        return {head.id,      row.place,     head.value,
                false,        head.isStream, row.place + head.bytes.size(),
                unknownLength};
    }

    /// An update may have given the number of an earlier encryption dictionary to something else.
    bool belongsToEncryption(const FoundObject& found) const {
        const std::uint32_t number = found.id.number;
        if (found.isStream || !(std::ranges::binary_search(encryptionObjects_, number) ||
                                std::ranges::binary_search(unencryptedObjects_, number)))
            return false;
        const Dictionary dictionary(found.value);
        return xref_.superseded.empty() || found.value.kind != Kind::Dictionary ||
               (!dictionary["Filter"].isNull() && dictionary["ByteRange"].isNull());
    }

    void noteGap(std::uint64_t from, std::uint64_t to) {
        if (to >= from + minObject)
            unlisted_.gaps.emplace_back(from, to);
    }

    bool isStoredInClear(const FoundObject& found) const {
        if (!found.isStream)
            return std::ranges::binary_search(unencryptedObjects_, found.id.number);
        return scan_ ? found.looksLikeXrefStream()
                     : std::ranges::binary_search(sectionData_, found.dataOffset);
    }

    std::string_view keptText(const FoundObject& found, bool inClear) {
        if (inClear && found.isStream)
            return document_.arena.keep(
                "<<" + Dictionary(found.value).entriesWithout({"Encrypt", "AuthCode"}) + ">>");
        if (document_.decryptor && !inClear)
            return document_.arena.keep(document_.decryptor->rewrite(found.id, found.value.text));
        return document_.arena.keep(found.value.text);
    }

    void addObject(Object& object, const FoundObject& found, std::uint64_t bound) {
        const bool inClear = document_.decryptor && isStoredInClear(found);
        object.id = found.id;
        object.kind = found.value.kind;
        object.text = keptText(found, inClear);
        if (!found.isStream)
            return;

        const Dictionary dictionary(object.text);
        Stream stream{{found.id, unknownLength, document_.source.get(), found.dataOffset}};
        stream.storedInClear = inClear;
        if (dictionary["Type"].isName("ObjStm") && found.looksLikeObjectStream()) {
            stream.use = containerUse(dictionary);
            if (const XrefRow* base = xref_.find(dictionary["Extends"].target().number))
                std::erase(references_, base->number);
        }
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
        if (!scan_) {
            data.length = checkedLength(window_, data.offset, length, bound);
            noteGap(data.offset + data.length + streamEnd, bound);
            return;
        }
        // The scan could not see a length that is in an object stream.
        const std::uint64_t found = scan_->at(offset)->dataLength;
        const std::int64_t claimed = length.integer().value_or(-1);
        const bool fits = claimed <= static_cast<std::int64_t>(document_.source->size()) &&
                          endsStream(window_, data.offset, claimed);
        data.length = fits ? static_cast<std::uint64_t>(claimed) : found;
        if (data.length > found)
            throw Malformed(Code::XrefOffsetWrong);
    }

    void readContainers() {
        std::map<std::uint64_t, std::vector<std::size_t>> wanted;
        for (std::size_t i = 0; i < xref_.rows.size(); ++i) {
            if (xref_.rows[i].type == XrefRow::InContainer)
                wanted[xref_.rows[i].place].push_back(i);
        }
        for (std::uint32_t i = 0; i < document_.streams.size(); ++i) {
            Stream& stream = document_.streams[i];
            const auto rows = wanted.extract(stream.data.id.number);
            if (rows || stream.use != Stream::Use::Content)
                containers_.push_back({i, objectOf(stream).text, rows.empty()});
            if (rows)
                readContainer(stream, rows.mapped());
        }
        if (!wanted.empty())
            throw Malformed(Code::ObjectStreamMissing);
    }

    /// An object stream that the document refers to is content too, and its data has to stay as it
    /// is. So its members become objects of their own.
    void settleContainers() {
        std::set<std::uint32_t> dissolved;
        for (const Container& container : containers_) {
            Stream& stream = document_.streams[container.stream];
            Object& object = objectOf(stream);
            if (container.idle)
                unlisted_.containers.push_back({object.id, places_[container.stream].first,
                                                object.value(), false, true, stream.data.offset,
                                                stream.data.length});
            if (isUsed(object.id.number)) {
                stream.use = Stream::Use::Content;
                object.text = container.text;
                dissolved.insert(object.id.number);
            } else if (container.idle) {
                dropped_.push_back(object.id.number);
            }
        }
        if (dissolved.empty())
            return;
        for (Object& object : document_.objects) {
            if (dissolved.contains(object.container))
                object.container = 0;
        }
    }

    void readContainer(Stream& stream, const std::vector<std::size_t>& rows) {
        context_.checkCancel();
        Object& container = objectOf(stream);
        resolveLength(container);
        const std::vector<Object> members = readMembers(document_, container, stream.data, tally_);
        takeReferences();
        for (const std::size_t i : rows) {
            const XrefRow& row = xref_.rows[i];
            if (row.detail >= members.size() || members[row.detail].id.number != row.number)
                throw Malformed(Code::ObjectStreamGarbled);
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
        const bool lacksType = stream.use == Stream::Use::Content;
        if ((rows.size() != members.size() || scan_ || !selfContained || lacksType) &&
            !(stream.use == Stream::Use::Pack && document_.decryptor))
            stream.use = Stream::Use::StaleContainer;
    }

    ObjectIndex& document_;
    const Xref& xref_;
    const ObjectScan* scan_;
    const OperationContext& context_;
    Window window_;
    std::vector<std::uint32_t> encryptionObjects_;
    std::vector<std::uint32_t> unencryptedObjects_;
    std::vector<std::uint64_t> sectionData_;
    std::vector<std::uint32_t> references_;
    /// The numbers that the document refers to: a bit for each of the usual ones, and the rest.
    std::vector<bool> used_;
    std::set<std::uint32_t> usedBeyond_;
    ScanTally tally_;
    /// Where each stream starts, and where it has to end by.
    std::vector<std::pair<std::uint64_t, std::uint64_t>> places_;
    std::vector<std::uint32_t> dropped_;
    std::map<std::uint32_t, SetAside> setAside_;
    std::vector<Container> containers_;
    Unlisted unlisted_;
};

} // namespace

Unlisted indexObjects(ObjectIndex& document, const Xref& xref, const ObjectScan* scan,
                      const OperationContext& context) {
    return Indexer(document, xref, scan, context).run();
}

} // namespace featherlock
