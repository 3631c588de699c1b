#include "envelope/note_font_podofo.h"

#include "syntax/value.h"

#include <algorithm>

namespace featherlock::envelope {

using namespace PoDoFo;

NoteFont::NoteFont(const Paragraph& paragraph) {
    for (const std::vector<Cluster>& line : paragraph.lines) {
        for (const Cluster& cluster : line) {
            if (std::find(clusters_.begin(), clusters_.end(), cluster) == clusters_.end())
                clusters_.push_back(cluster);
        }
    }
}

char NoteFont::codeOf(const Cluster& cluster) const {
    return static_cast<char>(std::find(clusters_.begin(), clusters_.end(), cluster) -
                             clusters_.begin() + 1);
}

std::string NoteFont::spell(const std::vector<Cluster>& line) const {
    std::string codes;
    for (const Cluster& cluster : line)
        codes += codeOf(cluster);
    return hexString(codes);
}

PdfReference NoteFont::addTo(PdfVecObjects& objects) const {
    const auto addStream = [&](const std::string& bytes) {
        PdfObject* object = objects.CreateObject();
        object->GetStream()->Set(bytes.data(), std::ssize(bytes));
        return object->Reference();
    };
    PdfDictionary procedures;
    PdfArray names(PdfVariant(pdf_int64{1}));
    PdfArray widths;
    for (const Cluster& cluster : clusters_) {
        const PdfName name(std::string("c").append(std::to_string(names.size())));
        procedures.AddKey(name,
                          addStream(std::to_string(cluster.width) + " 0 d0\n" + cluster.outline));
        names.push_back(name);
        widths.push_back(pdf_int64{cluster.width});
    }
    PdfDictionary encoding;
    encoding.AddKey("Differences", names);

    PdfObject* font = objects.CreateObject("Font");
    PdfDictionary& entries = font->GetDictionary();
    entries.AddKey("Subtype", PdfName("Type3"));
    entries.AddKey("FontBBox", PdfVariant(PdfData("[0 0 0 0]"))); // Which claims no bounds.
    entries.AddKey("FontMatrix", PdfVariant(PdfData("[.001 0 0 .001 0 0]")));
    entries.AddKey("CharProcs", procedures);
    entries.AddKey("Encoding", encoding);
    entries.AddKey("FirstChar", pdf_int64{1});
    entries.AddKey("LastChar", static_cast<pdf_int64>(widths.size()));
    entries.AddKey("Widths", widths);
    entries.AddKey("ToUnicode", addStream(unicodeMap(clusters_)));
    return font->Reference();
}

} // namespace featherlock::envelope
