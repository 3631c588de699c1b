#include "syntax/podofo.h"

#include "syntax/value.h"

#include <podofo/podofo-base.h>

namespace featherlock {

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
    return serialized(key, hexString(value));
}

DictionaryBuilder& DictionaryBuilder::dictionary(const char* key, const DictionaryBuilder& value) {
    entries_->AddKey(key, static_cast<const PoDoFo::PdfDictionary&>(*value.entries_));
    return *this;
}

DictionaryBuilder& DictionaryBuilder::serialized(const char* key, const std::string& text) {
    entries_->AddKey(key, PoDoFo::PdfVariant(PoDoFo::PdfData(text.c_str())));
    return *this;
}

std::string DictionaryBuilder::text() const {
    std::string out;
    PoDoFo::PdfVariant(*entries_).ToString(out, PoDoFo::ePdfWriteMode_Compact);
    return out;
}

} // namespace featherlock
