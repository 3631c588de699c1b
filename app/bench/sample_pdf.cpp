#include "samples.h"

#include "text.h"

#include <podofo/podofo.h>

namespace featherlock::bench {
namespace {

using namespace PoDoFo;

constexpr unsigned pictureWidth = 220, pictureHeight = 219;

constexpr int linksOnPage = 5;

void addLinkAction(PdfDictionary& link, int number) {
    PdfDictionary action;
    action.AddKey("S", PdfName("URI"));
    action.AddKey("URI", PdfString("https://example.org/" + std::to_string(number)));
    link.RemoveKey("M"); // The time of day.
    link.AddKey("A", action);
}

#if PODOFO_VERSION_MAJOR == 0

void drawSamplePage(PdfMemDocument& document, int number, const Bytes& pixels, const Bytes& text) {
    PdfImage picture(&document);
    PdfMemoryInputStream data(reinterpret_cast<const char*>(pixels.data()), std::ssize(pixels));
    picture.SetImageColorSpace(ePdfColorSpace_DeviceGray);
    picture.SetImageDataRaw(pictureWidth, pictureHeight, 8, &data);

    PdfPage* page = document.GetPage(number);
    PdfFont* font = document.CreateFont("Helvetica");
    font->SetFontSize(11);
    PdfPainter painter;
    painter.SetPage(page);
    painter.DrawImage(100, 60, &picture, 1.8, 1.8);
    painter.SetFont(font);
    painter.DrawMultiLineText(50, 500, 495, 300, std::string(text.begin(), text.end()));
    painter.FinishPage();

    for (int link = 0; link < linksOnPage; ++link) {
        PdfAnnotation* added =
            page->CreateAnnotation(ePdfAnnotation_Link, PdfRect(50, 20, 150, 20));
        addLinkAction(added->GetObject()->GetDictionary(), linksOnPage * number + link);
    }
}

QByteArray drawnByPodofo(int pages, const Bytes& pixels, const Bytes& text) {
    PdfMemDocument document;
    document.SetPdfVersion(ePdfVersion_1_7);
    document.SetWriteMode(ePdfWriteMode_Compact);
    document.GetInfo()->GetObject()->GetDictionary().RemoveKey("CreationDate");
    document.CreatePages(std::vector(std::size_t(pages), PdfRect(0, 0, 595, 842)));
    for (int page = 0; page < pages; ++page)
        drawSamplePage(document, page, pixels, text);

    PdfOutputDevice counter;
    document.Write(&counter);
    QByteArray bytes(qsizetype(counter.GetLength()), Qt::Uninitialized);
    // PoDoFo ends what it prints with a null, for which a QByteArray has room.
    PdfOutputDevice device(bytes.data(), counter.GetLength() + 1);
    document.Write(&device);
    return bytes;
}

#else

void drawSamplePage(PdfPage& page, const PdfFont& font, const Bytes& pixels, const Bytes& text) {
    PdfImageInfo format;
    format.Width = pictureWidth;
    format.Height = pictureHeight;
    format.BitsPerComponent = 8;
    format.ColorSpace = PdfColorSpaceType::DeviceGray;
    format.Filters = PdfFilterList();
    const std::unique_ptr<PdfImage> picture = page.GetDocument().CreateImage();
    picture->SetDataRaw({reinterpret_cast<const char*>(pixels.data()), pixels.size()}, format);

    PdfPainter painter;
    painter.SetCanvas(page);
    painter.DrawImage(*picture, 100, 60, 1.8, 1.8);
    painter.TextState.SetFont(font, 11);
    painter.DrawTextMultiLine(std::string(text.begin(), text.end()), 50, 500, 495, 300);
    painter.FinishDrawing();

    for (int link = 0; link < linksOnPage; ++link) {
        PdfAnnotation& added =
            page.GetAnnotations().CreateAnnot(PdfAnnotationType::Link, Rect(50, 20, 150, 20));
        addLinkAction(added.GetDictionary(), linksOnPage * int(page.GetIndex()) + link);
    }
}

QByteArray drawnByPodofo(int pages, const Bytes& pixels, const Bytes& text) {
    PdfMemDocument document;
    document.GetMetadata().SetPdfVersion(PdfVersion::V1_7);
    document.GetTrailer().GetDictionary().MustFindKey("Info").GetDictionary().RemoveKey(
        "CreationDate");
    PdfFontCreateParams named;
    named.Encoding = PdfEncoding(PdfEncodingMapFactory::GetWinAnsiEncodingInstancePtr());
    named.Flags = PdfFontCreateFlags::DontEmbed;
    const PdfFont& font =
        document.GetFonts().GetStandard14Font(PdfStandard14FontType::Helvetica, named);
    document.GetPages().CreatePagesAt(0, unsigned(pages), Rect(0, 0, 595, 842));
    for (PdfPage* page : document.GetPages())
        drawSamplePage(*page, font, pixels, text);

    std::string bytes;
    StringStreamDevice device(bytes);
    using ::operator|; // Featherlock's own would hide it.
    document.Save(device, PdfSaveOptions::NoFlateCompress | PdfSaveOptions::NoMetadataUpdate);
    return QByteArray::fromStdString(bytes);
}

#endif

} // namespace

QByteArray samplePdf(int megabytes) {
    const int pages = 20 * megabytes;
    const Bytes pixels = sampleData(DataKind::Video, std::size_t{pictureWidth} * pictureHeight);
    const Bytes text = sampleData(DataKind::Text, 1200);
    try {
        return drawnByPodofo(pages, pixels, text);
    } catch (const PdfError& error) {
        throw Error(Cause::System, BenchText::tr("The sample PDF could not be made (%1).")
                                       .arg(QLatin1String(error.what())));
    }
}

} // namespace featherlock::bench
