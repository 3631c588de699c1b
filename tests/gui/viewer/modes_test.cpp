#include "pdf_builder.h"
#include "viewer/pages/thumbnail_list.h"
#include "viewer/pages/viewer_actions.h"
#include "viewer_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QScrollBar>
#include <QSpinBox>
#include <QTest>

using namespace featherlock;
using namespace guitest;

namespace {

QRect pageRect(const gui::PageView* view, int page) {
    return view->pageTransform(page).mapRect(QRectF(0, 0, 1, 1)).toRect();
}

QByteArray numberedPages(int count) {
    PdfBuilder pdf;
    for (int page = 1; page <= count; ++page)
        pdf.addPage(PdfBuilder::lines({"Page " + QByteArray::number(page)}));
    return pdf.finish();
}

QString selectedText(gui::PageView* view) {
    QApplication::clipboard()->clear();
    REQUIRE(view->hasSelection());
    view->copy();
    REQUIRE(waitUntil([] { return !QApplication::clipboard()->text().isEmpty(); }));
    return QApplication::clipboard()->text();
}

} // namespace

TEST_CASE_METHOD(ViewerFixture, "two pages lie side by side, and are turned together") {
    PageView* view = open(save("five.pdf", numberedPages(5)));
    trigger("twoPages");
    const QRect left = pageRect(view, 0);
    const QRect right = pageRect(view, 1);
    CHECK(right == left.translated(left.width() + gui::PageLayout::gap, 0));
    CHECK(left.left() >= 0);
    CHECK(right.right() < view->viewport()->width());
    CHECK(pageRect(view, 2).top() > left.bottom());
    CHECK(pageRect(view, 4).left() == left.left());
    const QImage screen = shown();
    CHECK(inkIn(screen.copy(left & screen.rect())) > 50);
    CHECK(inkIn(screen.copy(right & screen.rect())) > 50);
    REQUIRE(waitUntil([&] { return view->accessibleDescription() == "Page 1\nPage 2\n"; }));

    QTest::mousePress(view->viewport(), Qt::LeftButton, {}, pointOn(1, 380, 405));
    QTest::mouseMove(view->viewport(), pointOn(0, 20, 405));
    QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, pointOn(0, 20, 405));
    CHECK(selectedText(view) == "Page 1\nPage 2");
    auto* number = visible<QSpinBox>("pageNumber");
    CHECK(number->value() == 2);
    CHECK_FALSE(action("previousPage")->isEnabled());

    trigger("nextPage");
    CHECK(number->value() == 3);
    trigger("nextPage");
    CHECK(number->value() == 5);
    CHECK_FALSE(action("nextPage")->isEnabled());
    number->setValue(4);
    CHECK(pageRect(view, 3).top() == gui::PageLayout::gap);
    trigger("twoPages");
    CHECK(number->value() == 4);
    CHECK(pageRect(view, 3).top() == gui::PageLayout::gap);
    CHECK(pageRect(view, 2).bottom() <= 0);
}

TEST_CASE_METHOD(ViewerFixture, "Tab reaches the links of both pages") {
    PdfBuilder pdf;
    const auto linkTo = [](const QByteArray& name) {
        return "/Annots[<</Subtype/Link/Rect[50 390 150 420]/A<</S/Named/N/" + name + ">>>>]";
    };
    pdf.addPage({}, linkTo("FirstPage"));
    pdf.addPage({}, linkTo("LastPage"));
    pdf.addPage({});
    PageView* view = open(save("links.pdf", pdf.finish()));
    trigger("twoPages");
    REQUIRE(waitUntil([&] { return view->content(1) != nullptr; }));
    press(Qt::Key_Tab);
    press(Qt::Key_Tab);
    press(Qt::Key_Return);
    CHECK(view->currentPage() == 2);
}

TEST_CASE_METHOD(ViewerFixture,
                 "night mode darkens the paper, lightens the ink and keeps the hue") {
    PdfBuilder pdf;
    pdf.addPage("50 400 50 50 re f 1 0 0 rg 150 400 50 50 re f");
    open(save("colours.pdf", pdf.finish()));
    const QImage day = shown();
    trigger("nightMode");
    const auto colourAt = [&](double x) { return shown().pixelColor(pointOn(0, x, 425)); };
    CHECK(colourAt(20).lightness() < 50);
    CHECK(colourAt(75).lightness() > 200);
    CHECK(colourAt(175).hue() == 0);
    auto* thumbnails = visible<gui::ThumbnailList>("thumbnails");
    REQUIRE(waitUntil([&] { return !thumbnails->thumbnail(0).isNull(); }));
    CHECK(thumbnails->thumbnail(0).pixelColor(3, 3) == colourAt(20));
    trigger("nightMode");
    CHECK(shown() == day);
}

TEST_CASE_METHOD(ViewerFixture, "the automatic zoom shows every landscape page whole") {
    PdfBuilder pdf;
    pdf.addPage({}, "/MediaBox[0 0 842 720]");
    pdf.addPage({}, "/MediaBox[0 0 595 842]/Rotate 90");
    pdf.addPage({}, "/MediaBox[0 0 4000 1000]");
    pdf.addPage({}, "/MediaBox[0 0 595 842]");
    PageView* view = open(save("slides.pdf", pdf.finish()));
    const QRect room = view->viewport()->rect();
    const int gaps = 2 * gui::PageLayout::gap;
    for (int page = 0; page < 3; ++page) {
        CHECK(view->currentPage() == page);
        const QRect rect = pageRect(view, page);
        CHECK(room.contains(rect));
        CHECK((rect.width() == room.width() - gaps || rect.height() == room.height() - gaps));
        press(Qt::Key_Space);
    }
    CHECK(pageRect(view, 3).height() > room.height());
    CHECK(view->horizontalScrollBar()->maximum() == 0);

    trigger("firstPage");
    trigger("fitWidth");
    CHECK_FALSE(room.contains(pageRect(view, 0)));
    trigger("automaticZoom");
    CHECK(room.contains(pageRect(view, 0)));
    CHECK(visible<QComboBox>("zoom")->currentData() == static_cast<int>(PageView::Fit::Automatic));
}

TEST_CASE_METHOD(ViewerFixture, "the modes hold for other documents and for the next start") {
    PageView* earlier = open(save("earlier.pdf", numberedPages(2)));
    open(save("a.pdf", numberedPages(2)));
    trigger("twoPages");
    trigger("nightMode");
    trigger("fitPage");
    PageView* later = open(save("later.pdf", numberedPages(2)));
    CHECK(later->fit() == PageView::Fit::Page);
    for (const PageView* view : {earlier, later}) {
        CHECK(view->night());
        CHECK(view->currentRow().last == 1);
    }
    const gui::ViewerActions restarted(nullptr);
    CHECK(restarted.twoPages->isChecked());
    CHECK(restarted.nightMode->isChecked());
}

TEST_CASE_METHOD(ViewerFixture, "a third click selects the line") {
    PdfBuilder pdf;
    pdf.addPage(PdfBuilder::lines({"Alpha beta", "gamma delta epsilon", "zeta"}));
    PageView* view = open(save("lines.pdf", pdf.finish()));
    const auto clickThrice = [&](QPoint point, int pause) {
        quint64 time = 0;
        for (const auto type :
             {QEvent::MouseButtonPress, QEvent::MouseButtonDblClick, QEvent::MouseButtonPress}) {
            for (const auto step : {type, QEvent::MouseButtonRelease}) {
                QMouseEvent event(step, point, point, Qt::LeftButton, {}, {});
                event.setTimestamp(time);
                QApplication::sendEvent(view->viewport(), &event);
            }
            time += type == QEvent::MouseButtonDblClick ? pause : 50;
        }
    };
    clickThrice(pointOn(0, 140, 375), 50);
    CHECK(selectedText(view) == "gamma delta epsilon");
    clickThrice(pointOn(0, 55, 405), 50);
    CHECK(selectedText(view) == "Alpha beta");
    clickThrice(pointOn(0, 140, 375), 5000);
    CHECK_FALSE(view->hasSelection());
}
