#include "document/loader.h"

#include "base/faults.h"
#include "base/limit.h"
#include "document/header.h"
#include "document/object_reader.h"
#include "document/structure_stream.h"

#include <map>

namespace featherlock {
namespace {

class Loader {
public:
    Loader(ObjectIndex& document, const Xref& xref, const VerbCall& call)
        : document_(document), xref_(xref), call_(call), window_(*document.source),
          trailer_(xref.trailer) {
        document.highestNumber = findings_.highestObject = xref.highestNumber;
    }

    void load() {
        document_.objects.reserve(xref_.rows.size() + 1);
        for (const XrefRow& row : xref_.rows)
            document_.objects.push_back({.id = {row.number, 0}, .text = {}});
        readObjectsInFile();
        readContainers();
        for (Stream& stream : document_.streams) {
            if (stream.use == Stream::Use::Content)
                finishContent(stream);
        }

        Scanner(xref_.trailer, &findings_).value();
        document_.danglingNumbers = std::move(findings_.danglingNumbers);
        std::sort(document_.danglingNumbers.begin(), document_.danglingNumbers.end());
        std::sort(dropped_.begin(), dropped_.end());
        std::erase_if(document_.objects, [&](const Object& object) {
            return std::binary_search(dropped_.begin(), dropped_.end(), object.id.number);
        });
        document_.adoptTrailer(trailer_);
    }

private:
    static constexpr std::uint64_t unknownLength = ~std::uint64_t();

    /// Each object has to end before the next one starts, so the work is linear in the file.
    void readObjectsInFile() {
        std::vector<std::pair<std::uint64_t, std::size_t>> order;
        for (std::size_t i = 0; i < xref_.rows.size(); ++i) {
            if (xref_.rows[i].type == XrefRow::InFile)
                order.emplace_back(xref_.rows[i].place, i);
        }
        std::stable_sort(order.begin(), order.end());
        const std::uint64_t fileSize = document_.source->size();
        const std::uint32_t encryption = trailer_["Encrypt"].target().number;
        for (std::size_t k = 0; k < order.size(); ++k) {
            call_.checkCancel();
            const auto [offset, i] = order[k];
            const std::uint64_t bound =
                std::min(fileSize, k + 1 < order.size() ? order[k + 1].first : fileSize);
            const ObjectHead head = readObjectHead(window_, offset, bound, &findings_);
            if (head.id.number != xref_.rows[i].number ||
                head.id.generation != xref_.rows[i].detail)
                throw Malformed("an offset points at the wrong object");
            // Linearisation describes the old layout, and would be a lie in any other.
            const bool layout = k == 0 && !Dictionary(head.value)["Linearized"].isNull() &&
                                !head.isStream && head.id != trailer_["Root"].target();
            if (layout || head.id.number == encryption)
                dropped_.push_back(head.id.number);
            else
                addObject(document_.objects[i], head, offset, bound);
        }
        document_.hasSignature = !findings_.signatureContents.empty();
    }

    void addObject(Object& object, const ObjectHead& head, std::uint64_t offset,
                   std::uint64_t bound) {
        if (head.isStream && Dictionary(head.value)["Type"].isName("XRef")) {
            dropped_.push_back(head.id.number);
            return;
        }
        object.id = head.id;
        object.kind = head.value.kind;
        object.text =
            document_.decryptor
                ? document_.arena.keep(document_.decryptor->rewrite(head.id, head.value.text))
                : document_.arena.keep(head.value.text);
        if (!head.isStream)
            return;

        const Dictionary dictionary(object.text);
        Stream stream{{head.id, unknownLength, document_.source.get(), offset + head.bytes.size()}};
        if (dictionary["Length"].kind != Kind::Reference)
            stream.data.length =
                checkedLength(window_, stream.data.offset, dictionary["Length"], bound);
        if (dictionary["Type"].isName("ObjStm"))
            stream.use = containerUse(dictionary);
        object.stream = static_cast<std::uint32_t>(document_.streams.size());
        document_.streams.push_back(stream);
        bounds_.push_back(bound);
    }

    Object& objectOf(const Stream& stream) {
        const Object* object = document_.find(stream.data.id.number);
        return document_.objects[static_cast<std::size_t>(object - document_.objects.data())];
    }

    void resolveLength(const Object& object, const Dictionary& dictionary) {
        StreamData& data = document_.streams[object.stream].data;
        if (data.length == unknownLength)
            data.length =
                checkedLength(window_, data.offset, document_.resolve(dictionary["Length"]),
                              bounds_[object.stream]);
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
            const auto rows = wanted.extract(stream.data.id.number);
            if (rows)
                readContainer(stream, rows.mapped());
            else
                dropped_.push_back(stream.data.id.number);
        }
        if (!wanted.empty())
            throw Malformed("an object stream is missing");
    }

    void readContainer(Stream& stream, const std::vector<std::size_t>& rows) {
        call_.checkCancel();
        const Object& container = objectOf(stream);
        const Dictionary dictionary(container.text);
        resolveLength(container, dictionary);
        const std::vector<Object> members =
            readObjectStream(document_, dictionary, stream.data, findings_);
        for (const std::size_t i : rows) {
            const XrefRow& row = xref_.rows[i];
            if (row.detail >= members.size() || members[row.detail].id.number != row.number)
                throw Malformed("an object is not in its object stream");
            document_.objects[i] = members[row.detail];
        }
        if (rows.size() != members.size() &&
            !(stream.use == Stream::Use::Pack && document_.decryptor))
            stream.use = Stream::Use::StaleContainer;
    }

    void finishContent(const Stream& stream) {
        Object& object = objectOf(stream);
        const Dictionary dictionary(object.text);
        resolveLength(object, dictionary);
        removeCryptFilter(object, dictionary);
    }

    /// /Crypt would tell a reader that the stream is exempt from the encryption that we add.
    void removeCryptFilter(Object& object, const Dictionary& dictionary) {
        const auto isCrypt = [&](const Value& v) { return document_.resolve(v).isName("Crypt"); };
        const std::vector<Value> filters = sharedList(dictionary["Filter"]);
        if (std::none_of(filters.begin(), filters.end(), isCrypt))
            return;
        if (document_.decryptor)
            throw Unusual("a stream with its own crypt filter");

        const std::vector<Value> parameters = sharedList(dictionary["DecodeParms"]);
        std::string keptFilters;
        std::string keptParameters;
        for (std::size_t i = 0; i < filters.size(); ++i) {
            if (isCrypt(filters[i]))
                continue;
            (keptFilters += ' ') += filters[i].text;
            (keptParameters += ' ') += i < parameters.size() ? parameters[i].text : "null";
        }
        std::string text = "<<" + dictionary.entriesWithout({"Filter", "DecodeParms"});
        if (!keptFilters.empty())
            text += "/Filter[" + keptFilters + "]/DecodeParms[" + keptParameters + ']';
        object.text = document_.arena.keep(text + ">>");
    }

    /// Many streams may refer to one long array, so each look at it counts against the limit.
    std::vector<Value> sharedList(const Value& value) {
        const Value list = document_.resolve(value);
        document_.arena.charge(list.text.size());
        return list.items();
    }

    ObjectIndex& document_;
    const Xref& xref_;
    const VerbCall& call_;
    Window window_;
    Dictionary trailer_;
    Findings findings_;
    std::vector<std::uint64_t> bounds_; ///< Where each stream has to end by.
    std::vector<std::uint32_t> dropped_;
};

} // namespace

std::string readEncryptionDictionary(const ByteSource& source, const Xref& xref) {
    Value value = Dictionary(xref.trailer)["Encrypt"];
    if (value.isNull())
        return {};
    Window window(source);
    const std::uint32_t number = value.target().number;
    const auto row = std::find_if(xref.rows.begin(), xref.rows.end(),
                                  [&](const XrefRow& r) { return r.number == number; });
    if (row != xref.rows.end() && row->type == XrefRow::InFile)
        value = readObjectHead(window, row->place, source.size()).value;
    if (value.kind != Kind::Dictionary)
        throw Malformed("its encryption dictionary is missing");

    Findings findings{.highestObject = 0, .danglingNumbers = {}, .signatureContents = {}};
    Scanner(value.text, &findings).value();
    if (!findings.danglingNumbers.empty())
        throw Unusual("references in its encryption dictionary");
    return std::string(value.text);
}

std::shared_ptr<ObjectIndex> loadDocument(const SourcePtr& source, const Xref& xref,
                                          std::shared_ptr<const Handler> decryptor,
                                          const VerbCall& call) {
    const Header header = readHeader(*source);
    if (header.offset != 0 || header.version.empty())
        throw Malformed("it does not start with a PDF header");
    if (!decryptor && xref.rows.size() > limit::plainObjects)
        throw tooManyObjects();
    auto document = std::make_shared<ObjectIndex>();
    document->source = source;
    document->decryptor = std::move(decryptor);
    document->version = header.version;
    Loader(*document, xref, call).load();
    return document;
}

} // namespace featherlock
