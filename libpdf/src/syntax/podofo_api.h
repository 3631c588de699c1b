/// What PoDoFo 0.9.8 and 1.x do in different ways. The build takes podofo_0_9.cpp or podofo_1.cpp.
/// Each function may throw `PdfError`.
#pragma once

#include "featherlock/podofo_base.h"
#include "syntax/value.h"

#include <functional>
#include <memory>

namespace featherlock::podofo {

std::string nameOf(const PoDoFo::PdfError& error);
bool isOutOfMemory(const PoDoFo::PdfError& error);

/// A value that is written as this text.
PoDoFo::PdfVariant verbatim(const std::string& text);
std::string serialize(const PoDoFo::PdfVariant& value);

/// `text` is without its "~>".
void decodeAscii85(std::string_view text, const std::function<void(std::string_view)>& append);

bool hasOwnEncryption(const PoDoFo::PdfMemDocument& document);
/// False after `read` has failed.
bool hasCatalog(const PoDoFo::PdfMemDocument& document);
void write(PoDoFo::PdfMemDocument& document, PodofoOutput& device);
/// Reads every object and stream, and repairs nothing.
void read(PoDoFo::PdfMemDocument& document, std::unique_ptr<PodofoInput> device);

/// A new document with one page. Its object 1 is a placeholder. It lacks the dates that PoDoFo
/// gives a new document by way of `localtime`, which is not for a library to call.
class OnePageDocument {
public:
    struct Object {
        ObjectId id;
        std::string text;
        std::optional<std::string> data; ///< A stream's, as stored.
    };

    OnePageDocument(double width, double height);
    ~OnePageDocument();

    ObjectId catalogId() const;
    PoDoFo::PdfDictionary& catalog();
    PoDoFo::PdfDictionary& page();

    ObjectId add(const PoDoFo::PdfVariant& value);
    /// Compresses it.
    ObjectId addStream(std::string_view data);
    /// Embeds all of a TrueType subset, in WinAnsiEncoding. The tag is like "ABCDEF+".
    ObjectId addFont(std::string_view file, const char* subsetTag);

    std::vector<Object> objects() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace featherlock::podofo
