#include "envelope/cover.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "envelope/cover_fonts.h"
#include "envelope/cover_note.h"
#include "envelope/latin_lines.h"
#include "syntax/podofo.h"
#include "syntax/podofo_api.h"
#include "syntax/text_string.h"
#include "text/type3_font_writer.h"

namespace featherlock::envelope {
namespace {

using podofo::OnePageDocument;
using podofo::verbatim;
using text::Paragraph;

constexpr double pageWidth = 595, pageHeight = 842, margin = 72;
constexpr double textWidth = pageWidth - 2 * margin;

/// Writes down the page from its top.
class CoverPainter {
public:
    explicit CoverPainter(const QString& language) : language_(language) {}

    void banner(const QString& title) {
        draw({0.11, 0.27, 0.45}, "rg");
        draw({0, pageHeight - 120, pageWidth, 120}, "re f");
        // A padlock.
        draw({1}, "g");
        draw({1}, "G");
        draw({margin, 754, 44, 34}, "re f");
        draw({5}, "w");
        draw({margin + 9, 788}, "m");
        draw({margin + 9, 797}, "l");
        draw({margin + 9, 815, margin + 35, 815, margin + 35, 797}, "c");
        draw({margin + 35, 788}, "l S");
        y_ = 793;
        write({Face::Bold, 19, 1}, 0, title, 64);
        y_ = pageHeight - 132;
    }

    void heading(const QString& text) { write({Face::Bold, 12.5F, ink}, 13, text); }
    void paragraph(const QString& text) { write(body, 3, text); }
    void smallPrint(const QString& text) { write(fine, 4, text); }

    void step(int number, const QString& text) {
        const double top = y_;
        write(body, 3, QString::number(number) + u'.');
        y_ = top;
        write(body, 3, text, stepIndent);
    }

    /// It is no link: the recipient is to check it first.
    void address(const QString& text) { write({Face::Fixed, 11, ink}, 3, text, stepIndent); }

    void note(const QString& label, const Paragraph& note) {
        constexpr int leading = 18;
        constexpr double padding = (textWidth - noteWidth) / 2;
        const double height = 34 + leading * static_cast<double>(note.lines.size());
        y_ -= 12;
        const double bottom = y_ - height;
        draw({0.94}, "g");
        draw({margin, bottom, textWidth, height}, "re f");
        write(fine, 4, label, padding);

        draw({ink}, "g");
        y_ -= 2;
        for (const std::vector<text::Cluster>& line : note.lines) {
            const int spare = noteWidth - widthOf(line) * noteTypeSize / 1000;
            const int x = static_cast<int>(margin + padding) + (note.rightToLeft ? spare : 0);
            y_ -= leading;
            show(line, noteTypeSize, x);
        }
        y_ = bottom;
    }

    void addTo(OnePageDocument& document) const {
        DictionaryBuilder fonts;
        fonts.reference("Plain", document.addFont(latinFontFile(Face::Plain), "FLCOVA+").number);
        fonts.reference("Bold", document.addFont(latinFontFile(Face::Bold), "FLCOVB+").number);
        const auto addValue = [&](const std::string& text) { return document.add(verbatim(text)); };
        const auto addStream = [&](const std::string& data) { return document.addStream(data); };
        for (const auto& [name, font] : outlines_.addFonts(addValue, addStream))
            fonts.reference(name.c_str(), font.number);
        document.page().AddKey("Resources",
                               verbatim(DictionaryBuilder().dictionary("Font", fonts).text()));
        document.page().AddKey("Contents", PoDoFo::PdfReference(addStream(content_).number, 0));
    }

private:
    struct Style {
        Face face;
        float size;
        double gray;
    };
    static constexpr double ink = 0.13, stepIndent = 18;
    static constexpr Style body{Face::Plain, 10.5F, ink}, fine{Face::Plain, 9, 0.35};

    void draw(std::initializer_list<double> operands, const std::string& operators) {
        for (const double operand : operands)
            content_ += QByteArray::number(operand, 'f', 3).toStdString() + ' ';
        content_ += operators + '\n';
    }

    void show(const std::vector<text::Cluster>& line, double size, double x) {
        content_ += outlines_.show(line, size, {x, y_});
    }

    /// Latin text goes into an embedded font, which is quicker and smaller than outlines.
    void write(const Style& style, double spaceAbove, const QString& text, double indent = 0) {
        const double width = textWidth - indent, leading = 1.4 * style.size;
        const int lineWidth = static_cast<int>(width * 1000 / style.size);
        draw({style.gray}, "g");
        y_ -= spaceAbove;
        if (const auto lines = latinLines(text, style.face, lineWidth)) {
            for (const std::string& line : *lines) {
                y_ -= leading;
                content_ += style.face == Face::Bold ? "BT/Bold " : "BT/Plain ";
                draw({style.size}, "Tf");
                draw({margin + indent, y_}, "Td" + hexString(line) + "Tj ET");
            }
            return;
        }
        const Paragraph set = text::typeset(text, lineWidth, coverFonts(language_, style.face));
        for (const std::vector<text::Cluster>& line : set.lines) {
            y_ -= leading;
            const double spare = width - widthOf(line) / 1000.0 * style.size;
            show(line, style.size, margin + indent + (set.rightToLeft ? spare : 0));
        }
    }

    QString language_;
    std::string content_;
    text::Type3FontWriter outlines_;
    double y_ = pageHeight;
};

void drawCover(OnePageDocument& document, const CoverText& words, const Paragraph& note) {
    CoverPainter page(words.language);
    page.banner(words.title);
    page.paragraph(words.introduction);
    if (!words.inEnglish.isEmpty())
        page.smallPrint(words.inEnglish);
    page.heading(words.stepsHeading);
    page.step(1, words.getReader);
    if (!words.readerAddress.isEmpty())
        page.address(words.readerAddress);
    page.step(2, words.chooseFile);
    page.step(3, words.unlock);
    page.paragraph(words.withApp);
    page.heading(words.warningHeading);
    page.paragraph(words.warning);
    page.heading(words.keepHeading);
    page.paragraph(words.keep);
    if (!note.lines.empty())
        page.note(words.noteLabel, note);
    page.addTo(document);
}

void attachPayload(OnePageDocument& document) {
    const std::string name = "(featherlock-payload.pdf)";
    DictionaryBuilder handler, streams, entries;
    handler.name("Type", "EncryptedPayload").name("Subtype", "Featherlock").name("Version", "1.0");
    streams.reference("F", payloadId.number).reference("UF", payloadId.number);
    entries.name("Type", "Filespec")
        .serialized("F", name)
        .serialized("UF", name)
        .serialized("Desc", "(The encrypted document. Open it with Featherlock.)")
        .name("AFRelationship", "EncryptedPayload")
        .dictionary("EP", handler)
        .dictionary("EF", streams);
    const std::string file = document.add(verbatim(entries.text())).reference();

    PoDoFo::PdfDictionary& catalog = document.catalog();
    catalog.AddKey("AF", verbatim('[' + file + ']'));
    catalog.AddKey("Collection", verbatim("<</D" + name + "/View/H>>"));
    catalog.AddKey("Names", verbatim("<</EmbeddedFiles<</Names[" + name + file + "]>>>>"));
}

ObjectId addInfo(OnePageDocument& document, const CoverText& words, const QString& note) {
    DictionaryBuilder info;
    for (const auto& [key, value] :
         {std::pair("Title", words.documentTitle), std::pair(noteKey, note),
          std::pair(readerAddressKey, words.readerAddress)}) {
        if (!value.isEmpty())
            info.bytes(key, "\xFE\xFF" + utf16BigEndian(value));
    }
    return document.add(verbatim(info.text()));
}

} // namespace

Cover makeCover(const CoverChoices& choices) {
    const QString& note = choices.note;
    const CoverText words = coverText(choices);
    const Paragraph paragraph = note.isEmpty() ? Paragraph() : typesetNote(note);
    try {
        OnePageDocument document(pageWidth, pageHeight);
        drawCover(document, words, paragraph);
        attachPayload(document);
        document.catalog().AddKey(
            "Lang", PoDoFo::PdfString(QString(words.language).replace(u'_', u'-').toStdString()));
        Cover cover;
        cover.trailerEntries = "/Root " + document.catalogId().reference() + "/Info " +
                               addInfo(document, words, note).reference();
        for (OnePageDocument::Object& object : document.objects()) {
            if (object.id != payloadId)
                cover.parts.push_back({object.id, std::move(object.text), std::move(object.data)});
        }
        return cover;
    } catch (const PoDoFo::PdfError& error) {
        throw Error({Code::CoverNotMade, {QString::fromStdString(podofo::nameOf(error))}});
    }
}

} // namespace featherlock::envelope
