// A result with some of a document's pages draws them as they were, and has nothing of the others.
#include "by_qpdf.h"
#include "linked_pages.h"
#include "support/form.h"
#include "verbs.h"

#include <featherlock/editing.h>
#include <featherlock/page_ranges.h>

#include <QRegularExpression>

#include <future>
#include <random>

namespace {

using PageList = std::vector<int>;

/// Every object, whether or not anything refers to it, with its data decoded.
QString objectsByQpdf(const QByteArray& plain) {
    const Scratch folder;
    return outputOf("qpdf", {"--qdf", "--preserve-unreferenced", "--object-streams=disable",
                             "--normalize-content=n", "--decode-level=all",
                             folder.put("a.pdf", plain), "-"});
}

/// What follows `SECRET` and this number, sorted, each once.
QString secretsOf(const QString& objects, int owner) {
    QStringList words;
    for (auto found =
             QRegularExpression(QString("SECRET%1([a-z]*)").arg(owner)).globalMatch(objects);
         found.hasNext();)
        words << found.next().captured(1);
    words.removeDuplicates();
    words.sort();
    return words.join(u' ');
}

/// By MuPDF, and by Poppler.
QByteArray drawingOf(const QByteArray& plain, int page) {
    const Scratch folder;
    const QString path = folder.put("a.pdf", plain);
    const QString number = QString::number(page + 1);
    outputOf("mutool", {"draw", "-q", "-o", folder.path("a.ppm"), path, number});
    outputOf("pdftoppm", {"-r", "72", "-f", number, "-singlefile", path, folder.path("b")});
    return readFile(folder.path("a.ppm")) + readFile(folder.path("b.ppm"));
}

QByteArray partOf(const Source& source, const PageList& pages, const Consent& consent = {},
                  const Protection& protection = inEnvelope()) {
    return opened(
        run(source, Encrypt{protection, {}, pages}, Destination::memory(), consent).bytes);
}

Code whyNoPart(const Source& source, const PageList& pages,
               const Protection& protection = inEnvelope()) {
    return refusal([&] { partOf(source, pages, {}, protection); }).findings().front().code;
}

QByteArray payslipsFile() {
    return readFile(sourceFile("tests/faults/payslips.pdf"));
}

/// Two pages that share the forms /One and /Two. The first has this content.
QByteArray sharingForms(const QByteArray& content, const QByteArray& entries = {}) {
    NamedObjects file;
    file.setStream("one", "%SECRET1form\n0 0 9 9 re f", "/Subtype/Form/BBox[0 0 9 9]");
    file.setStream("two", "%SECRET2form\n0 0 9 9 re f", "/Subtype/Form/BBox[0 0 9 9]");
    file.setStream("first", content, entries);
    file.setStream("second", "/Two Do");
    file.setPages({"/Contents @first;", "/Contents @second;"}, {},
                  "/Resources<</XObject<</One @one;/Two @two;>>>>");
    return file.bytes();
}

} // namespace

TEST_CASE("Page ranges are read as people type them") {
    for (const char* text : {"2-3,7", " 2 - 3 , 7 ", "2\u20133; 7", "7,3,2,2-3,", "2-3,7-",
                             "\uFF12\uFF0D\uFF13\u3001\uFF17", "02\u00A0\u2212\u00A03,7-7"})
        CHECK(parsePageRanges(text, 7) == PageList{1, 2, 6});
    for (const char* text :
         {"", " , ", "0", "3-2", "-3", "1 2", "1.5", "1-2-3", "two", "3-Feb", "99999999999"}) {
        CAPTURE(text);
        CHECK(refusal([&] { checkPageRanges(text); }).findings().has(Code::PageRangeInvalid));
    }
    for (const char* text : {"8", "8-", "1-8"})
        CHECK(argumentsOf(refusal([&] { parsePageRanges(text, 7); }).findings(),
                          Code::NoSuchPageNumber) == QStringList{"8", "7"});
    CHECK(formatPageRanges({6, 1, 2, 2, 9, 10, 11}) == "2-3,7,10-12");
}

TEST_CASE("Some pages keep all that is theirs, and nothing of the others", "[readers]") {
    const QByteArray whole = linkedPages();
    const PageList pages = GENERATE(PageList{0}, PageList{1}, PageList{0, 2});
    const QByteArray part = partOf({whole}, pages);
    const QString objects = objectsByQpdf(part);
    CHECK(secretsOf(objects, 0) == "");
    for (int page = 0; page < 3; ++page) {
        CAPTURE(pages, page);
        const auto place = std::ranges::find(pages, page);
        if (place == pages.end()) {
            CHECK(secretsOf(objects, page + 1) == "");
            continue;
        }
        CHECK(secretsOf(objects, page + 1) ==
              "appearance attachment bookmark filename form glyph heading hidden image inherited "
              "ink inner layer mask merged name note option pattern role shading state tag text "
              "value");
        CHECK(bool(drawingOf(part, int(place - pages.begin())) == drawingOf(whole, page)));
    }
    // Only page 3 links to a page that is there.
    CHECK(objects.count("/S /GoTo") == (pages.size() == 2 ? 1 : 0));
    CHECK(objects.contains("/V (SECRET2merged)") == (pages.front() == 1));
}

TEST_CASE("Each payslip is cut out under each cipher, from a plain or an encrypted file",
          "[readers]") {
    const CipherInfo info = EACH_CIPHER;
    const Source source{GENERATE(false, true) ? sealed(payslipsFile(), under(info.cipher))
                                              : payslipsFile(),
                        knowing("user")};
    CHECK(pageCount(source) == 4);
    const QByteArray part = partOf(source, {2, 1, 1}, {}, under(info.cipher));
    CHECK(pageCount({part}) == 2);
    const QString objects = objectsByQpdf(part);
    CHECK(objects.contains("SECRET1042"));
    CHECK_FALSE(objects.contains(QRegularExpression("SECRET104[13]")));
}

TEST_CASE("Threads take their pages from one open document") {
    const Scratch folder;
    const OpenDocument document = OpenDocument::open(
        folder.put("all.pdf", sealed(linkedPages(), under(Cipher::Aes256))), knowing("user"));
    std::vector<std::future<QByteArray>> parts;
    parts.reserve(3);
    for (int page = 0; page < 3; ++page)
        parts.push_back(std::async(std::launch::async, [&, page] {
            return partOf({document}, {page}, {}, under(Cipher::Aes128));
        }));
    int page = 0;
    for (std::future<QByteArray>& part : parts)
        CHECK(valuesByQpdf(part.get()) == valuesByQpdf(partOf({linkedPages()}, {page++})));
}

TEST_CASE("A widget's parent that is a widget of another page leaves its entry behind") {
    NamedObjects file;
    for (const QByteArray page : {"1", "2"})
        file.setStream("look" + page, "BT(SECRET" + page + ")Tj ET", "/BBox[0 0 9 9]");
    const QByteArray widget = "<</Subtype/Widget/Rect[0 0 9 9]";
    file.set("first", widget + "/FT/Tx/T(a)/V(SECRET1)/AP<</N @look1;>>/Kids[@second;]>>");
    file.set("second", widget + "/Parent @first;/AP<</N @look2;>>>>");
    file.setPages({"/Annots[@first;]", "/Annots[@second;]"}, "/AcroForm<</Fields[@first;]>>");
    const QByteArray part = partOf({file.bytes()}, {1});
    CHECK(part.contains("SECRET2"));
    CHECK_FALSE(part.contains("SECRET1"));
}

TEST_CASE("A tag that does not say which page it describes goes with none") {
    NamedObjects file;
    file.set("lost", "<</Type/Page>>"); // As a program that merges documents may leave it.
    file.set("own", "<</S/Span/ActualText(SECRET1)/Pg @page1;/K 0>>");
    file.set("other", QByteArray("<</S/Span/ActualText(SECRET2)") +
                          GENERATE("/K 0", "/K<</MCID 0>>", "/Pg @lost;/K 0", "/Pg @lost;") + ">>");
    file.set("empty", "<</S/Span/ActualText(SECRET2)>>");
    const QByteArray tags =
        GENERATE("@own; @other;", "<</S/Document/K[@own; @other;]>>", "@other;", "@empty;");
    CAPTURE(tags);
    file.setPages({"", ""}, "/StructTreeRoot<</K[" + tags + "]>>");
    const QByteArray part = partOf({file.bytes()}, {0});
    CHECK(part.contains("SECRET1") == tags.contains("own"));
    CHECK_FALSE(part.contains("SECRET2"));
}

TEST_CASE("Content is read as readers do, or the page is refused", "[readers]") {
    const QByteArray deflated = qCompress("/One Do").mid(4);
    const auto [content, entries] = GENERATE_COPY(table<QByteArray, QByteArray>({
        {") > } <zz> ] /O#6Ee Do (never closed /Two Do", ""},
        {"BI/W 1/H 1/F/DCT ID \xFF EI \x80(/Two Do\nEI/One Do", ""},
        {"BI/W 1/H 1/F[/A85]ID ( EI /Two Do~>EI /One Do", ""},
        {deflated.chopped(1) + char(deflated.back() ^ 1), "/Filter/FlateDecode"},
        {"\3/One\xFE \1Do\x80", "/Filter/RunLengthDecode"},
        {"800BC9E6E32880886F8080>", "/Filter[/ASCIIHexDecode/LZWDecode]"},
    }));
    CAPTURE(content);
    const QByteArray part = partOf({sharingForms(content, entries)}, {0});
    CHECK(part.contains("SECRET1form"));
    CHECK_FALSE(part.contains("SECRET2form"));
}

TEST_CASE("Pages that cannot be told apart safely are refused") {
    const QByteArray unreadable = sharingForms("/One Do", "/Filter/Unheard");
    CHECK(whyNoPart({unreadable}, {0}) == Code::PageUnreadable);
    CHECK(partOf({unreadable}, {1}).contains("SECRET2form"));
    CHECK(whyNoPart({unreadable}, {2}) == Code::NoSuchPageNumber);
    CHECK(whyNoPart({unreadable}, {-1}) == Code::NoSuchPageNumber);

    NamedObjects twice;
    twice.setPages({""}, {}, "/Kids[@page1;@page1;]");
    CHECK(whyNoPart({twice.bytes()}, {0}) == Code::PageOrderUnclear);

    const QByteArray damaged = sharingForms("/One Do").replace("startxref\n", "startxref\n1");
    CHECK(whyNoPart({damaged}, {0}) == Code::PagesNeedRepair);
    CHECK_FALSE(partOf({damaged}, {0}, {}, under(Cipher::Aes128)).contains("SECRET2form"));
}

TEST_CASE("References that lead anywhere give a sound result, or a refusal") {
    const Scratch folder;
    const QByteArray whole = linkedPages();
    std::vector<qsizetype> places;
    for (auto found = QRegularExpression(R"( \d\d 0 R)").globalMatch(QString::fromLatin1(whole));
         found.hasNext();)
        places.push_back(found.next().capturedStart() + 1);
    // A page may now draw another's form outside its box.
    const Consent hidden{Code::PagesShareSheet};
    std::mt19937 random(25);
    int saved = 0;
    for (int round = 0; round < 40; ++round) {
        QByteArray tangled = whole;
        for (int change = 0; change < 25; ++change) {
            const qsizetype place = places[random() % places.size()];
            tangled.replace(place, 2,
                            QByteArray::number(uint(1 + random() % 90)).rightJustified(2));
        }
        const Editor editor(OpenDocument::open(folder.put("a.pdf", tangled), {}));
        const PageList pages{round % 3};
        QByteArray result;
        const std::optional<Error> error = errorFrom([&] {
            result = (round % 2 == 0 ? editor.savePages({}, pages, Destination::memory(), hidden)
                                     : editor.removePages({}, pages, Destination::memory(), hidden))
                         .bytes;
        });
        CAPTURE(round);
        if (error) {
            CHECK(codesOf(error->findings()) == Codes{Code::PagesOfDamagedFile});
        } else {
            CHECK(isWellFormed(result));
            ++saved;
        }
    }
    CHECK(saved > 10);
}

TEST_CASE("Taking pages stops at restrictions, signatures and alterations") {
    const Source locked{sealed(payslipsFile(), restricted(Cipher::Ascon)), knowing("user")};
    CHECK(whyNoPart(locked, {0}) == Code::Restricted);
    CHECK(pageCount({partOf({locked.document, knowing("owner")}, {0})}) == 1);
    CHECK(whyNoPart({sealed(payslipsFile(), under(Cipher::Aes256)) + "% added\n", knowing("user")},
                    {0}) == Code::MacOutgrown);

    const QByteArray withSignature = readFile(sourceFile("tests/cases/signed.pdf"));
    CHECK(whyNoPart({withSignature}, {0}) == Code::SignatureBreaks);
    CHECK_FALSE(inspectBytes(partOf({withSignature}, {0}, {Code::SignatureBreaks})).hasSignature);
}

TEST_CASE("Some pages are signed as they are encrypted") {
    const Identity signer = Identity::load(sourceFile("tests/stored/signing/p256.pem"), {});
    const Encrypt wanted{
        under(GENERATE(Cipher::Ascon, Cipher::Aes256)), Sign{signer, InvisibleSignature()}, {3}};
    const Source result{run({payslipsFile()}, wanted, Destination::memory()).bytes,
                        knowing("user")};
    CHECK(run(result, Verify{{signer.signingCertificate()}}).signatures.size() == 1);
    CHECK(pageCount(result) == 1);
}

TEST_CASE("Some pages never take the place of their document") {
    const Scratch folder;
    const QString path = folder.put("all.pdf", payslipsFile());
    const Editor editor(OpenDocument::open(path, {}));
    for (const Destination& destination :
         {Destination::inPlace(), Destination::file(path, true), movingTo(folder.path("a.pdf"))}) {
        const Error error = refusal([&] {
            run({path}, Encrypt{inEnvelope(), {}, {0}}, destination);
        });
        CHECK(error.findings().has(destination.path == path ? Code::OutputIsTheInput
                                                            : Code::PagesKeepOriginal));
        CHECK(refusal([&] { editor.savePages({}, {0}, destination); })
                  .findings()
                  .has(Code::PagesKeepOriginal));
    }
    CHECK(folder.listing() == "all.pdf");
    CHECK(readFile(path) == payslipsFile());
}

TEST_CASE("A removed page is gone, and all else stays", "[readers]") {
    const Scratch folder;
    const QByteArray whole = linkedPages();
    const QString path = folder.put("all.pdf", whole);
    const Editor editor(OpenDocument::open(path, {}));
    const auto remove = [&](const PageList& pages, const Consent& consent) {
        editor.removePages({}, pages, Destination::inPlace(), consent);
    };
    const Findings asked = refusal([&] { remove({0}, {}); }).hazards();
    CHECK(codesOf(asked) == Codes{Code::PrivateDataLost, Code::XfaLostWithPages});
    CHECK(refusal([&] { remove({0, 1, 2}, {}); }).findings().has(Code::NoPagesLeft));
    CHECK(refusal([&] { remove({3}, {}); }).findings().has(Code::NoSuchPageNumber));

    const int gone = GENERATE(0, 1);
    remove({gone}, Consent::to(asked));
    const QString objects = objectsByQpdf(readFile(path));
    CHECK(secretsOf(objects, gone + 1) == "");
    CHECK(secretsOf(objects, 0) == "attachment field title xmp");
    CHECK(secretsOf(objects, 3) ==
          "appearance attachment bookmark filename form glyph heading hidden image inherited ink "
          "inner label layer mask merged name note option pattern role shading state tag target "
          "text value");
    CHECK(bool(drawingOf(readFile(path), 1) == drawingOf(whole, 2)));
    CHECK(outputOf("mutool", {"show", path, "outline"}).count("bookmark") == 2);
    CHECK(outputOf("pdfinfo", {"-struct-text", path}).count("text\"") == 2);
}

TEST_CASE("Pages are saved and removed with the edits, under the same protection", "[readers]") {
    const Scratch folder;
    const CipherInfo info = EACH_CIPHER;
    const QString path =
        folder.put("form.pdf", sealed(SampleForm().bytes(), restricted(info.cipher)));
    const Editor editor(OpenDocument::open(path, knowing("user")));
    const Edits edits{{{"name", {"SECRET2entry"}}, {"remarks", {"SECRET1entry"}}}};
    const QByteArray saved = editor.savePages(edits, {1}, Destination::memory()).bytes;
    editor.removePages(edits, {0}, Destination::inPlace());
    for (const QByteArray& result : {saved, readFile(path)}) {
        CHECK(inspectBytes(result).cipherName == info.name);
        CHECK(refusal([&] { opened(result); }).findings().has(Code::Restricted));
        const QString objects = objectsByQpdf(opened(result, knowing("owner")));
        CHECK(objects.contains("/V (SECRET2entry)"));
        CHECK(secretsOf(objects, 1) == "");
    }
}

TEST_CASE("An owner can forbid taking pages out") {
    const Scratch folder;
    Protection protection = restricted(Cipher::Ascon);
    protection.denied = Permission::Assemble;
    const QString path = folder.put("all.pdf", sealed(payslipsFile(), protection));
    const Editor editor(OpenDocument::open(path, knowing("user")));
    CHECK_FALSE(editor.whyNotChangePages().isEmpty());
    CHECK(refusal([&] { editor.savePages({}, {0}, Destination::memory()); }).cause() ==
          Cause::NotPermitted);
    CHECK(refusal([&] { editor.removePages({}, {0}, Destination::memory()); }).cause() ==
          Cause::NotPermitted);
    CHECK(Editor(OpenDocument::open(path, knowing("owner"))).whyNotChangePages().isEmpty());
}

TEST_CASE("Pages that show different parts of one sheet are not taken apart unasked") {
    const QByteArray sheet = "BT/F 9 Tf 20 250 Td(Ann 900)Tj 0 -200 Td[(B)(e)5(n)]TJ ET";
    const auto shares = [&](const QByteArray& first, const QByteArray& second,
                            const QByteArray& firstEntries = {},
                            const QByteArray& secondEntries = {}, const PageList& kept = {0}) {
        NamedObjects file;
        file.setStream("sheet", sheet, "/Subtype/Form/BBox[0 0 300 300]");
        file.setStream("curves", "9 250 m 9 260 19 260 19 250 c 9 50 m 9 60 19 60 19 50 c f",
                       "/Subtype/Form/BBox[0 0 300 300]");
        file.setStream(
            "tile", "300 0 0 300 0 0 cm/Scan Do",
            "/PatternType 1/PaintType 1/TilingType 1/BBox[0 0 300 300]/XStep 300/YStep 300");
        file.setStream("top", "/Sheet Do", "/Subtype/Form/BBox[0 150 300 300]");
        file.setStream("low", "/Sheet Do", "/Subtype/Form/BBox[0 0 300 150]");
        for (const char* name : {"scan", "copy"})
            file.setStream(
                name, "ab",
                "/Subtype/Image/Width 1/Height 2/BitsPerComponent 8/ColorSpace/DeviceGray");
        file.setStream("first", first);
        file.setStream("second", second);
        file.setPages(
            {"/Contents @first;" + firstEntries, "/Contents @second;" + secondEntries, ""}, {},
            "/Resources<</XObject<</Sheet @sheet;/Curves @curves;/Top @top;/Low @low;"
            "/Scan @scan;/Copy @copy;>>/Pattern<</Tile @tile;>>>>");
        const std::optional<Error> error = errorFrom([&] { partOf({file.bytes()}, kept); });
        if (error)
            CHECK(error->findings() == Findings{{Code::PagesShareSheet, {"1", "2"}}});
        return error.has_value();
    };
    const QByteArray upper = "/CropBox[0 150 300 300]", lower = "/CropBox[0 0 300 150]";
    const QByteArray note = "/Annots[<</Subtype/Text/Rect[9 9 19 19]/Contents(Ben)>>]";
    CHECK(shares(sheet, sheet + " q Q", upper, lower));
    CHECK(shares("/Top Do", "/Low Do"));
    CHECK(shares("/Top Do", "/Sheet Do"));
    CHECK(shares("/Sheet Do", "1 0 0 1 0 150 cm/Sheet Do", upper, upper));
    CHECK(shares("0 1 -1 0 300 0 cm/Top Do", "/Low Do"));
    CHECK(shares("0 150 300 150 re W n/Curves Do", "0 0 300 150 re W n/Curves Do"));
    CHECK(shares("300 0 0 300 0 0 cm/Scan Do", "300 0 0 300 0 0 cm/Copy Do", upper, lower));
    const QByteArray tiled = "/Pattern cs/Tile scn 0 0 300 300 re f";
    CHECK(shares(tiled, tiled, upper, lower));
    CHECK(shares("", "", upper + note, lower + note));

    CHECK_FALSE(shares("/Top Do", "/Low Do", {}, {}, {0, 1}));
    CHECK_FALSE(shares("/Sheet Do", "/Low Do"));
    CHECK_FALSE(shares("/Top Do", "/Top Do"));
    CHECK_FALSE(shares("q 0 0 1 1 re W n Q/Sheet Do", ".5 0 0 .5 9 9 cm/Sheet Do"));
    CHECK_FALSE(shares("310 0 0 310 -5 -5 cm/Scan Do", "300 0 0 300 0 0 cm/Scan Do"));
}

TEST_CASE("Layers and calculated fields keep their order and groups", "[readers]") {
    NamedObjects file;
    QByteArrayList pages;
    QByteArray layers, groups, fields, names;
    for (int page = 0; page < 60; ++page) {
        const QByteArray n = QByteArray::number(page);
        file.set("layer" + n, "<</Type/OCG/Name(Layer" + n + ")>>");
        file.set("field" + n, "<</Subtype/Widget/FT/Tx/Rect[0 0 9 9]/T(Field" + n + ")>>");
        file.setStream("text" + n, "/OC/L" + n + " BDC EMC");
        pages << "/Contents @text" + n + ";/Annots[@field" + n + ";]";
        layers += "@layer" + n + ';';
        names += "/L" + n + " @layer" + n + ';';
        groups.prepend("[(Group" + n + ")@layer" + n + ";]");
        fields.prepend("@field" + n + ';');
    }
    file.setPages(pages,
                  "/OCProperties<</OCGs[" + layers + "]/D<</Order[[(All)" + groups +
                      "]]>>>>"
                      "/AcroForm<</Fields[" +
                      fields + "]/CO[" + fields + "]>>",
                  "/Resources<</Properties<<" + names + ">>>>");
    QString objects = objectsByQpdf(partOf({file.bytes()}, {3, 7}));
    objects.replace(QRegularExpression(R"(\d+ 0 R)"), "R").remove(QRegularExpression(R"(\s)"));
    CHECK(objects.contains("/Order[[(All)[(Group7)R][(Group3)R]]]"));
    CHECK(objects.contains("/OCGs[RR]"));
    CHECK(objects.contains("/CO[RR]"));
}
