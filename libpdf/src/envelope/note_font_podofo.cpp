#include "envelope/note_font_podofo.h"

#include "syntax/value.h"

#include <QStringEncoder>

#include <algorithm>

namespace featherlock::envelope {

using namespace PoDoFo;

std::string utf16BigEndian(const QString& text) {
    return QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(text)).toStdString();
}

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

/// ISO 32000-2, 9.10.3.
std::string NoteFont::toUnicode() const {
    std::string map = "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
                      "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
                      "/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"
                      "1 begincodespacerange<00><FF>endcodespacerange\n";
    for (const Cluster& cluster : clusters_)
        map += "1 beginbfchar" + spell({cluster}) + hexString(utf16BigEndian(cluster.text)) +
               "endbfchar\n";
    return map + "endcmap CMapName currentdict/CMap defineresource pop end end";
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
    entries.AddKey("ToUnicode", addStream(toUnicode()));
    return font->Reference();
}

} // namespace featherlock::envelope
