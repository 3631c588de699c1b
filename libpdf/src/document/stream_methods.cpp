#include "document/stream_methods.h"

#include "syntax/byte_samples.h"
#include "syntax/scanner.h"

#include <algorithm>
#include <set>

namespace featherlock {
namespace {

/// Many streams may refer to one long array, so each look at it counts against the limit.
std::vector<Value> sharedList(ObjectIndex& document, const Value& value) {
    const Value list = document.resolve(value);
    document.arena.charge(list.text.size());
    return list.items();
}

/// An embedded file need not say that it is one: being named in an /EF dictionary is enough.
std::set<std::uint32_t> embeddedFilesIn(ObjectIndex& document) {
    std::set<std::uint32_t> numbers;
    for (const Object& object : document.objects) {
        if (object.text.find("/EF") == std::string::npos)
            continue;
        for (Scanner scanner(object.text); !scanner.atEnd();) {
            if (scanner.token() != "/EF" || scanner.atEnd() ||
                std::string_view("]>").find(object.text[scanner.position()]) != std::string::npos)
                continue;
            const Value files = document.resolve(scanner.value());
            document.arena.charge(files.text.size());
            const Dictionary dictionary(files);
            for (const Dictionary::Entry& entry : dictionary.entries())
                numbers.insert(entry.value.target().number);
        }
    }
    return numbers;
}

/// Writers differ on whether /EncryptMetadata covers the metadata of pages and pictures, and some
/// go by /Type alone, whatever the stream is for. Its first bytes tell: text, or a zlib header.
bool startsInClear(const StreamData& data) {
    const std::string start =
        data.source->peek(data.offset, std::min<std::uint64_t>(data.length, textSampleBytes));
    const auto starts = [&](const char* sign) { return start.starts_with(sign); };
    const auto signs = {"<?x", "<x:", "<rdf", "\x78\x01", "\x78\x9C", "\x78\xDA", "\x48\x89"};
    return std::any_of(signs.begin(), signs.end(), starts) || startsAsText(start);
}

std::set<std::uint32_t> pageContentsIn(ObjectIndex& document) {
    std::set<std::uint32_t> numbers;
    for (const Object& object : document.objects) {
        const Value contents = Dictionary(object.value())["Contents"];
        numbers.insert(contents.target().number);
        if (document.resolve(contents).kind != Kind::Array)
            continue;
        for (const Value& item : sharedList(document, contents))
            numbers.insert(item.target().number);
    }
    return numbers;
}

/// Only metadata may be in clear without a finding. A page, a form or a picture that merely says it
/// is metadata is a part in clear like any other.
class MetadataJudge {
public:
    explicit MetadataJudge(ObjectIndex& document)
        : document_(document), own_(Dictionary(document.catalog())["Metadata"].target()) {}

    void judge(const Object& stream, const StreamData& data, StreamTraits& traits) {
        if (stream.id != own_ && !document_.at(stream.value(), "Type").isName("Metadata"))
            return;
        if (!startsInClear(data))
            traits.metadata = stream.id == own_ || data.length < textSampleBytes;
        else if (!isDrawn(stream))
            traits.metadata = true;
        else if (!traits.cryptFilter)
            traits.cryptFilter = "Identity";
    }

private:
    bool isDrawn(const Object& stream) {
        if (!pageContents_)
            pageContents_ = pageContentsIn(document_);
        const Dictionary dictionary(stream.text);
        return pageContents_->contains(stream.id.number) || !dictionary["BBox"].isNull() ||
               !dictionary["Width"].isNull();
    }

    ObjectIndex& document_;
    ObjectId own_;
    std::optional<std::set<std::uint32_t>> pageContents_;
};

} // namespace

std::optional<std::string> takeCryptFilter(ObjectIndex& document, Object& stream) {
    const Dictionary dictionary(stream.text);
    const auto isCrypt = [&](const Value& v) { return document.resolve(v).isName("Crypt"); };
    const std::vector<Value> filters = sharedList(document, dictionary["Filter"]);
    if (std::none_of(filters.begin(), filters.end(), isCrypt))
        return {};

    std::vector<Value> parameters = sharedList(document, dictionary["DecodeParms"]);
    // One dictionary for a list of filters is the crypt filter's only if it has a name.
    if (parameters.size() == 1 && filters.size() > 1 && isCrypt(filters[0]) &&
        document.at(parameters[0], "Name").isNull() && document.at(parameters[0], "Type").isNull())
        parameters.insert(parameters.begin(), Value());
    parameters.resize(filters.size());

    std::string name;
    std::string keptFilters;
    std::string keptParameters;
    for (std::size_t i = 0; i < filters.size(); ++i) {
        if (isCrypt(filters[i])) {
            name = document.at(parameters[i], "Name").name();
        } else {
            (keptFilters += ' ') += filters[i].text;
            (keptParameters += ' ') += parameters[i].isNull() ? "null" : parameters[i].text;
        }
    }
    std::string text = "<<" + dictionary.entriesWithout({"Filter", "DecodeParms"});
    if (!keptFilters.empty())
        text += "/Filter[" + keptFilters + "]/DecodeParms[" + keptParameters + ']';
    stream.text = document.arena.keep(text + ">>");
    return name.empty() ? "Identity" : name;
}

void settleCryptFilters(ObjectIndex& document) {
    const Handler* decryptor = document.decryptor.get();
    const std::set<std::uint32_t> embedded =
        decryptor ? embeddedFilesIn(document) : std::set<std::uint32_t>();
    MetadataJudge metadata(document);
    for (Object& object : document.objects) {
        if (!object.isStream() || document.streams[object.stream].use != Stream::Use::Content)
            continue;
        StreamData& data = document.streams[object.stream].data;
        StreamTraits traits{takeCryptFilter(document, object)};
        if (!decryptor)
            continue;
        const Value type = document.at(object.value(), "Type");
        metadata.judge(object, data, traits);
        traits.embeddedFile = type.isName("EmbeddedFile") || embedded.contains(object.id.number);
        data.method = decryptor->methodFor(traits);
    }
}

} // namespace featherlock
