#include "pdf_builder.h"
#include "viewer/pages/links.h"
#include "viewer_fixture.h"

#include <QDesktopServices>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>

using namespace featherlock;
using namespace guitest;

/// Stands in for the browser, so that a test starts nothing.
class OpenedUrls : public QObject {
    Q_OBJECT

public:
    OpenedUrls() {
        for (const char* scheme : schemes)
            QDesktopServices::setUrlHandler(scheme, this, "record");
    }
    ~OpenedUrls() override {
        for (const char* scheme : schemes)
            QDesktopServices::unsetUrlHandler(scheme);
    }
    Q_INVOKABLE void record(const QUrl& url) { urls << url.toString(); }

    QStringList urls;

private:
    static constexpr std::array schemes{"http", "https", "mailto", "file"};
};

namespace {

/// Two pages, with a link over the first one's words.
QByteArray linkedBy(const QByteArray& action) {
    PdfBuilder pdf;
    pdf.addPage(PdfBuilder::lines({"A link"}),
                "/Annots[<</Subtype/Link/Rect[50 395 150 420]/A<<" + action + ">>>>]");
    const QByteArray second = pdf.addPage({});
    return pdf.finish("/Dests<</there[" + second + "/XYZ 0 500 null]>>");
}

void clickLink(ViewerFixture& fixture) {
    QTest::mouseClick(fixture.pages()->viewport(), Qt::LeftButton, {}, fixture.pointOn(0, 70, 405));
}

QString openable(const QString& address) {
    return gui::openableUrl({address}).value_or(QUrl("refused")).toString(QUrl::FullyEncoded);
}

} // namespace

TEST_CASE("only http, https and mailto addresses can be opened") {
    CHECK(openable(" HTTPS://example.org/a b ") == "https://example.org/a%20b");
    CHECK(openable("http://ex\u0430mple.org") == "http://xn--exmple-4nf.org");
    CHECK(openable("mailto:a@example.org?Attach=/notes.txt&subject=A%26B") ==
          "mailto:a@example.org?subject=A%26B");
    CHECK(openable("mailto:a@example.org") == "mailto:a@example.org");
    for (const char* address : {"file:///notes.txt", "javascript:print()", "smb://example.org/a",
                                "\\\\example.org\\a", "notes.txt", "http:notes.txt", ""})
        CHECK(openable(address) == "refused");
}

TEST_CASE_METHOD(ViewerFixture, "a link within the document is followed by mouse or keyboard") {
    PageView* view =
        open(save("a.pdf", linkedBy(GENERATE("/S/GoTo/D/there", "/S/Named/N/NextPage"))));
    clickLink(*this);
    CHECK(view->currentPage() == 1);
    trigger("back");
    CHECK(pages()->currentPage() == 0);
    press(Qt::Key_Tab);
    press(Qt::Key_Return);
    CHECK(view->currentPage() == 1);
    press(Qt::Key_Tab);
    CHECK_FALSE(view->hasFocus());
}

TEST_CASE_METHOD(ViewerFixture, "an outside link opens only after its address was shown") {
    const OpenedUrls browser;
    open(save("a.pdf", linkedBy("/S/URI/URI(https://bank.example@example.org/<b>x)")));
    clickLink(*this);
    auto* box = shownDialog<QMessageBox>(&window);
    CHECK(box->textFormat() == Qt::PlainText);
    CHECK(box->text().count("example.org") == 2); // The host, and then the whole address.
    CHECK(box->text().count("bank.example") == 1);
    CHECK(box->text().contains("https://bank.example@example.org/%3Cb%3Ex"));
    click(box->button(QMessageBox::Cancel));

    clickLink(*this);
    box = shownDialog<QMessageBox>(&window);
    CHECK(browser.urls.isEmpty());
    click(child<QPushButton>(box, "agree"));
    REQUIRE(waitUntil([&] { return !browser.urls.isEmpty(); }));
    CHECK(browser.urls == QStringList{"https://bank.example@example.org/%3Cb%3Ex"});
}

TEST_CASE_METHOD(ViewerFixture, "scripts, programs and other files are refused with a reason") {
    const OpenedUrls browser;
    open(save("a.pdf", linkedBy(GENERATE("/S/URI/URI(file:///notes.txt)", "/S/Launch/F(notes.txt)",
                                         "/S/JavaScript/JS(1)", "/S/GoToR/F(b.pdf)/D[1/Fit]"))));
    clickLink(*this);
    expectTone("message", Tone::Plain);
    CHECK_FALSE(window.findChild<QMessageBox*>());
    CHECK(pages()->currentPage() == 0);
    CHECK(browser.urls.isEmpty());
}

#include "links_test.moc"
