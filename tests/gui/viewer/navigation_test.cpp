#include "pdf_builder.h"
#include "viewer/pages/thumbnail_list.h"
#include "viewer_fixture.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QScrollBar>
#include <QSpinBox>
#include <QTest>
#include <QTreeWidget>

#include <poppler-qt6.h>

using namespace featherlock;
using namespace guitest;

namespace {

QRectF areaOf(const gui::PageView* view, int page) {
    return view->pageTransform(page).mapRect(QRectF(0, 0, 1, 1));
}

} // namespace

TEST_CASE_METHOD(ViewerFixture, "pages scroll in one column and can be gone to") {
    PageView* view = open(sample());
    auto* number = visible<QSpinBox>("pageNumber");
    CHECK_FALSE(action("previousPage")->isEnabled());
    press(Qt::Key_Space);
    CHECK(view->verticalScrollBar()->value() == view->verticalScrollBar()->pageStep());
    press(Qt::Key_End);
    CHECK(number->value() == 4);
    CHECK_FALSE(action("nextPage")->isEnabled());

    press(Qt::Key_L, Qt::ControlModifier);
    type("2");
    press(Qt::Key_Return);
    CHECK(view->currentPage() == 1);
    CHECK(areaOf(view, 1).top() == gui::PageLayout::gap);
    CHECK(view->hasFocus());
    trigger("nextPage");
    CHECK(number->value() == 3);
    trigger("back");
    CHECK(number->value() == 4);
    CHECK(view->verticalScrollBar()->value() == view->verticalScrollBar()->maximum());
    trigger("forward");
    CHECK(number->value() == 3);
}

TEST_CASE_METHOD(ViewerFixture, "zoom fits, takes a typed figure, and follows the wheel") {
    PageView* view = open(sample());
    const int gaps = 2 * gui::PageLayout::gap;
    trigger("fitWidth");
    CHECK(areaOf(view, 0).width() == view->viewport()->width() - gaps);
    trigger("fitPage");
    CHECK(areaOf(view, 0).height() == view->viewport()->height() - gaps);

    auto* zoom = visible<QComboBox>("zoom");
    zoom->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type("180");
    press(Qt::Key_Return);
    CHECK(zoom->currentText() == "180%");
    press(Qt::Key_Equal, Qt::ControlModifier);
    CHECK(view->zoom() == 2);
    trigger("zoomOut");
    CHECK(view->zoom() == 1.5);

    const QPointF pointer(300, 200);
    const QPointF under = view->pageTransform(0).inverted().map(pointer);
    QWheelEvent wheel(pointer, pointer, {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(view->viewport(), &wheel);
    CHECK(view->zoom() > 1.9);
    CHECK((view->pageTransform(0).map(under) - pointer).manhattanLength() <= 2);
}

TEST_CASE_METHOD(ViewerFixture, "what is shown is pixel for pixel what Poppler draws") {
    const QString file = sample();
    PageView* view = open(file);
    // The larger zoom is cut into tiles, and the view is put where four of them meet.
    view->setZoom(GENERATE(1.0, 6.0));
    view->horizontalScrollBar()->setValue(1800);
    view->verticalScrollBar()->setValue(view->zoom() > 1 ? 1900 : 0);
    const QImage screen = shown();

    const auto pdf = Poppler::Document::load(file);
    pdf->setRenderHint(Poppler::Document::Antialiasing);
    pdf->setRenderHint(Poppler::Document::TextAntialiasing);
    pdf->setRenderHint(Poppler::Document::ThinLineShape);
    const QRect page = areaOf(view, 0).toRect();
    const QRect seen = page & screen.rect();
    const double dpi = 72 * std::max(page.width() / 595.0, page.height() / 842.0);
    const QImage expected = pdf->page(0)->renderToImage(
        dpi, dpi, seen.x() - page.x(), seen.y() - page.y(), seen.width(), seen.height());
    REQUIRE(inkIn(expected) > 1000);
    CHECK(screen.copy(seen).convertToFormat(expected.format()) == expected);
}

TEST_CASE_METHOD(ViewerFixture, "rotating turns the page and what lies on it") {
    PdfBuilder pdf;
    pdf.addPage("0 400 100 100 re f");
    PageView* view = open(save("corner.pdf", pdf.finish()));
    trigger("fitPage");
    for (const QPointF corner : {QPointF(0.95, 0.05), {0.95, 0.95}, {0.05, 0.95}, {0.05, 0.05}}) {
        press(Qt::Key_R, Qt::ControlModifier);
        const QRectF page = areaOf(view, 0);
        CHECK((page.width() > page.height()) == (view->turns() % 2 == 1));
        const QPointF spot(page.x() + corner.x() * page.width(),
                           page.y() + corner.y() * page.height());
        CHECK(shown().pixelColor(spot.toPoint()) == QColor(Qt::black));
        CHECK(view->pageTransform(0).mapRect(QRectF(0, 0, 0.25, 0.2)).contains(spot));
    }
}

TEST_CASE_METHOD(ViewerFixture, "a late page of another size gets its own shape") {
    PdfBuilder pdf;
    for (int page = 0; page < 30; ++page)
        pdf.addPage({});
    pdf.addPage({}, "/Rotate 90");
    PageView* view = open(save("mixed.pdf", pdf.finish()));
    CHECK(waitUntil([&] { return areaOf(view, 30).width() > areaOf(view, 30).height(); }));
}

TEST_CASE_METHOD(ViewerFixture, "thumbnails and the outline lead to their pages") {
    PageView* view = open(sample());
    auto* thumbnails = visible<gui::ThumbnailList>("thumbnails");
    REQUIRE(waitUntil([&] { return !thumbnails->thumbnail(0).isNull(); }));
    CHECK(inkIn(thumbnails->thumbnail(0)) > 1000);
    QTest::mouseClick(thumbnails->viewport(), Qt::LeftButton, {},
                      thumbnails->visualRect(thumbnails->model()->index(1, 0)).center());
    CHECK(view->currentPage() == 1);
    trigger("lastPage");
    CHECK(thumbnails->currentIndex().row() == 3);

    auto* sidebar = visible<QComboBox>("sidebarPanel");
    REQUIRE(waitUntil([&] { return sidebar->count() == 2; }));
    sidebar->setCurrentIndex(1);
    auto* outline = visible<QTreeWidget>("outline");
    REQUIRE(outline->topLevelItemCount() == 4);
    const QTreeWidgetItem* section = outline->topLevelItem(1)->child(1);
    CHECK(section->text(0) == "The envelope");
    QTest::mouseClick(outline->viewport(), Qt::LeftButton, {},
                      outline->visualItemRect(section).center());
    CHECK(view->currentPage() == 1);
    CHECK(view->position().point.y() > 0.4);

    press(Qt::Key_F9);
    CHECK_FALSE(sidebar->isVisible());
}

TEST_CASE_METHOD(ViewerFixture, "a filled-in form value is drawn") {
    const auto inkWith = [&](const QByteArray& value) {
        PdfBuilder pdf;
        const QByteArray field = pdf.add("<</Type/Annot/Subtype/Widget/FT/Tx/T(name)/F 4"
                                         "/Rect[50 380 350 420]/DA(/F 24 Tf 0 g)/V(" +
                                         value + ")>>");
        pdf.addPage({}, "/Annots[" + field + "]");
        open(save(
            "form" + value + ".pdf",
            pdf.finish("/AcroForm<</NeedAppearances true/Fields[" + field +
                       "]/DR<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>")));
        return inkIn(shown());
    };
    CHECK(inkWith("") == 0);
    CHECK(inkWith("Filled") > 200);
}

TEST_CASE_METHOD(ViewerFixture, "a gap in the cross-reference table hides no content") {
    // Poppler consults the table in the middle of a long string, and rebuilds it on the spot.
    PdfBuilder pdf;
    const QByteArray square = pdf.add("<</Type/Annot/Contents(" + QByteArray(3000, 'x') +
                                      ")/Subtype/Square/Rect[50 350 150 450]/IC[0 0 0]>>");
    pdf.addPage({}, "/Annots[" + square + "]");
    open(save("gap.pdf", pdf.finish().replace("/Size 7", "/Size 9")));
    CHECK(inkIn(shown()) > 10'000);
}
