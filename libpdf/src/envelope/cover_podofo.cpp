#include "envelope/cover.h"

#include "base/bytes.h"
#include "base/faults.h"
#include "envelope/cover_note.h"
#include "syntax/text_string.h"
#include "text/type3_font_writer.h"

#include <podofo/podofo.h>

#include <memory>

namespace featherlock::envelope {
namespace {

using namespace PoDoFo;
using text::Paragraph;

// resources/make-cover-fonts says which characters these have.
constexpr unsigned char plainFontFile[] = {
#include "DejaVuSans.ttf.inc"
};
constexpr unsigned char boldFontFile[] = {
#include "DejaVuSans-Bold.ttf.inc"
};

constexpr double pageWidth = 595, pageHeight = 842, margin = 72;
constexpr double textWidth = pageWidth - 2 * margin;

/// A document without the dates that PoDoFo gives a new one, by way of `localtime`, which is not
/// for a library to call. Its first object stands in for the payload.
class CoverDocument final : public PdfMemDocument {
public:
    CoverDocument() : PdfMemDocument(true) {
        GetObjects().CreateObject();
        SetTrailer(new PdfObject());
        SetCatalog(GetObjects().CreateObject("Catalog"));
        InitPagesTree();
    }
};

/// Writes down the page from its top.
class CoverPainter {
public:
    explicit CoverPainter(CoverDocument& document)
        : document_(document), page_(document.CreatePage(PdfRect(0, 0, pageWidth, pageHeight))),
          plain_(embed(asText(plainFontFile), "FLCOVA+")),
          bold_(embed(asText(boldFontFile), "FLCOVB+")) {
        painter_.SetPage(page_);
    }
    CoverPainter(const CoverPainter&) = delete;
    CoverPainter& operator=(const CoverPainter&) = delete;

    void banner(const char* title) {
        painter_.SetColor(0.11, 0.27, 0.45);
        painter_.Rectangle(0, pageHeight - 120, pageWidth, 120);
        painter_.Fill();
        painter_.SetGray(1);
        painter_.SetStrokingGray(1);
        painter_.Rectangle(margin, 754, 44, 34);
        painter_.Fill();
        painter_.SetStrokeWidth(5);
        painter_.MoveTo(margin + 9, 788);
        painter_.LineTo(margin + 9, 797);
        painter_.CubicBezierTo(margin + 9, 815, margin + 35, 815, margin + 35, 797);
        painter_.LineTo(margin + 35, 788);
        painter_.Stroke();
        use(*bold_, 23, 1);
        painter_.DrawText(margin + 64, 766, title);
    }

    void heading(const char* text) { write(*bold_, 12.5F, ink, 16, text); }
    void paragraph(const char* text) { write(*plain_, 11, ink, 3, text); }
    void smallPrint(const char* text) { write(*plain_, 9.5F, 0.35, 16, text); }
    void command(const char* text) { write(*plain_, 11, ink, 1, text, 24); }

    void note(const char* label, const Paragraph& note) {
        constexpr int leading = 20;
        constexpr double padding = (textWidth - noteWidth) / 2;
        const double height = 38 + leading * static_cast<double>(note.lines.size());
        y_ -= 16;
        const double bottom = y_ - height;
        painter_.SetGray(0.94);
        painter_.Rectangle(margin, bottom, textWidth, height);
        painter_.Fill();
        write(*plain_, 9.5F, 0.35, 6, label, padding);

        text::Type3FontWriter fonts;
        painter_.SetGray(ink);
        y_ -= 2;
        for (const std::vector<text::Cluster>& line : note.lines) {
            const int spare = noteWidth - widthOf(line) * noteTypeSize / 1000;
            const int x = static_cast<int>(margin + padding) + (note.rightToLeft ? spare : 0);
            y_ -= leading;
            // PdfPainter draws text only in fonts of PoDoFo's own making.
            painter_.GetCanvas()->Append(
                fonts.show(line, noteTypeSize, QPoint(x, static_cast<int>(y_))));
        }
        addToPage(fonts);
        y_ = bottom;
    }

    void finish() {
        painter_.FinishPage();
        page_->GetResources()->GetDictionary().RemoveKey("ProcSet"); // Deprecated in PDF 2.0.
    }

private:
    static constexpr double ink = 0.13;

    std::unique_ptr<PdfFont> embed(std::string_view file, const char* subsetTag) {
        auto* metrics = new PdfFontMetricsFreetype(
            &library_, file.data(), static_cast<unsigned>(file.size()), false, subsetTag);
        return std::unique_ptr<PdfFont>(PdfFontFactory::CreateFontObject(
            metrics, ePdfFont_Embedded, &encoding_, &document_.GetObjects()));
    }

    void addToPage(const text::Type3FontWriter& fonts) {
        PdfVecObjects& objects = document_.GetObjects();
        const auto addDictionary = [&](const std::string& spelled) {
            const PdfObject* object = objects.CreateObject(PdfVariant(PdfData(spelled.c_str())));
            return ObjectId{object->Reference().ObjectNumber(), 0};
        };
        const auto addStream = [&](const std::string& bytes) {
            PdfObject* object = objects.CreateObject();
            object->GetStream()->Set(bytes.data(), std::ssize(bytes));
            return ObjectId{object->Reference().ObjectNumber(), 0};
        };
        for (const auto& [name, font] : fonts.addFonts(addDictionary, addStream))
            page_->AddResource(name, PdfReference(font.number, 0), "Font");
    }

    void use(PdfFont& font, float size, double gray) {
        font.SetFontSize(size);
        painter_.SetFont(&font);
        painter_.SetGray(gray);
    }

    void write(PdfFont& font, float size, double gray, double spaceAbove, const char* text,
               double indent = 0) {
        use(font, size, gray);
        y_ -= spaceAbove;
        for (const PdfString& line : painter_.GetMultiLineTextAsLines(textWidth - indent, text)) {
            y_ -= 1.4 * size;
            painter_.DrawText(margin + indent, y_, line);
        }
    }

    CoverDocument& document_;
    PdfPage* page_;
    FT_Library library_ = document_.GetFontLibrary();
    PdfWinAnsiEncoding encoding_; ///< Not PoDoFo's global one, which a host may free.
    std::unique_ptr<PdfFont> plain_;
    std::unique_ptr<PdfFont> bold_;
    PdfPainter painter_;
    double y_ = pageHeight - 136;
};

void drawCover(CoverDocument& document, const Paragraph& note) {
    CoverPainter page(document);
    page.banner("This document is encrypted");
    page.paragraph("You are looking at a cover page. The document itself is attached to it, "
                   "encrypted with Featherlock, and this PDF reader cannot show it.");
    if (!note.lines.empty())
        page.note("A note from the sender. It is not protected, so anyone could have changed it.",
                  note);
    page.heading("If you have Featherlock, or its browser reader");
    page.paragraph("Open this file in it. Type the password that the sender gave you, or choose "
                   "your private key.");
    page.heading("If you have neither");
    page.paragraph("Ask the sender for the browser reader, or for this document as a "
                   "self-contained page. Each is one HTML file that opens in a browser, with "
                   "nothing to install. The sender makes them in the Featherlock window, or with:");
    page.command("featherlock reader -o reader.html");
    page.command("featherlock reader --embed THIS-FILE.pdf -o page.html");
    page.heading("Take either only from a source that you trust");
    page.paragraph("It sees your password and the document, and so would a forged copy.");
    page.heading("Keep this file as it is");
    page.paragraph("Printing it, even to a PDF, drops the document and leaves only this page. Save "
                   "or forward the file itself.");
    page.smallPrint("Anyone can change this page: it is not protected. Never type the password "
                    "into a web site that a cover page or a message sends you to.");
    page.finish();
}

PdfDictionary dictionaryOf(std::initializer_list<std::pair<const char*, PdfVariant>> entries) {
    PdfDictionary dictionary;
    for (const auto& [key, value] : entries)
        dictionary.AddKey(key, value);
    return dictionary;
}

void attachPayload(CoverDocument& document) {
    const PdfString name("featherlock-payload.pdf");
    const PdfReference payload(payloadId.number, 0);
    const PdfDictionary handler = dictionaryOf({{"Type", PdfName("EncryptedPayload")},
                                                {"Subtype", PdfName("Featherlock")},
                                                {"Version", PdfName("1.0")}});
    const PdfDictionary entries =
        dictionaryOf({{"Type", PdfName("Filespec")},
                      {"F", name},
                      {"UF", name},
                      {"Desc", PdfString("The encrypted document. Open it with Featherlock.")},
                      {"AFRelationship", PdfName("EncryptedPayload")},
                      {"EP", handler},
                      {"EF", dictionaryOf({{"F", payload}, {"UF", payload}})}});
    const PdfReference file = document.GetObjects().CreateObject(entries)->Reference();

    PdfArray names{PdfObject(name)};
    names.push_back(file);
    PdfDictionary& catalog = document.GetCatalog()->GetDictionary();
    catalog.AddKey("AF", PdfArray(PdfObject(file)));
    catalog.AddKey("Collection", dictionaryOf({{"View", PdfName("H")}, {"D", name}}));
    catalog.AddKey("Names", dictionaryOf({{"EmbeddedFiles", dictionaryOf({{"Names", names}})}}));
    catalog.AddKey("Lang", PdfString("en"));
}

PdfReference addInfo(CoverDocument& document, const QString& note) {
    PdfDictionary info = dictionaryOf({{"Title", PdfString("Encrypted with Featherlock")}});
    if (!note.isEmpty())
        info.AddKey(noteKey,
                    PdfVariant(PdfData(hexString("\xFE\xFF" + utf16BigEndian(note)).c_str())));
    return document.GetObjects().CreateObject(info)->Reference();
}

Cover::Part partFrom(const PdfObject& object) {
    Cover::Part part{{object.Reference().ObjectNumber(), 0}, {}, {}};
    object.ToString(part.text, ePdfWriteMode_Compact);
    if (object.HasStream()) {
        const auto& stream = dynamic_cast<const PdfMemStream&>(*object.GetStream());
        part.data.emplace(stream.Get(), static_cast<std::size_t>(stream.GetLength()));
    }
    return part;
}

} // namespace

Cover makeCover(const QString& note) {
    const Paragraph paragraph = note.isEmpty() ? Paragraph() : typesetNote(note);
    try {
        CoverDocument document;
        drawCover(document, paragraph);
        attachPayload(document);
        Cover cover;
        cover.trailerEntries = "/Root " + document.GetCatalog()->Reference().ToString() + "/Info " +
                               addInfo(document, note).ToString();
        for (const PdfObject* object : document.GetObjects()) {
            if (object->Reference().ObjectNumber() != payloadId.number)
                cover.parts.push_back(partFrom(*object));
        }
        return cover;
    } catch (const PdfError& error) {
        throw Error({Code::CoverNotMade, {QLatin1String(error.what())}});
    }
}

} // namespace featherlock::envelope
