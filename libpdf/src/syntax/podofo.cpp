#include "syntax/podofo.h"

#include "syntax/podofo_api.h"
#include "syntax/value.h"

#include <algorithm>

namespace featherlock {

struct DictionaryBuilder::Entries {
    PoDoFo::PdfDictionary dictionary;
};

DictionaryBuilder::DictionaryBuilder() : entries_(std::make_unique<Entries>()) {}
DictionaryBuilder::~DictionaryBuilder() = default;

DictionaryBuilder& DictionaryBuilder::name(const char* key, const char* value) {
    entries_->dictionary.AddKey(key, PoDoFo::PdfName(value));
    return *this;
}

DictionaryBuilder& DictionaryBuilder::integer(const char* key, std::int64_t value) {
    entries_->dictionary.AddKey(key, value);
    return *this;
}

DictionaryBuilder& DictionaryBuilder::reference(const char* key, std::uint32_t number) {
    entries_->dictionary.AddKey(key, PoDoFo::PdfReference(number, 0));
    return *this;
}

DictionaryBuilder& DictionaryBuilder::bytes(const char* key, std::string_view value) {
    // Not a PdfString, which takes a salt or key that starts FE FF for text and drops those bytes.
    return serialized(key, hexString(value));
}

DictionaryBuilder& DictionaryBuilder::dictionary(const char* key, const DictionaryBuilder& value) {
    entries_->dictionary.AddKey(key, value.entries_->dictionary);
    return *this;
}

DictionaryBuilder& DictionaryBuilder::serialized(const char* key, const std::string& text) {
    entries_->dictionary.AddKey(key, podofo::verbatim(text));
    return *this;
}

std::string DictionaryBuilder::text() const {
    return podofo::serialize(entries_->dictionary);
}

PodofoOutput::~PodofoOutput() = default;

bool PodofoInput::Eof() const {
    return position_ >= size();
}

std::size_t PodofoInput::take(char* buffer, std::size_t length) const {
    std::size_t done = 0;
    while (done < length && !Eof()) {
        const std::size_t step = bytesAt(position_).copy(buffer + done, length - done);
        done += step;
        position_ += static_cast<std::int64_t>(step);
    }
    return done;
}

bool PodofoInput::moveTo(std::int64_t origin, std::int64_t offset) {
    if (offset < -origin)
        return false;
    position_ = origin + std::min(offset, size() - origin);
    return true;
}

} // namespace featherlock
