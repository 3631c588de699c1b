// For PoDoFo 1.x.
#include "syntax/podofo_api.h"

#include <QScopeGuard>
#include <QUrl>
#include <QXmlStreamReader>

#include <array>
#include <cmath>
#include <set>

using namespace PoDoFo;

namespace featherlock {

// The base class only keeps the buffer's address.
PodofoOutput::PodofoOutput() : StringStreamDevice(buffer_, DeviceAccess::ReadWrite, false) {}

std::string_view PodofoOutput::written() const {
    return buffer_;
}

std::size_t PodofoInput::GetLength() const {
    return static_cast<std::size_t>(size());
}

std::size_t PodofoInput::GetPosition() const {
    return static_cast<std::size_t>(position_);
}

bool PodofoInput::CanSeek() const {
    return true;
}

std::size_t PodofoInput::readBuffer(char* buffer, std::size_t length, bool& eof) {
    const std::size_t taken = take(buffer, length);
    eof = Eof();
    return taken;
}

bool PodofoInput::peek(char& byte) const {
    byte = Eof() ? '\0' : bytesAt(position_).front();
    return !Eof();
}

void PodofoInput::seek(ssize_t offset, SeekDirection from) {
    const std::int64_t origin = from == SeekDirection::Current ? position_ : size();
    if (!moveTo(from == SeekDirection::Begin ? 0 : origin, offset))
        throw PdfError(PdfErrorCode::IOError, {}, 0); // The parser expects it, as from a file.
}

namespace podofo {
namespace {

ObjectId idOf(const PdfObject& object) {
    return {object.GetIndirectReference().ObjectNumber(), 0};
}

/// PoDoFo has no call that deletes an object.
void makeEmpty(PdfObject& object) {
    object.RemoveStream();
    object.GetDictionary().Clear();
}

bool isCleanXml(const std::string& text) {
    QXmlStreamReader reader(QByteArray::fromStdString(text));
    while (!reader.atEnd()) {
        reader.readNext();
        for (const QXmlStreamNamespaceDeclaration& declared : reader.namespaceDeclarations()) {
            const QUrl name(declared.namespaceUri().toString(), QUrl::StrictMode);
            if (!name.isValid() || name.isRelative())
                return false;
        }
    }
    return !reader.hasError();
}

/// PoDoFo reads the XMP metadata once, with libxml2, which quotes faulty lines on standard error.
/// So it does that reading while faulty metadata is out of its sight.
void passOverFaultyXmp(PdfMemDocument& document) {
    PdfDictionary& catalog = document.GetCatalog().GetDictionary();
    if (!catalog.HasKey("Metadata") || isCleanXml(document.GetCatalog().GetMetadataStreamValue()))
        return;
    const PdfObject metadata = catalog.MustGetKey("Metadata");
    const auto restore = qScopeGuard([&] { catalog.AddKey("Metadata", metadata); });
    catalog.RemoveKey("Metadata");
    document.GetMetadata().GetPdfALevel();
}

/// Only an object stream has /Extends, which names another.
void addReferences(const PdfObject& value, std::set<PdfReference>& references) {
    if (value.IsReference()) {
        references.insert(value.GetReference());
    } else if (value.IsArray()) {
        for (const PdfObject& item : value.GetArray())
            addReferences(item, references);
    } else if (value.IsDictionary()) {
        for (const auto& [key, entry] : value.GetDictionary())
            if (key != "Extends")
                addReferences(entry, references);
    }
}

/// PoDoFo would write the file's object streams again beside the objects that were in them, with
/// every value that the program has since changed or removed.
void emptyObjectStreams(PdfMemDocument& document) {
    std::set<PdfReference> used; // Any stream can carry the /Type, and one in use is content.
    for (const PdfObject* object : document.GetObjects())
        addReferences(*object, used);
    for (PdfObject* object : document.GetObjects()) {
        const PdfName* type = nullptr;
        if (object->HasStream() && object->GetDictionary().TryFindKeyAs("Type", type) &&
            *type == "ObjStm" && !used.contains(object->GetIndirectReference()))
            makeEmpty(*object);
    }
}

} // namespace

std::string nameOf(const PdfError& error) {
    return std::string(error.GetName());
}

bool isOutOfMemory(const PdfError& error) {
    return error.GetCode() == PdfErrorCode::OutOfMemory;
}

PdfVariant verbatim(const std::string& text) {
    return {PdfData(bufferview(text.data(), text.size()))};
}

std::string serialize(const PdfVariant& value) {
    return value.ToString();
}

void decodeAscii85(std::string_view text, const std::function<void(std::string_view)>& append) {
    PdfObject object;
    PdfObjectStream& stream = object.GetOrCreateStream();
    stream.SetData({text.data(), text.size()}, {PdfFilterType::ASCII85Decode}, true);
    PdfObjectInputStream input = stream.GetInputStream();
    std::array<char, 4096> block{};
    for (bool eof = text.empty(); !eof;)
        append({block.data(), input.Read(block.data(), block.size(), eof)});
}

bool hasOwnEncryption(const PdfMemDocument& document) {
    return document.IsEncrypted();
}

bool hasCatalog(const PdfMemDocument& document) {
    return document.GetTrailer().GetDictionary().HasKey("Root");
}

void write(PdfMemDocument& document, PodofoOutput& device) {
    passOverFaultyXmp(document);
    emptyObjectStreams(document);
    // To write the XMP metadata anew drops all authors and languages but the first. This does so
    // only if the program has changed it; a new /ModDate would always.
    document.GetMetadata().TrySyncXMPMetadata();
    document.Save(device, PdfSaveOptions::NoMetadataUpdate);
}

void read(PdfMemDocument& document, std::unique_ptr<PodofoInput> device) {
    try {
#if PODOFO_VERSION_MINOR == 0
        document.Load(std::move(device));
#else
        // Recovery takes any object that it comes across, a deleted one too, and tells nobody.
        document.Load(std::move(device), PdfLoadOptions::SkipXRefRecovery);
#endif
        // PoDoFo parses an object, and reads its stream, when it is first asked about it.
        for (const PdfObject* object : document.GetObjects())
            object->GetStream();
    } catch (...) {
        // PoDoFo leaves null pointers behind, which it does not check. Nor may a blank be saved.
        document.Reset();
        document.GetTrailer().GetDictionary().RemoveKey("Root");
        throw;
    }
}

struct OnePageDocument::State {
    /// Only a document that is loaded gets no date.
    static constexpr std::string_view blank =
        "%PDF-1.7\n1 0 obj<<>>endobj\n2 0 obj<</Type/Catalog>>endobj\n"
        "xref\n0 3\n0000000000 65535 f \n0000000009 00000 n \n0000000027 00000 n \n"
        "trailer<</Size 3/Root 2 0 R>>\nstartxref\n58\n%%EOF\n";

    PdfMemDocument document{std::make_shared<SpanStreamDevice>(blank)};
};

OnePageDocument::OnePageDocument(double width, double height) : state_(std::make_unique<State>()) {
    state_->document.GetPages().CreatePage(Rect(0, 0, width, height));
}

OnePageDocument::~OnePageDocument() = default;

ObjectId OnePageDocument::catalogId() const {
    return idOf(state_->document.GetCatalog().GetObject());
}

PdfDictionary& OnePageDocument::catalog() {
    return state_->document.GetCatalog().GetDictionary();
}

PdfDictionary& OnePageDocument::page() {
    return state_->document.GetPages().GetPageAt(0).GetDictionary();
}

ObjectId OnePageDocument::add(const PdfVariant& value) {
    return idOf(state_->document.GetObjects().CreateObject(value));
}

ObjectId OnePageDocument::addStream(std::string_view data) {
    PdfObject& object = state_->document.GetObjects().CreateDictionaryObject();
    object.GetOrCreateStream().SetData(bufferview(data.data(), data.size()));
    return idOf(object);
}

ObjectId OnePageDocument::addFont(std::string_view file, const char* subsetTag) {
    using ::operator|; // Featherlock's own would hide it.
    PdfFontCreateParams how;
    how.Encoding = PdfEncoding(PdfEncodingMapFactory::GetWinAnsiEncodingInstancePtr());
    how.Flags = PdfFontCreateFlags::PreferNonCID | PdfFontCreateFlags::DontSubset;
    PdfFontManager& fonts = state_->document.GetFonts();
    PdfFont& font = fonts.GetOrCreateFontFromBuffer({file.data(), file.size()}, how);
    const PdfName name(subsetTag + std::string(font.GetMetrics().GetFontName()));
    PdfObject& object = font.GetObject();
    fonts.EmbedFonts();

    PdfDictionary& entries = object.GetDictionary();
    PdfDictionary& descriptor = entries.MustFindKey("FontDescriptor").GetDictionary();
    entries.AddKey("BaseFont", name);
    descriptor.AddKey("FontName", name);
    // PoDoFo calls it symbolic, for which readers ignore the encoding (ISO 32000-2, 9.6.5.4).
    descriptor.AddKey("Flags", static_cast<std::int64_t>(PdfFontDescriptorFlags::NonSymbolic));
    // The encoding says as much as this map, and whole widths are exact enough: 5 KB less.
    if (PdfObject* map = entries.FindKey("ToUnicode")) {
        makeEmpty(*map);
        entries.RemoveKey("ToUnicode");
    }
    for (PdfObject& width : entries.MustFindKey("Widths").GetArray())
        width = PdfObject(std::round(width.GetReal()));
    return idOf(object);
}

std::vector<OnePageDocument::Object> OnePageDocument::objects() const {
    std::vector<Object> all;
    for (const PdfObject* object : state_->document.GetObjects()) {
        all.push_back({idOf(*object), serialize(object->GetVariant()), {}});
        if (const PdfObjectStream* stream = object->GetStream())
            all.back().data = stream->GetCopy(true);
    }
    return all;
}

} // namespace podofo
} // namespace featherlock
