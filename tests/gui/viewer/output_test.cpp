#include "desk.h"
#include "pdf_builder.h"
#include "viewer/exporter.h"
#include "web/reader.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrinter>
#include <QTabWidget>
#include <QTest>

#include <poppler-qt6.h>

using namespace featherlock;
using namespace guitest;

namespace {

void checkPrivate([[maybe_unused]] const QString& path) {
#ifndef Q_OS_WIN
    CHECK_FALSE(QFileInfo(path).permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
}

} // namespace

TEST_CASE("an attachment's name cannot choose a folder or hide its kind") {
    CHECK(gui::safeFileName("Bericht für 2024.csv") == "Bericht für 2024.csv");
    CHECK(gui::safeFileName("../../.profile") == "profile");
    CHECK(gui::safeFileName("C:\\Users\\a\nb.txt") == "ab.txt");
    CHECK(gui::safeFileName(QString("a") + QChar(0x202e) + "fdp.exe") == "afdp.exe");
    CHECK(gui::safeFileName("..") == "attachment");
}

TEST_CASE_METHOD(Desk, "a decrypted copy is saved on request") {
    Protection protection = quickProtection();
    protection.envelope = true;
    const QString file = encrypted(sample(), protection);
    open(file, "user");
    trigger("saveDecrypted");
    chooseFile(&window, path("copy.pdf"));
    expectText("message", "Saved");
    CHECK(readFile(path("copy.pdf")) == readFile(path("sample.pdf")));
    checkPrivate(path("copy.pdf"));

    trigger("saveDecrypted");
    shownDialog<QFileDialog>(&window)->setOption(QFileDialog::DontConfirmOverwrite);
    const QByteArray before = readFile(file);
    chooseFile(&window, file);
    REQUIRE(waitUntil([&] { return action("saveDecrypted")->isEnabled(); }));
    CHECK(readFile(file) == before);
}

TEST_CASE_METHOD(Desk, "attachments are saved from the sidebar and from the page") {
    PdfBuilder pdf;
    const QByteArray data("1,2\r\n\0\xff", 7);
    pdf.addPage({}, "/Annots[<</Subtype/FileAttachment/Rect[50 390 80 420]/FS " +
                        pdf.addFile("pinned.txt", "pinned") + ">>]");
    const QByteArray names =
        "/Names<</EmbeddedFiles<</Names[(a)" + pdf.addFile("../table.csv", data) + "]>>>>";
    open(encrypted(save("a.pdf", pdf.finish(names))), "user");
    auto* sidebar = visible<QTabWidget>("sidebarTabs");
    REQUIRE(waitUntil([&] { return sidebar->count() == 2; }));
    sidebar->setCurrentIndex(1);
    click(visible<QWidget>("saveAttachment"));
    CHECK(shownDialog<QFileDialog>(&window)->selectedFiles() == QStringList{path("table.csv")});
    chooseFile(&window, path("table.csv"));
    expectText("message", "Saved");
    CHECK(readFile(path("table.csv")) == data);
    checkPrivate(path("table.csv"));

    QTest::mouseClick(pages()->viewport(), Qt::LeftButton, {}, pointOn(0, 60, 410));
    chooseFile(&window, path("pinned.txt"));
    expectText("message", "pinned.txt");
    CHECK(readFile(path("pinned.txt")) == "pinned");
}

#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS) // Their print dialogs are not Qt's to drive.
TEST_CASE_METHOD(Desk, "the chosen pages are printed") {
    PdfBuilder pdf;
    pdf.addPage({});
    pdf.addPage("100 100 144 144 re f");
    pdf.addPage({});
    open(encrypted(save("a.pdf", pdf.finish())), "user");
    press(Qt::Key_P, Qt::ControlModifier);
    auto* dialog = shownDialog<QPrintDialog>(&window);
    dialog->printer()->setOutputFileName(path("printed.pdf"));
    dialog->printer()->setPrintRange(QPrinter::PageRange);
    dialog->printer()->setFromTo(2, 3);
    dialog->done(QDialog::Accepted);
    expectText("message", "Printed");

    const auto printed = Poppler::Document::load(path("printed.pdf"));
    REQUIRE(printed);
    REQUIRE(printed->numPages() == 2);
    CHECK(std::abs(inkIn(printed->page(0)->renderToImage()) - 144 * 144) < 600);
    CHECK(inkIn(printed->page(1)->renderToImage()) == 0);
}
#endif

TEST_CASE_METHOD(Desk, "the browser reader is saved from the menu if the build has it") {
    REQUIRE(action("saveReader")->isEnabled() == web::readerIncluded());
    if (!web::readerIncluded())
        return;
    trigger("saveReader");
    chooseFile(&window, path("reader.html"));
    CHECK(shownDialog<QMessageBox>(&window)->text().contains("Saved"));
    CHECK(readFile(path("reader.html")).contains("Content-Security-Policy"));
}
