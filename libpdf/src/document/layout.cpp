#include "document/layout.h"

#include "base/faults.h"
#include "document/ciphertext_signs.h"
#include "document/header.h"
#include "document/lost_encryption.h"
#include "document/object_reader.h"

#include <charconv>
#include <map>

namespace featherlock {
namespace {

/// The end of the file's last revision.
struct Ending {
    std::optional<std::uint64_t> xrefOffset;
    std::uint64_t end = 0;
    bool pdfFollows = false;
};

constexpr std::string_view startKeyword = "startxref";

/// What follows the `startxref` at `at`.
Ending endingAt(ByteSearch& search, std::uint64_t at) {
    const ByteSource& file = search.window().source();
    const std::uint64_t size = file.size();
    Ending ending;
    const std::uint64_t digits = search.firstNotBlank(at + startKeyword.size(), size);
    const std::string number = file.peek(digits, 20);
    std::uint64_t offset = 0;
    const auto parsed = std::from_chars(number.data(), number.data() + number.size(), offset);
    if (parsed.ec == std::errc() && offset < size)
        ending.xrefOffset = offset;
    ending.end =
        search.firstNotBlank(digits + static_cast<std::uint64_t>(parsed.ptr - number.data()), size);
    for (const char byte : std::string_view("%%EOF"))
        ending.end += file.peek(ending.end, 1) == std::string(1, byte);
    return ending;
}

Ending readEnding(const ByteSource& file, const OperationContext& context) {
    ByteSearch search(file, context);
    const std::uint64_t size = file.size();
    const std::uint64_t at = search.last(startKeyword, 0, size);
    if (at == size)
        return {.xrefOffset = {}, .end = size};
    Ending ending = endingAt(search, at);

    // That could be an update which was cut short, and must not be dropped silently.
    ending.pdfFollows = search.objectStart(ending.end, size) != size;
    for (const std::string_view word : {headerKeyword, {"endobj"}, {"\nxref"}, {"\rxref"}})
        ending.pdfFollows |= search.first(word, ending.end - 1, size) != size;
    if (ending.pdfFollows)
        ending.end = size;
    return ending;
}

/// Bytes that follow the last section's own ending, and come before a repetition of it.
std::uint64_t bytesBetweenEndings(const Layout& layout, const OperationContext& context) {
    ByteSearch search(*layout.source, context);
    const std::uint64_t last = search.last(startKeyword, 0, layout.source->size());
    const std::uint64_t first =
        search.first(startKeyword, std::min(layout.xref.lastSection.value_or(last), last), last);
    if (first == last)
        return 0;
    return last - search.firstNotBlank(std::min(endingAt(search, first).end, last), last);
}

/// Replaces each reference in the encryption dictionary and /ID by its value. None of that is
/// encrypted.
void resolveEncryption(Layout& layout, const std::function<std::string(std::uint32_t)>& textOf) {
    const Dictionary trailer(layout.xref.trailer);
    if (trailer["Encrypt"].isNull())
        return;
    std::size_t room = 16 << 20;
    const std::function<std::string(std::string_view, int)> withReferencesResolved =
        [&](std::string_view text, int depth) {
            return rewriteReferences(text, [&](const Value& reference) {
                const std::string target = textOf(reference.target().number);
                if (depth == 8 || target.size() + 1024 > room)
                    throw Malformed(Code::EncryptionDictionaryGarbled);
                room -= target.size() + 1024;
                // The document may share a number or a name with the dictionary, but not a string.
                if (target.find_first_of("(<") != std::string::npos)
                    layout.xref.unencryptedObjects.push_back(reference.target().number);
                return ' ' + withReferencesResolved(target, depth + 1) + ' ';
            });
        };
    const std::string encryption = withReferencesResolved(trailer["Encrypt"].text, 0);
    const Value dictionary = Scanner(encryption).value();
    if (dictionary.kind != Kind::Dictionary)
        throw Malformed(Code::EncryptionDictionaryGarbled);
    layout.encryption = dictionary.text;
    if (!trailer["ID"].isNull()) {
        std::string resolved = "<<" + trailer.entriesWithout({"ID"}) + "/ID " +
                               withReferencesResolved(trailer["ID"].text, 0) + ">>";
        Scanner(resolved).value();
        layout.xref.trailer = std::move(resolved);
    }
}

void readByXref(Layout& layout, std::uint64_t xrefOffset, const OperationContext& context) {
    layout.xref = readXref(layout.source, xrefOffset, context);
    layout.xrefOffset = xrefOffset;
    Window window(*layout.source);
    resolveEncryption(layout, [&](std::uint32_t number) {
        const XrefRow* row = layout.xref.find(number);
        if (!row || row->type != XrefRow::InFile)
            return std::string("null");
        const ObjectHead head = readObjectHead(window, row->place, layout.source->size());
        if (head.id.number != number)
            throw Malformed(Code::XrefOffsetWrong);
        return std::string(head.value.text);
    });
}

/// Some writers repeat the header in an update, but then the update names the section before it.
void refuseJoinedFiles(const ObjectScan& scan) {
    if (scan.headers.empty() || scan.objects.empty() ||
        scan.headers.back() < scan.objects.front().offset ||
        scan.headers.back() > scan.objects.back().offset)
        return;
    if (scan.trailers.empty() || scan.trailers.back().offset < scan.headers.back() ||
        std::any_of(scan.trailers.begin(), scan.trailers.end(), [&](const FoundTrailer& t) {
            return t.offset > scan.headers.back() && Dictionary(t.value)["Prev"].isNull();
        }))
        throw Error(Code::TwoFilesJoined);
}

/// Each entry as the newest trailer that has it gives it.
std::string mergedTrailer(const ObjectScan& scan, Xref& xref) {
    std::map<std::string, std::string> entries;
    for (const FoundTrailer& found : scan.trailers) {
        const Dictionary trailer(found.value);
        for (const Dictionary::Entry& entry : trailer.entries())
            entries[entry.key.name()] = std::string(entry.key.text) + ' ' += entry.value.text;
        if (!trailer["Encrypt"].isNull())
            xref.encryptionObjects.push_back(trailer["Encrypt"].target().number);
    }
    std::string text = "<<";
    for (const auto& entry : entries)
        text += entry.second;
    return text + ">>";
}

} // namespace

Layout readLayout(const SourcePtr& file, const OperationContext& context) {
    const Header header = readHeader(*file, context);
    const SourcePtr rest = sliceSource(file, header.offset, file->size() - header.offset);
    const Ending ending = readEnding(*rest, context);
    Layout layout;
    layout.source = header.offset == 0 ? file : rest;
    layout.version = header.version.empty() ? "1.4" : header.version;

    ByteSearch search(*file, context);
    const std::uint64_t end = header.offset + ending.end;
    if (search.firstNotBlank(0, header.offset) != header.offset)
        layout.strayBytes += header.offset;
    layout.strayBytes += file->size() - search.firstNotBlank(end, file->size());

    try {
        if (search.objectStart(0, header.offset) != header.offset) {
            layout.source = file;
            layout.strayBytes = 0;
            throw Malformed(Code::ObjectsBeforeHeader);
        }
        if (header.version.empty())
            throw Malformed(Code::HeaderLacksVersion);
        if (ending.pdfFollows)
            throw Malformed(Code::DataAfterEnd);
        if (!ending.xrefOffset)
            throw Malformed(Code::StartxrefWrong);
        try {
            readByXref(layout, *ending.xrefOffset, context);
        } catch (const Malformed&) {
            if (header.offset == 0)
                throw;
            // Offsets count from the header, but some writers count the bytes before it too.
            layout.source = file;
            readByXref(layout, *ending.xrefOffset, context);
        }
        layout.strayBytes += bytesBetweenEndings(layout, context);
    } catch (const Malformed& fault) {
        return scanLayout(layout, fault.finding(), context);
    }
    if (layout.encryption.empty() && mayBeCiphertext(*layout.source, layout.xref, context)) {
        Layout scanned = scanLayout(layout, Code::EncryptEntryMissing, context);
        if (!scanned.encryption.empty())
            return scanned;
    }
    return layout;
}

Layout scanLayout(const Layout& layout, const Finding& damage, const OperationContext& context) {
    const auto scan = std::make_shared<ObjectScan>();
    ByteSearch search(*layout.source, context);
    scanRange(search, 0, layout.source->size(), *scan);
    refuseJoinedFiles(*scan);

    Layout scanned{layout.source, layout.version, layout.strayBytes, {}, {}, damage, scan};
    scanned.xref.trailer = mergedTrailer(*scan, scanned.xref);
    restoreEncryption(scanned, context);
    std::map<std::uint32_t, std::string_view> newest;
    resolveEncryption(scanned, [&](std::uint32_t number) {
        if (newest.empty()) {
            for (const FoundObject& object : scan->objects)
                newest[object.id.number] = object.value.text;
        }
        return std::string(newest.contains(number) ? newest[number] : "null");
    });
    return scanned;
}

} // namespace featherlock
