#include "document/ciphertext_signs.h"

#include "base/faults.h"
#include "document/object_reader.h"
#include "syntax/byte_samples.h"
#include "syntax/flate.h"

#include <algorithm>
#include <set>

namespace featherlock {
namespace {

/// The objects that hold or list a page's contents. None for any other dictionary.
std::vector<std::uint32_t> contentsOfPage(const Dictionary& dictionary) {
    std::vector<std::uint32_t> numbers;
    if (dictionary["Type"].isName("Page")) {
        for (const Value& item : dictionary["Contents"].items())
            numbers.push_back(item.target().number);
    }
    return numbers;
}

class SignCounter {
public:
    explicit SignCounter(const ByteSource& file) : file_(file) {}

    void add(const FoundObject& object, bool isPageContents) {
        const Dictionary dictionary(object.value);
        if (object.isStream)
            return addStream(object, dictionary, isPageContents);
        for (const char* key : {"CreationDate", "ModDate"}) {
            const std::string date = dictionary[key].bytes();
            count(startsAsText(date), startsAsNoise(date), false);
        }
    }

    CiphertextSigns signs;

private:
    void count(bool plain, bool noise, bool vital) {
        signs.plain += plain;
        signs.noise += noise && !plain;
        signs.vitalNoise |= noise && !plain && vital;
    }

    void addStream(const FoundObject& stream, const Dictionary& dictionary, bool isPageContents) {
        // An encrypted file may have these in clear.
        if (stream.looksLikeXrefStream() || dictionary["Type"].isName("Metadata"))
            return;
        std::string sample = file_.peek(stream.dataOffset, noiseSampleBytes + endKeyword.size());
        sample.resize(std::min({sample.size(), sample.find(endKeyword), noiseSampleBytes}));
        const bool vital = isPageContents || stream.looksLikeObjectStream();
        const bool noise = startsAsNoise(sample);

        const std::vector<Value> filters = dictionary["Filter"].items();
        const std::string filter = filters.empty() ? "" : filters.front().name();
        // Without a filter only drawing has to be text, and its comments may be in any alphabet.
        const bool drawing = vital || dictionary["Subtype"].isName("Form");
        const bool comment =
            QByteArrayView(sample.data(), std::ssize(sample)).trimmed().startsWith('%');
        if (filters.empty())
            count(startsAsText(sample), noise && drawing && !comment, vital);
        else if (filter == "FlateDecode")
            count(startsDeflated(sample), noise && !hasZlibHeader(sample), vital);
        else if (filter == "DCTDecode")
            count(sample.starts_with("\xFF\xD8\xFF"), noise, false);
        else if (filter == "ASCII85Decode" || filter == "ASCIIHexDecode")
            count(startsAsText(sample), noise, vital);
    }

    static constexpr std::string_view endKeyword = "endstream";

    const ByteSource& file_;
};

/// Reads single objects by their rows. What is wrong with one is for the indexer to say.
class Sampler {
public:
    Sampler(const ByteSource& file, const Xref& xref) : counter(file), window_(file), xref_(xref) {}

    /// Takes the object and, if it is in the page tree, goes down to the first page's contents.
    void follow(std::uint32_t number) {
        constexpr int maxSteps = 16;
        bool isPageContents = false;
        for (int step = 0; step < maxSteps && counter.signs.plain == 0; ++step) {
            const Value value = take(number, isPageContents);
            if (isPageContents && value.kind == Kind::Array && !value.items().empty()) {
                number = value.items().front().target().number;
                continue;
            }
            const Dictionary dictionary(value);
            const std::vector<std::uint32_t> contents = contentsOfPage(dictionary);
            const std::vector<Value> below =
                dictionary[dictionary["Kids"].isNull() ? "Pages" : "Kids"].items();
            isPageContents = !contents.empty();
            if (!isPageContents && below.empty())
                return;
            number = isPageContents ? contents.front() : below.front().target().number;
        }
    }

    SignCounter counter;

private:
    /// For a member of an object stream it takes that stream. The value lasts until the next call.
    Value take(std::uint32_t number, bool isPageContents) {
        constexpr std::uint64_t maxHeadBytes = 256 << 10;
        const XrefRow* row = xref_.find(number);
        if (row && row->type == XrefRow::InContainer)
            row = xref_.find(static_cast<std::uint32_t>(row->place));
        if (!row || row->type != XrefRow::InFile || row->place >= window_.source().size())
            return {};
        try {
            const ObjectHead head = readObjectHead(window_, row->place, row->place + maxHeadBytes);
            counter.add({head.id, row->place, head.value, false, head.isStream,
                         row->place + head.bytes.size()},
                        isPageContents);
            return head.value;
        } catch (const Malformed&) {
            return {};
        } catch (const Error& error) {
            if (error.cause() != Cause::Limit)
                throw;
            return {};
        }
    }

    Window window_;
    const Xref& xref_;
};

} // namespace

CiphertextSigns signsIn(const ByteSource& file, const ObjectScan& scan,
                        const OperationContext& context) {
    std::set<std::uint32_t> pageContents;
    for (const FoundObject& object : scan.objects) {
        for (const std::uint32_t number : contentsOfPage(Dictionary(object.value)))
            pageContents.insert(number);
    }
    for (const FoundObject& object : scan.objects) {
        if (object.value.kind != Kind::Array || !pageContents.contains(object.id.number))
            continue;
        for (const Value& item : object.value.items())
            pageContents.insert(item.target().number);
    }
    SignCounter counter(file);
    for (const FoundObject& object : scan.objects) {
        context.checkCancel();
        counter.add(object, pageContents.contains(object.id.number));
    }
    return counter.signs;
}

bool mayBeCiphertext(const ByteSource& file, const Xref& xref, const OperationContext& context) {
    constexpr std::size_t samples = 32;
    Sampler sampler(file, xref);
    sampler.follow(Dictionary(xref.trailer)["Root"].target().number);
    const std::size_t count = xref.rows.size();
    const std::size_t stretch = count / samples + 1;
    // Objects of one kind often come at even steps, so the place within each stretch varies.
    for (std::size_t i = 0; i * stretch < count && sampler.counter.signs.plain == 0; ++i) {
        context.checkCancel();
        sampler.follow(xref.rows[std::min(i * stretch + i % stretch, count - 1)].number);
    }
    return sampler.counter.signs.plain == 0 && sampler.counter.signs.vitalNoise;
}

} // namespace featherlock
