// For PoDoFo 0.9.8.
#include "syntax/podofo_api.h"

#include <set>

using namespace PoDoFo;

namespace featherlock {

// The base class only keeps the buffer's address.
PodofoOutput::PodofoOutput() : PdfOutputDevice(&buffer_) {}

std::string_view PodofoOutput::written() const {
    return {GetLength() ? buffer_.GetBuffer() : "", GetLength()};
}

std::streamoff PodofoInput::Tell() const {
    return position_;
}

int PodofoInput::Look() const {
    return Eof() ? EOF : static_cast<unsigned char>(bytesAt(position_).front());
}

int PodofoInput::GetChar() const {
    char byte = 0;
    return take(&byte, 1) ? static_cast<unsigned char>(byte) : EOF;
}

void PodofoInput::Seek(std::streamoff offset, std::ios_base::seekdir from) {
    const std::int64_t origin = from == std::ios_base::cur ? position_ : size();
    if (!moveTo(from == std::ios_base::beg ? 0 : origin, offset))
        throw PdfError(ePdfError_InvalidDeviceOperation); // The parser expects it, as from a file.
}

std::streamoff PodofoInput::Read(char* buffer, std::streamsize length) {
    return length > 0 ? static_cast<std::streamoff>(take(buffer, static_cast<std::size_t>(length)))
                      : 0;
}

namespace podofo {
namespace {

ObjectId idOf(const PdfObject* object) {
    return {object->Reference().ObjectNumber(), 0};
}

/// Only an object stream has /Extends, which names another.
void addReferences(const PdfObject& value, std::set<PdfReference>& references) {
    if (value.IsReference()) {
        references.insert(value.GetReference());
    } else if (value.IsArray()) {
        for (const PdfObject& item : value.GetArray())
            addReferences(item, references);
    } else if (value.IsDictionary()) {
        for (const auto& [key, entry] : value.GetDictionary().GetKeys())
            if (key != "Extends")
                addReferences(*entry, references);
    }
}

} // namespace

std::string nameOf(const PdfError& error) {
    const char* name = PdfError::ErrorName(error.GetError());
    return name ? name : "";
}

bool isOutOfMemory(const PdfError& error) {
    return error.GetError() == ePdfError_OutOfMemory;
}

PdfVariant verbatim(const std::string& text) {
    return {PdfData(text.c_str())};
}

std::string serialize(const PdfVariant& value) {
    std::string text;
    value.ToString(text, ePdfWriteMode_Compact);
    return text;
}

void decodeAscii85(std::string_view text, const std::function<void(std::string_view)>& append) {
    struct Output final : PdfOutputStream {
        pdf_long Write(const char* buffer, pdf_long length) override {
            sink({buffer, static_cast<std::size_t>(length)});
            return length;
        }
        void Close() override {}

        std::function<void(std::string_view)> sink;
    } output;
    output.sink = append;
    const std::unique_ptr<PdfFilter> decoder(PdfFilterFactory::Create(ePdfFilter_ASCII85Decode));
    decoder->BeginDecode(&output);
    decoder->DecodeBlock(text.data(), std::ssize(text));
    decoder->EndDecode();
}

bool hasOwnEncryption(const PdfMemDocument& document) {
    return document.GetEncrypted();
}

bool hasCatalog(const PdfMemDocument& document) {
    return document.GetCatalog() != nullptr;
}

void write(PdfMemDocument& document, PodofoOutput& device) {
    // PoDoFo would write the file's object streams again beside the objects that were in them, with
    // every value that the program has since changed or removed.
    std::set<PdfReference> used; // Any stream can carry the /Type, and one in use is content.
    for (const PdfObject* object : document.GetObjects())
        addReferences(*object, used);
    PdfVecObjects& objects = document.GetObjects();
    for (const PdfObject* object : TVecObjects(objects.begin(), objects.end())) {
        const PdfObject* type = object->HasStream() && !used.contains(object->Reference())
                                    ? object->GetDictionary().GetKey("Type")
                                    : nullptr;
        if (type && type->IsName() && (type->GetName() == "ObjStm" || type->GetName() == "XRef"))
            delete objects.RemoveObject(object->Reference());
    }
    document.Write(&device);
}

void read(PdfMemDocument& document, std::unique_ptr<PodofoInput> device) {
    document.LoadFromDevice(PdfRefCountedInputDevice(device.release()));
    // PoDoFo parses an object, and reads its stream, when it is first asked about it.
    for (const PdfObject* object : document.GetObjects())
        object->HasStream();
}

struct OnePageDocument::State final : PdfMemDocument {
    State() : PdfMemDocument(true) {
        GetObjects().CreateObject();
        SetTrailer(new PdfObject());
        SetCatalog(GetObjects().CreateObject("Catalog"));
        InitPagesTree();
    }

    PdfPage* page = nullptr;
};

OnePageDocument::OnePageDocument(double width, double height) : state_(std::make_unique<State>()) {
    state_->page = state_->CreatePage(PdfRect(0, 0, width, height));
}

OnePageDocument::~OnePageDocument() = default;

ObjectId OnePageDocument::catalogId() const {
    return idOf(state_->GetCatalog());
}

PdfDictionary& OnePageDocument::catalog() {
    return state_->GetCatalog()->GetDictionary();
}

PdfDictionary& OnePageDocument::page() {
    return state_->page->GetObject()->GetDictionary();
}

ObjectId OnePageDocument::add(const PdfVariant& value) {
    return idOf(state_->GetObjects().CreateObject(value));
}

ObjectId OnePageDocument::addStream(std::string_view data) {
    PdfObject* object = state_->GetObjects().CreateObject();
    object->GetStream()->Set(data.data(), std::ssize(data));
    return idOf(object);
}

ObjectId OnePageDocument::addFont(std::string_view file, const char* subsetTag) {
    FT_Library library = state_->GetFontLibrary();
    const PdfWinAnsiEncoding encoding; // Not PoDoFo's global one, which a host may free.
    auto* metrics = new PdfFontMetricsFreetype(
        &library, file.data(), static_cast<unsigned>(file.size()), false, subsetTag);
    const std::unique_ptr<PdfFont> font(PdfFontFactory::CreateFontObject(
        metrics, ePdfFont_Embedded, &encoding, &state_->GetObjects()));
    return idOf(font->GetObject());
}

std::vector<OnePageDocument::Object> OnePageDocument::objects() const {
    std::vector<Object> all;
    for (const PdfObject* object : state_->GetObjects()) {
        all.push_back({idOf(object), serialize(*object), {}});
        if (object->HasStream()) {
            const auto& stream = dynamic_cast<const PdfMemStream&>(*object->GetStream());
            all.back().data.emplace(stream.Get(), static_cast<std::size_t>(stream.GetLength()));
        }
    }
    return all;
}

} // namespace podofo
} // namespace featherlock
