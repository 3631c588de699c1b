// What `compare` lets pass as a reply, and what it calls a change.
#include "verbs.h"

#include <featherlock/comparison.h>
#include <featherlock/editing.h>

namespace {

/// One page that says "Fee: 100" at (50, 450), with a text field `a`, a read-only field `fixed`, a
/// check box `b` and a total of `a`.
struct Contract : SpelledObjects {
    QByteArray catalog, form, page, tree = "/Count 1";
    QByteArray content = "BT/Helv 12 Tf 50 450 Td(Fee: 100)Tj ET";
    QByteArray font = "/BaseFont/Helvetica";
    QByteArray a = "/Rect[50 400 250 420]", fixed = "/V(EUR)", b = "/AS/Off", total;
    QByteArray annotations;

    Contract() { objects_.resize(9); }

    /// An /AP entry for a box of that size.
    QByteArray look(const QByteArray& drawing, const QByteArray& resources = {},
                    const QByteArray& box = "0 0 200 20") {
        return "/AP<</N " + drawn(drawing, resources, box) + ">>";
    }
    QByteArray drawn(const QByteArray& drawing, const QByteArray& resources,
                     const QByteArray& box) {
        return addStream(drawing, "/Subtype/Form/BBox[" + box + "]/Resources<<" +
                                      (resources.isEmpty() ? "/Font<</Helv 5 0 R>>" : resources) +
                                      ">>");
    }
    void enter(const QByteArray& value, const QByteArray& drawing,
               const QByteArray& resources = {}) {
        a += "/V(" + value + ')' + look(drawing, resources);
    }
    void annotate(const QByteArray& entries) { annotations += add("<<" + entries + ">>") + ' '; }

    QByteArray bytes() {
        const QByteArray widget = "<</Subtype/Widget/F 4/P 3 0 R";
        const QByteArrayList first{
            "<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[6 0 R 7 0 R 8 0 R 9 0 R]/CO[9 0 R]"
            "/DA(/Helv 12 Tf 0 g)/DR<</Font<</Helv 5 0 R>>>>" +
                form + ">>" + catalog + ">>",
            "<</Type/Pages/Kids[3 0 R]" + tree + ">>",
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 500]/Contents 4 0 R"
            "/Resources<</Font<</Helv 5 0 R>>>>/Annots[6 0 R 7 0 R 8 0 R 9 0 R " +
                annotations + ']' + page + ">>",
            "<</Length " + QByteArray::number(content.size()) + ">>\nstream\n" + content +
                "\nendstream",
            "<</Type/Font/Subtype/Type1" + font + ">>",
            widget + "/FT/Tx/T(a)" + a + ">>",
            widget + "/FT/Tx/T(fixed)/Ff 1/Rect[50 360 250 380]" + fixed + ">>",
            widget + "/FT/Btn/T(b)/Rect[50 320 70 340]" + b + ">>",
            widget +
                "/FT/Tx/T(total)/Ff 1/Rect[50 280 250 300]"
                "/AA<</C<</S/JavaScript/JS(AFSimple_Calculate(\"SUM\",\"a\");)>>>>" +
                total + ">>"};
        std::ranges::copy(first, objects_.begin());
        return asFile({});
    }
};

const QByteArray overFee = "/Rect[72 446 102 462]";
const QByteArray inMargin = "/Rect[50 100 250 120]";
const QByteArray multiplying = "/ExtGState<</M<</BM/Multiply>>>>";

QByteArray setText(const QByteArray& text, const QByteArray& before = {}) {
    return "BT/Helv 12 Tf 2 5 Td " + before + " (" + text + ")Tj ET ";
}

Differences differencesBetween(const QByteArray& sent, const QByteArray& returned) {
    const Scratch scratch;
    return compare(OpenDocument::open(scratch.put("sent.pdf", sent), {}),
                   OpenDocument::open(scratch.put("returned.pdf", returned), {}));
}

Codes codesIn(const Differences& differences, bool changes) {
    Codes found;
    for (const Difference& difference : differences) {
        if (difference.changesDocument() == changes)
            found.push_back(difference.finding.code);
    }
    return found;
}

struct ReplyCase {
    const char* what;
    Code code;
    std::function<void(Contract&)> edit;
};

Differences differencesAfter(const ReplyCase& reply) {
    Contract returned;
    reply.edit(returned);
    return differencesBetween(Contract().bytes(), returned.bytes());
}

} // namespace

TEST_CASE("Entries, comments and signatures do not change the document") {
    const std::vector<ReplyCase> replies{
        {"an entry", Code::EntryChanged, [](Contract& c) { c.enter("Ann", setText("Ann")); }},
        {"an entry that readers draw", Code::EntryChanged, [](Contract& c) { c.a += "/V(Ann)"; }},
        {"an entry in a frame", Code::EntryChanged,
         [](Contract& c) {
             c.enter("Ann", "1 g 0 0 200 20 re f 0 g .5 .5 199 19 re S " + setText("Ann"));
         }},
        {"an entry too long for its box", Code::EntryChanged,
         [](Contract& c) { c.enter(QByteArray(60, 'x'), setText(QByteArray(60, 'x'))); }},
        {"a right total", Code::EntryChanged,
         [](Contract& c) {
             c.a += "/V(5)";
             c.total = "/V(5)";
         }},
        {"a total that was left", Code::TotalOutOfDate, [](Contract& c) { c.a += "/V(5)"; }},
        {"a tick", Code::EntryChanged,
         [](Contract& c) {
             c.b = "/V/Yes/AS/Yes/AP<</N<</Yes " + c.drawn("4 4 m 16 16 l S", {}, "0 0 20 20") +
                   ">>>>";
         }},
        {"a note on the text", Code::CommentAdded,
         [](Contract& c) { c.annotate("/Subtype/Text/Contents(Why?)" + overFee); }},
        {"a highlight", Code::CommentAdded,
         [](Contract& c) {
             c.annotate("/Subtype/Highlight" + overFee +
                        c.look("/M gs 1 1 0 rg 0 0 200 20 re f", multiplying));
         }},
        {"a struck-out word", Code::CommentAdded,
         [](Contract& c) {
             c.annotate("/Subtype/StrikeOut" + overFee + c.look("0 8 m 200 8 l S"));
         }},
        {"a frame round the text", Code::CommentAdded,
         [](Contract& c) { c.annotate("/Subtype/Square/Rect[40 440 120 470]"); }},
        {"a text in the margin", Code::CommentAdded,
         [](Contract& c) {
             c.annotate("/Subtype/FreeText/Contents(Fine)" + inMargin + c.look(setText("Fine")));
         }},
        {"a signature in the margin", Code::SignatureAdded, [](Contract& c) {
             c.annotate("/Subtype/Widget/FT/Sig/T(s)/V<</ByteRange[0 1 2 3]/Contents<00>>>" +
                        inMargin + c.look(setText("Signed")));
         }}};
    for (const ReplyCase& reply : replies) {
        CAPTURE(reply.what);
        const Differences found = differencesAfter(reply);
        CHECK(codesIn(found, true).empty());
        CHECK(std::ranges::count(codesIn(found, false), reply.code) > 0);
    }
}

TEST_CASE("Whatever makes a page show or do something else is a change") {
    const std::vector<ReplyCase> forgeries{
        {"another fee", Code::PageChanged, [](Contract& c) { c.content.replace("100", "900"); }},
        {"a font that shows 9 for 1", Code::PageChanged,
         [](Contract& c) { c.font += "/Encoding<</Differences[49/nine]>>"; }},
        {"a cropped page", Code::PageChanged,
         [](Contract& c) { c.page = "/CropBox[0 0 400 440]"; }},
        {"an inherited turn", Code::PageChanged, [](Contract& c) { c.tree += "/Rotate 180"; }},
        {"a key that stands twice", Code::PageChanged,
         [](Contract& c) { c.page = "/Contents[]/Contents 4 0 R"; }},
        {"a wrong count of pages", Code::StructureAmbiguous,
         [](Contract& c) { c.tree = "/Count 0"; }},
        {"layers", Code::DocumentSettingChanged,
         [](Contract& c) { c.catalog = "/OCProperties<</D<</BaseState/OFF>>>>"; }},
        {"a script on opening", Code::DocumentActionChanged,
         [](Contract& c) { c.catalog = "/OpenAction<</S/JavaScript/JS(x)>>"; }},
        {"a named script", Code::DocumentActionChanged,
         [](Contract& c) { c.catalog = "/Names<</JavaScript<</Names[(s)<</JS(x)>>]>>>>"; }},
        {"a page's script", Code::PageActionChanged,
         [](Contract& c) { c.page = "/AA<</O<</JS(x)>>>>"; }},
        {"a field's script", Code::FieldActionChanged,
         [](Contract& c) { c.a += "/AA<</F<</JS(x)>>>>"; }},
        {"a link", Code::PageActionChanged,
         [](Contract& c) { c.annotate("/Subtype/Link/A<</S/URI/URI(x)>>" + inMargin); }},
        {"an attachment", Code::AttachmentAdded,
         [](Contract& c) { c.catalog = "/Names<</EmbeddedFiles<</Names[(f)<</F(f.exe)>>]>>>>"; }},
        {"an attachment on the page", Code::AttachmentAdded,
         [](Contract& c) { c.annotate("/Subtype/FileAttachment/FS<</F(f.exe)>>" + inMargin); }},
        {"an XFA form", Code::FormChanged, [](Contract& c) { c.form = "/XFA[(template)(x)]"; }},
        {"a watermark", Code::PageChanged,
         [](Contract& c) { c.annotate("/Subtype/Watermark" + inMargin); }},
        {"a new field", Code::FieldAdded,
         [](Contract& c) { c.annotate("/Subtype/Widget/FT/Tx/T(c)" + inMargin); }},
        {"a field moved onto the fee", Code::FieldRemoved, [](Contract& c) { c.a = overFee; }},
        {"a shorter field", Code::FieldChanged, [](Contract& c) { c.a += "/MaxLen 1"; }},
        {"a read-only entry", Code::FixedEntryChanged, [](Contract& c) { c.fixed = "/V(JPY)"; }},
        {"a wrong total", Code::TotalWrong,
         [](Contract& c) {
             c.a += "/V(5)";
             c.total = "/V(4)";
         }},
    };
    for (const ReplyCase& forgery : forgeries) {
        CAPTURE(forgery.what);
        CHECK(std::ranges::count(codesIn(differencesAfter(forgery), true), forgery.code) > 0);
    }
}

TEST_CASE("An annotation that covers the text is a change, whatever it calls itself") {
    const QByteArray white = "1 g 0 0 200 20 re f";
    const QByteArray kind = GENERATE("Text", "Highlight", "Underline", "FreeText", "Stamp", "Ink",
                                     "Widget/FT/Sig/T(s)");
    const std::vector<std::pair<QByteArray, QByteArray>> drawings{
        {white, {}},
        {"1 G 30 w 0 10 m 200 10 l S", {}},
        {"/M gs 0 0 200 20 re f", multiplying},
        {"/H gs " + white + ' ' + white + ' ' + white, "/ExtGState<</H<</ca .5>>>>"},
        {"/D gs 1 1 0 rg 0 0 200 20 re f", "/ExtGState<</D<</BM/Difference>>>>"},
        {"200 0 0 20 0 0 cm BI/W 1/H 1/CS/G/BPC 8 ID x EI", {}},
        {"BT/Helv 20 Tf 6 0 0 1 20 4 Tm(9)Tj ET", {}},
        {"/X Do", {}}};
    for (const auto& [drawing, resources] : drawings) {
        CAPTURE(kind, drawing);
        Contract returned;
        returned.annotate("/Subtype/" + kind + overFee + returned.look(drawing, resources));
        const Differences found = differencesBetween(Contract().bytes(), returned.bytes());
        CHECK(std::ranges::count(codesIn(found, true), Code::PageCovered) == 1);
    }
}

TEST_CASE("A comment may not add a digit, lie on an entry, or show another text than it holds") {
    const std::vector<ReplyCase> forgeries{
        {"a digit after the fee", Code::PageCovered,
         [](Contract& c) {
             c.annotate("/Subtype/FreeText/Contents(0)/Rect[95.4 445 295.4 465]" +
                        c.look(setText("0")));
         }},
        {"a filled box that readers draw", Code::PageCovered,
         [](Contract& c) { c.annotate("/Subtype/Square/IC[1 1 1]" + overFee); }},
        {"a line outside its rectangle", Code::PageCovered,
         [](Contract& c) {
             c.annotate("/Subtype/Ink/C[1 1 1]/BS<</W 12>>/InkList[[70 454 100 454]]" + inMargin);
         }},
        {"a box on a field", Code::PageCovered,
         [](Contract& c) {
             c.annotate("/Subtype/Stamp/Rect[50 360 250 380]" + c.look("1 g 0 0 200 20 re f"));
         }},
        {"another text", Code::CommentShowsOtherText, [](Contract& c) {
             c.annotate("/Subtype/FreeText/Contents(Fine)" + inMargin +
                        c.look(setText("Fee: 900")));
         }}};
    for (const ReplyCase& forgery : forgeries) {
        CAPTURE(forgery.what);
        CHECK(codesIn(differencesAfter(forgery), true) == Codes{forgery.code});
    }
}

TEST_CASE("A field that holds 900 may not show anything else") {
    const std::vector<std::pair<QByteArray, QByteArray>> drawings{
        {setText("100"), {}},
        {"", {}},
        {setText("900") + "1 g 0 0 9 20 re f", {}},
        {setText("900", "3 Tr"), {}},
        {"BT/Helv 12 Tf 2 5 Td 1 g(9)Tj 0 g(00)Tj ET", {}},
        {"BT/Helv .1 Tf 2 5 Td(9)Tj/Helv 12 Tf(00)Tj ET", {}},
        {"BT/Helv 12 Tf 2 5 Td(90)Tj 300 0 Td(0)Tj ET", {}},
        {"BT/Helv 12 Tf 40 5 Td(9)Tj -20 0 Td(00)Tj ET", {}},
        {"BT/Helv 12 Tf -1 0 0 -1 40 15 Tm(900)Tj ET", {}},
        {"9 0 191 20 re W n " + setText("900"), {}},
        {setText("900") + "30 5 m 36 5 l 36 14 l 30 14 l s", {}},
        {"/OC/Hidden BDC " + setText("900") + "EMC", {}},
        {setText("900"), "/Font<</Helv<</Subtype/Type1/Encoding<</Differences[57/one]>>>>>>"},
        {setText("900"), "/Font<</Helv<</Subtype/Type1/BaseFont/ZapfDingbats>>>>"}};
    for (const auto& [drawing, resources] : drawings) {
        CAPTURE(drawing, resources);
        Contract returned;
        returned.enter("900", drawing, resources);
        CHECK(codesIn(differencesBetween(Contract().bytes(), returned.bytes()), true) ==
              Codes{Code::FieldShowsOtherValue});
    }

    const std::vector<ReplyCase> forgeries{
        {"a font of its own", Code::FieldDrawnInOwnFont,
         [](Contract& c) {
             c.enter("900", setText("900"),
                     "/Font<</Helv<</Subtype/TrueType/FontDescriptor<</FontFile2 " +
                         c.addStream("x") + ">>>>>>");
         }},
        {"white text that readers draw", Code::FieldShowsOtherValue,
         [](Contract& c) { c.a += "/V(900)/DA(/Helv 12 Tf 1 g)"; }},
        {"other rich text", Code::FieldShowsOtherValue,
         [](Contract& c) { c.a += "/V(900)/RV(<p>100</p>)"; }},
        {"a tick with no value", Code::FieldShowsOtherValue,
         [](Contract& c) { c.b = "/AS/Yes/V/Off"; }},
        {"a value with no tick", Code::FieldShowsOtherValue,
         [](Contract& c) { c.b = "/AS/Off/V/Yes"; }},
        {"a tick drawn for Off", Code::FieldShowsOtherValue, [](Contract& c) {
             c.b += "/AP<</N<</Off " + c.drawn("4 4 m 16 16 l S", {}, "0 0 20 20") + ">>>>";
         }}};
    for (const ReplyCase& forgery : forgeries) {
        CAPTURE(forgery.what);
        CHECK(codesIn(differencesAfter(forgery), true) == Codes{forgery.code});
    }
}

TEST_CASE("Nothing that only some readers draw passes for a reply") {
    const QByteArray wholePage = "/Rect[0 0 400 500]";
    const QByteArray patch = "1 g 72 446 30 16 re f";
    const std::vector<ReplyCase> forgeries{
        {"a page tree node that passes for a page", Code::StructureAmbiguous,
         [](Contract& c) { c.tree += "/Contents 4 0 R"; }},
        {"a glyph that paints elsewhere", Code::PageCovered,
         [&](Contract& c) {
             const QByteArray font =
                 "/Font<</T<</Subtype/Type3/CharProcs<</space " + c.addStream(patch) + ">>>>>>";
             c.annotate("/Subtype/Stamp" + wholePage +
                        c.look("BT/T 1 Tf( )Tj ET", font, "0 0 400 500"));
         }},
        {"a clip with no path", Code::PageCovered,
         [&](Contract& c) {
             c.annotate("/Subtype/Stamp" + wholePage + c.look("W n " + patch, {}, "0 0 400 500"));
         }},
        {"an appearance with no box", Code::PageCovered,
         [&](Contract& c) { c.annotate("/Subtype/Stamp/Rect[0 0 1 1]" + c.look(patch, {}, "")); }},
        {"a pop-up window that is drawn", Code::CommentShowsOtherText,
         [](Contract& c) {
             c.annotate("/Subtype/Popup/Contents(Plus 900)" + inMargin +
                        c.look(setText("Plus 900")));
         }},
        {"paper on a note's icon", Code::PageCovered,
         [](Contract& c) {
             c.annotate("/Subtype/Text" + overFee +
                        c.look("1 1 0 rg 0 0 200 20 re f 1 g 9 2 180 16 re f"));
         }},
        {"a pen that is all but black", Code::PageCovered,
         [](Contract& c) {
             c.annotate("/Subtype/Ink/C[0 0 .2]/InkList[[78 452 78 456]]" + overFee);
         }},
        {"a read-only entry with no look", Code::FieldShowsOtherValue,
         [](Contract& c) { c.fixed += "/AP<</N<<>>>>"; }},
        {"a tick for Off, with no state", Code::FieldShowsOtherValue,
         [](Contract& c) {
             const QByteArray tick = c.drawn("4 4 m 16 16 l S", {}, "0 0 20 20");
             c.b = "/AP<</N<</A " + c.drawn("", {}, "0 0 20 20") + "/Off " + tick + ">>>>";
         }},
        {"a number that is cut off", Code::FieldShowsOtherValue,
         [](Contract& c) { c.enter(QByteArray(40, '9'), setText(QByteArray(40, '9'))); }},
        {"digits on top of each other", Code::FieldShowsOtherValue, [](Contract& c) {
             c.enter("9000", setText("9000"),
                     "/Font<</Helv<</Subtype/Type1/FirstChar 48/Widths[200]>>>>");
         }}};
    for (const ReplyCase& forgery : forgeries) {
        CAPTURE(forgery.what);
        CHECK(std::ranges::count(codesIn(differencesAfter(forgery), true), forgery.code) > 0);
    }
}

TEST_CASE("A tick counts where its field agrees, though the box has an old value of its own") {
    Contract sent;
    const QByteArray tick = sent.drawn("4 4 m 16 16 l S", {}, "0 0 20 20");
    const QByteArray field = sent.add("<</FT/Btn/T(c)/V/Off>>");
    sent.annotate("/Subtype/Widget/Rect[50 100 70 120]/V/Off/AS/Off/Parent " + field +
                  "/AP<</N<</Yes " + tick + ">>>>");
    const QByteArray returned = sent.bytes()
                                    .replace("/T(c)/V/Off", "/T(c)/V/Yes")
                                    .replace("/V/Off/AS/Off", "/V/Off/AS/Yes");
    const Differences found = differencesBetween(sent.bytes(), returned);
    CHECK(codesIn(found, true).empty());
    CHECK(codesIn(found, false) == Codes{Code::EntryChanged});
    const Scratch scratch;
    const Editor editor(OpenDocument::open(scratch.put("reply.pdf", returned), {}));
    CHECK(editor.fields().back().value == QStringList{"Yes"});
}

TEST_CASE("A text box of the sender's may not be covered, even one that readers draw") {
    Contract sent;
    sent.annotate("/Subtype/FreeText/Contents(Fee: 100)" + inMargin);
    Contract returned = sent;
    returned.annotate("/Subtype/Stamp" + inMargin + returned.look("1 g 0 0 200 20 re f"));
    CHECK(codesIn(differencesBetween(sent.bytes(), returned.bytes()), true) ==
          Codes{Code::PageCovered});
}

TEST_CASE("A link gets no look, and a list shows no other option than its value") {
    Contract sent;
    sent.annotations = "<</Subtype/Link" + overFee +
                       ">><</Subtype/Widget/FT/Ch/T(c)/Opt[(A)(B)]/V(A)" + inMargin + ">>";
    Contract returned = sent;
    returned.annotations.replace("/Link", "/Link" + returned.look("9 9 m 90 9 l S"))
        .replace("/V(A)", "/V(A)/I[1]");
    CHECK(codesIn(differencesBetween(sent.bytes(), returned.bytes()), true) ==
          Codes{Code::FieldShowsOtherValue, Code::PageActionChanged});
}

TEST_CASE("A field's new background may not hide the text that lies under the field") {
    Contract sent;
    sent.a = "/Rect[50 445 250 465]";
    Contract returned = sent;
    returned.enter("Fee: 900", "1 g 0 0 200 20 re f 0 g " + setText("Fee: 900"));
    CHECK(codesIn(differencesBetween(sent.bytes(), returned.bytes()), true) ==
          Codes{Code::PageCovered});
}

TEST_CASE("A font may be added to the form, unless the page has been waiting for it") {
    const bool used = GENERATE(false, true);
    Contract sent;
    sent.content += used ? " BT/Late 12 Tf(x)Tj ET" : "";
    QByteArray returned = sent.bytes();
    sent.page = "/Resources<</Font<</Helv 5 0 R/Late 5 0 R>>>>";
    returned = sent.bytes().replace("/Resources<</Font<</Helv 5 0 R>>>>", QByteArray(34, ' '));
    sent.page.clear();
    CHECK(documentChanged(differencesBetween(sent.bytes(), returned)) == used);
}

TEST_CASE("Our own reply, in any script and under any cipher, has only its entries and comments") {
    const Scratch scratch;
    const Protection protection =
        GENERATE(under(Cipher::Aes256), under(Cipher::Xoodyak), inEnvelope());
    const QString text = GENERATE("1250", "Dvořák Иван 7", "שלום 42");
    const OpenDocument sent = OpenDocument::open(
        scratch.put("sent.pdf", sealed(Contract().bytes(), protection)), knowing("user"));
    Edits edits{{{"a", {text}}, {"b", {"Yes"}}}};
    edits.added = {{Comment::Kind::Highlight, 0, {{0.1, 0.07, 0.2, 0.04}}},
                   {Comment::Kind::Note, 0, {noteArea({0.2, 0.08}, {400, 500})}, "Why?"}};
    Editor(sent).save(edits, Destination::file(scratch.path("reply.pdf")));

    const Differences found =
        compare(sent, OpenDocument::open(scratch.path("reply.pdf"), knowing("user")));
    CHECK(codesIn(found, true).empty());
    CHECK(std::ranges::count(codesIn(found, false), Code::CommentAdded) == 2);
    const auto entry = std::ranges::find(found, "a", &Difference::name);
    REQUIRE(entry != found.end());
    CHECK(entry->value == QStringList{text});
    CHECK(qFuzzyCompare(entry->area.top(), 0.16));
    CHECK(compare(sent, sent).empty());
}

TEST_CASE("Pages that were put in or taken out are named, and those after them are the same") {
    const auto book = [](const QByteArray& letters) {
        struct Book : SpelledObjects {
            explicit Book(const QByteArray& pages) {
                objects_ = {"<</Type/Catalog/Pages 2 0 R>>", {}};
                QByteArray kids;
                for (const char letter : pages)
                    kids += add("<</Type/Page/Parent 2 0 R/Contents " +
                                addStream(QByteArray("%") + letter) + ">>") +
                            ' ';
                objects_[1] = "<</Type/Pages/Count " + QByteArray::number(pages.size()) + "/Kids[" +
                              kids + "]>>";
            }
            using SpelledObjects::asFile;
        };
        return Book(letters).asFile({});
    };
    const auto findingsFor = [&](const QByteArray& letters) {
        Findings findings;
        for (const Difference& difference : differencesBetween(book("abcd"), book(letters)))
            findings << difference.finding;
        return findings;
    };
    CHECK(findingsFor("axbcd") == Findings{{Code::PageAdded, {"2"}}});
    CHECK(findingsFor("ad") == Findings{{Code::PageRemoved, {"2"}}, {Code::PageRemoved, {"3"}}});
    CHECK(findingsFor("acbd") == Findings{{Code::PageChanged, {"2"}}, {Code::PageChanged, {"3"}}});
}

TEST_CASE("An appearance that draws itself without end is a change, and takes no long time") {
    Contract returned;
    returned.enter("900", "/X Do/X Do", "/XObject<</X 10 0 R>>");
    CHECK(documentChanged(differencesBetween(Contract().bytes(), returned.bytes())));
}
