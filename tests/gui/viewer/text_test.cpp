#include "pdf_builder.h"
#include "viewer/document_view.h"
#include "viewer_fixture.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QTest>

using namespace featherlock;
using namespace guitest;

namespace {

QString copySelection() {
    QClipboard* clipboard = QGuiApplication::clipboard();
    clipboard->clear();
    ViewerFixture::press(Qt::Key_C, Qt::ControlModifier);
    REQUIRE(waitUntil([&] { return !clipboard->text().isEmpty(); }));
    return clipboard->text();
}

/// What a search finds in lines of text, each match as it stands there.
QStringList matchesIn(const QStringList& lines, const QString& needle,
                      Qt::CaseSensitivity sensitivity = Qt::CaseInsensitive) {
    gui::PageText page;
    for (const QString& line : lines)
        page.addWord(line, {QRectF(0, 0, 1, 1)}, "\n");
    QStringList found;
    for (const auto [begin, end] : page.find(needle, sensitivity))
        found << page.text().mid(begin, end - begin);
    return found;
}

/// Waits until the search bar shows just these numbers: the current match's, and the count.
void expectMatch(ViewerFixture& fixture, const QStringList& numbers) {
    static const QRegularExpression words(R"(\D+)");
    const auto* count = fixture.visible<QLabel>("findCount");
    INFO(numbers.join(u' ').toStdString());
    REQUIRE(waitUntil([&] { return count->text().split(words, Qt::SkipEmptyParts) == numbers; }));
}

} // namespace

TEST_CASE("a search finds words as people type them") {
    CHECK(matchesIn({"Café CAFE"}, "cafe") == QStringList{"Café", "CAFE"});
    CHECK(matchesIn({"Café CAFE"}, "Cafe", Qt::CaseSensitive) == QStringList{"Café"});
    CHECK(matchesIn({"the ﬁle"}, "file") == QStringList{"ﬁle"});
    CHECK(matchesIn({"two", "lines"}, " two  lines ") == QStringList{"two\nlines"});
    CHECK(matchesIn({"encryp-", "tion"}, "encryption") == QStringList{"encryp-\ntion"});
    CHECK(matchesIn({"well-", "known"}, "well-known") == QStringList{"well-\nknown"});
    CHECK(matchesIn({"owner’s"}, "owner's") == QStringList{"owner’s"});
    CHECK(matchesIn({"暗号", "化"}, "暗号化") == QStringList{"暗号\n化"});
    CHECK(matchesIn({"a.c abc"}, "a.c") == QStringList{"a.c"});
    CHECK(matchesIn({"a b"}, " ").isEmpty());
}

TEST_CASE_METHOD(ViewerFixture, "a search counts, highlights and steps through its matches") {
    PdfBuilder pdf;
    pdf.addPage(PdfBuilder::lines({"Needle and hay"}));
    pdf.addPage(PdfBuilder::lines({"only hay"}));
    pdf.addPage(PdfBuilder::lines({"needle", "needle"}));
    PageView* view = open(save("hay.pdf", pdf.finish()));
    // Below the baseline, where these words have no ink.
    const auto colourAt = [&](int page, double y) {
        return shown().pixelColor(pointOn(page, 70, y - 2));
    };
    const QColor paper = colourAt(0, 400);

    press(Qt::Key_F, Qt::ControlModifier);
    type("needle");
    expectMatch(*this, {"1", "3"});
    const QColor current = colourAt(0, 400);
    CHECK(current != paper);
    press(Qt::Key_Return);
    expectMatch(*this, {"2", "3"});
    CHECK(view->currentPage() == 2);
    CHECK(colourAt(2, 400) == current);
    CHECK(colourAt(2, 370) != current);
    CHECK(colourAt(2, 370) != paper);
    press(Qt::Key_Return, Qt::ShiftModifier);
    expectMatch(*this, {"1", "3"});
    trigger("findPrevious");
    expectMatch(*this, {"3", "3"});
    trigger("findNext");
    expectMatch(*this, {"1", "3"});

    click(visible<QCheckBox>("matchCase"));
    expectMatch(*this, {"1", "2"});
    press(Qt::Key_F, Qt::ControlModifier);
    type("thread");
    expectMatch(*this, {});
    press(Qt::Key_F, Qt::ControlModifier);
    type("Needle");
    expectMatch(*this, {"1", "1"});
    press(Qt::Key_Escape);
    CHECK(colourAt(0, 400) == paper);
    CHECK(view->hasFocus());
}

TEST_CASE_METHOD(ViewerFixture, "text is selected with the mouse or all at once, and copied") {
    PdfBuilder pdf;
    pdf.addPage(PdfBuilder::lines({"Alpha beta", "gamma d\xe9lta"}));
    pdf.addPage(PdfBuilder::lines({"Second page"}));
    QWidget* paper = open(save("words.pdf", pdf.finish()))->viewport();
    CHECK_FALSE(action("copy")->isEnabled());
    CHECK(pages()->accessibleDescription().contains("Alpha beta"));

    const auto drag = [&](QPoint from, QPoint to) {
        QTest::mousePress(paper, Qt::LeftButton, {}, from);
        QTest::mouseMove(paper, to);
        QTest::mouseRelease(paper, Qt::LeftButton, {}, to);
    };
    drag(pointOn(0, 107, 405), pointOn(0, 380, 375));
    CHECK(copySelection() == "beta\ngamma délta");
    QTest::mouseDClick(paper, Qt::LeftButton, {}, pointOn(0, 70, 375));
    CHECK(copySelection() == "gamma");

    trigger("fitPage");
    trigger("rotateRight");
    drag(pointOn(0, 380, 405), pointOn(0, 20, 405));
    CHECK(copySelection() == "Alpha beta");

    press(Qt::Key_A, Qt::ControlModifier);
    CHECK(copySelection() == "Alpha beta\ngamma délta\nSecond page\n");
}

TEST_CASE_METHOD(ViewerFixture, "text is found in its place on a cropped and rotated page") {
    PdfBuilder pdf;
    pdf.addPage(PdfBuilder::lines({"Sideways"}), "/CropBox[30 300 300 480]/Rotate 90");
    PageView* view = open(save("cropped.pdf", pdf.finish()));
    trigger("fitPage");
    const QList<QRectF> boxes = pages()->content(0)->text.boxes({0, 8});
    REQUIRE(boxes.size() == 1);
    const QImage screen = shown();
    REQUIRE(inkIn(screen) > 200);
    CHECK(inkIn(screen.copy(view->pageTransform(0).mapRect(boxes[0]).toAlignedRect().adjusted(
              -3, -3, 3, 3))) == inkIn(screen));
}

TEST_CASE_METHOD(ViewerFixture,
                 "a long document's text is extracted once, as far as there is room") {
    constexpr int count = gui::TextSource::maxPagesDirect + 40;
    PdfBuilder pdf;
    for (int page = 0; page < count; ++page)
        pdf.addPage(PdfBuilder::lines({"Page " + QByteArray::number(page) + " of many"}),
                    page % 7 == 0 ? "/Rotate 90" : "");
    open(encrypted(save("long.pdf", pdf.finish())), "user");
    const auto viewed = document().viewed();
    trigger("find");
    type("many");
    expectMatch(*this, {"1", "340"});
    REQUIRE(waitUntil([&] { return viewed->texts().extractions() == count; }));
    trigger("find");
    type("Page 333 ");
    REQUIRE(waitUntil([&] { return pages()->currentPage() == 333; }));
    CHECK(viewed->texts().extractions() == count);

    gui::TextSource small(viewed->file(), 10'000);
    const std::atomic<bool> never = false;
    viewed->useExtractor(gui::ViewedFile::Reuse::Discard, [&](const gui::Extractor& whole) {
        for (int turn = 0; turn < 2 * count; ++turn) {
            const gui::PageText text = small.text(turn % count, whole, never);
            const gui::PageText direct = whole.text(turn % count, never);
            REQUIRE(text.text() == direct.text());
            REQUIRE(text.boxes({0, 4}) == direct.boxes({0, 4}));
        }
    });
    CHECK(small.extractions() > 2 * count - 50);
    CHECK(small.extractions() < 2 * count - 10);
}
