#include "syntax/podofo.h"

#include "base/faults.h"
#include "syntax/value.h"

#include <podofo/podofo-base.h>

namespace featherlock {
namespace {

class StringOutput final : public PoDoFo::PdfOutputStream {
public:
    PoDoFo::pdf_long Write(const char* buffer, PoDoFo::pdf_long length) override {
        bytes.append(buffer, static_cast<std::size_t>(length));
        return length;
    }
    void Close() override {}

    std::string bytes;
};

std::unique_ptr<PoDoFo::PdfFilter> flateFilter() {
    [[maybe_unused]] static const bool quiet = [] {
        PoDoFo::PdfError::EnableLogging(false);
        PoDoFo::PdfError::EnableDebug(false);
        return true;
    }();
    return std::unique_ptr<PoDoFo::PdfFilter>(
        PoDoFo::PdfFilterFactory::Create(PoDoFo::ePdfFilter_FlateDecode));
}

} // namespace

std::optional<std::string> inflateBytes(std::string_view deflated, std::uint64_t most) {
    constexpr std::size_t step = 4096; // Which inflates to about 4 MiB at most.
    StringOutput output;
    const auto filter = flateFilter();
    try {
        filter->BeginDecode(&output);
        for (std::size_t at = 0; at < deflated.size() && output.bytes.size() <= most; at += step) {
            const std::string_view block = deflated.substr(at, step);
            filter->DecodeBlock(block.data(), static_cast<PoDoFo::pdf_long>(block.size()));
        }
        filter->EndDecode();
    } catch (const PoDoFo::PdfError&) {
        throw Malformed("a compressed stream does not inflate");
    }
    if (output.bytes.size() > most)
        return {};
    return std::move(output.bytes);
}

std::string deflateBytes(std::string_view bytes) {
    StringOutput output;
    const auto filter = flateFilter();
    try {
        filter->BeginEncode(&output);
        filter->EncodeBlock(bytes.data(), static_cast<PoDoFo::pdf_long>(bytes.size()));
        filter->EndEncode();
    } catch (const PoDoFo::PdfError&) {
        throw outOfMemory();
    }
    return std::move(output.bytes);
}

struct DictionaryBuilder::Entries : PoDoFo::PdfDictionary {};

DictionaryBuilder::DictionaryBuilder() : entries_(std::make_unique<Entries>()) {}
DictionaryBuilder::~DictionaryBuilder() = default;

DictionaryBuilder& DictionaryBuilder::name(const char* key, const char* value) {
    entries_->AddKey(key, PoDoFo::PdfName(value));
    return *this;
}

DictionaryBuilder& DictionaryBuilder::integer(const char* key, std::int64_t value) {
    entries_->AddKey(key, static_cast<PoDoFo::pdf_int64>(value));
    return *this;
}

DictionaryBuilder& DictionaryBuilder::reference(const char* key, std::uint32_t number) {
    entries_->AddKey(key, PoDoFo::PdfReference(number, 0));
    return *this;
}

DictionaryBuilder& DictionaryBuilder::bytes(const char* key, std::string_view value) {
    // Not a PdfString, which takes a salt or key that starts FE FF for text and drops those bytes.
    return spelled(key, hexString(value));
}

DictionaryBuilder& DictionaryBuilder::dictionary(const char* key, const DictionaryBuilder& value) {
    entries_->AddKey(key, static_cast<const PoDoFo::PdfDictionary&>(*value.entries_));
    return *this;
}

DictionaryBuilder& DictionaryBuilder::spelled(const char* key, const std::string& text) {
    entries_->AddKey(key, PoDoFo::PdfVariant(PoDoFo::PdfData(text.c_str())));
    return *this;
}

std::string DictionaryBuilder::text() const {
    std::string out;
    PoDoFo::PdfVariant(*entries_).ToString(out, PoDoFo::ePdfWriteMode_Compact);
    return out;
}

} // namespace featherlock
