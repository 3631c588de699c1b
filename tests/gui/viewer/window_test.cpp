#include "batch/encrypt_tab.h"
#include "pdf_builder.h"
#include "viewer_fixture.h"
#include "widgets/task_bar.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QFileOpenEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTabWidget>
#include <QTextEdit>
#include <QThread>
#include <QTreeWidget>

using namespace featherlock;
using namespace guitest;

TEST_CASE_METHOD(ViewerFixture, "files open from the menu, by dropping and from the system") {
    auto* tabs = child<QTabWidget>(&window, "tabs");
    const QByteArray bytes = readFile(sample());
    press(Qt::Key_O, Qt::ControlModifier);
    chooseFile(&window, save("a.pdf", bytes));
    pages();
    CHECK(tabs->tabText(tabs->currentIndex()) == "a.pdf");

    dropFiles(&window, {save("b.pdf", bytes), save("c.pdf", bytes)});
    QFileOpenEvent fromFinder(save("d.pdf", bytes));
    QApplication::sendEvent(qApp, &fromFinder);
    CHECK(documents() == 4);
    CHECK(window.windowTitle().startsWith("d.pdf"));
    PageView* other = pages();

    open(path("a.pdf"));
    CHECK(documents() == 4);
    trigger("lastPage");
    CHECK(pages()->currentPage() == 3);
    CHECK(other->currentPage() == 0);

    showActive(&window);
    press(Qt::Key_PageDown, Qt::ControlModifier);
    CHECK(window.windowTitle().startsWith("b.pdf"));
    pages();
    press(Qt::Key_1, Qt::ControlModifier);
    CHECK(tabs->currentWidget() == window.findChild<gui::EncryptTab*>());
    CHECK_FALSE(action("print")->isEnabled());
    press(Qt::Key_PageUp, Qt::ControlModifier);
    pages();
    CHECK(action("print")->isEnabled());

    for (int left = 4; left > 0; --left)
        press(Qt::Key_W, Qt::ControlModifier);
    CHECK_FALSE(action("print")->isEnabled());
    CHECK(part(&window, "recentFiles")->isVisible());
}

TEST_CASE_METHOD(ViewerFixture, "a file that cannot be opened gets a reason, and a second chance") {
    for (const QString& file : {path("missing.pdf"), save("empty.pdf", {}), path({}),
                                save("bare.pdf", "%PDF-1.7\n"), save("words.pdf", "Dear reader")}) {
        window.open({file});
        expectState(State::Failed);
        CHECK(visible<QLabel>("refusedText")->text().section(u'\n', -1).size() > 10);
    }
    CHECK(open(save("words.pdf", readFile(sample())))->isDrawn());
}

TEST_CASE_METHOD(ViewerFixture, "a document's words are never read as markup") {
    PdfBuilder pdf;
    const QByteArray page = pdf.addPage({});
    const QByteArray item = pdf.add("<</Title(<img src=a>)/Dest[" + page + "/Fit]>>");
    const QByteArray outline = pdf.add("<</First " + item + "/Last " + item + "/Count 1>>");
    open(save("R&D.pdf", pdf.finish("/Outlines " + outline, "/Title(<h1>Big</h1>)")));
    CHECK(child<QTabWidget>(&window, "tabs")->tabText(4) == "R&&D.pdf");
    REQUIRE(waitUntil([&] { return tab()->findChild<QTreeWidget*>() != nullptr; }));
    const QTreeWidgetItem* bookmark = child<QTreeWidget>(tab(), "outline")->topLevelItem(0);
    CHECK(bookmark->text(0) == "<img src=a>");
    CHECK(bookmark->toolTip(0).contains("&lt;img src=a&gt;"));

    trigger("properties");
    const QString facts = child<QTextEdit>(shownDialog<QDialog>(&window), "facts")->toPlainText();
    CHECK(facts.contains("<h1>Big</h1>"));
    CHECK(facts.contains("141 × 176 mm"));
    CHECK(facts.contains(said(tab(), "integrity")));
}

TEST_CASE_METHOD(ViewerFixture, "closing during work asks first") {
    open(sample());
    auto stopped = std::make_shared<std::atomic<bool>>(false);
    auto started = std::make_shared<std::atomic<bool>>(false);
    tab()->findChild<gui::TaskBar*>()->run("Working", [=](gui::Task::Progress& progress) {
        for (*started = true; !progress.cancelled;)
            QThread::msleep(5);
        *stopped = true;
        return QString();
    });
    REQUIRE(waitUntil([&] { return started->load(); }));
    window.close();
    click(shownDialog<QMessageBox>(&window)->button(QMessageBox::Cancel));
    CHECK(window.isVisible());
    CHECK_FALSE(*stopped);

    SECTION("the window") {
        window.close();
        click(child<QPushButton>(shownDialog<QMessageBox>(&window), "agree"));
        CHECK(waitUntil([&] { return !window.isVisible(); }));
    }
    SECTION("the document") {
        showActive(&window);
        press(Qt::Key_W, Qt::ControlModifier);
        click(child<QPushButton>(shownDialog<QMessageBox>(&window), "agree"));
        CHECK(waitUntil([&] { return stopped->load(); }));
    }
}

TEST_CASE_METHOD(ViewerFixture,
                 "quitting asks before it loses a generated password that was used") {
    auto* encrypt = window.findChild<gui::EncryptTab*>();
    encrypt->addFiles({sample()});
    pickCipher(encrypt, "aes-256");
    click(part(encrypt, "passwordGenerate"));
    const QString password = child<QLineEdit>(encrypt, "password")->text();
    click(part(encrypt, "start"));
    REQUIRE(waitUntil([&] { return !encrypt->busy(); }));
    open(sample());
    window.close();
    QDialog* asked = question(&window, "discardQuestion");
    CHECK(window.isVisible());
    CHECK(static_cast<QMessageBox*>(asked)->text().contains(password));
    click(part(asked, "agree"));
    CHECK(waitUntil([&] { return !window.isVisible(); }));
}

TEST_CASE_METHOD(ViewerFixture, "the window's size is remembered") {
    window.resize(window.minimumSizeHint().expandedTo({780, 555}));
    window.close();
    CHECK(gui::MainWindow().height() == window.height());
}

TEST_CASE_METHOD(ViewerFixture, "the fullest screen fits 1024 by 600 and its controls have names") {
    Protection protection = quickProtection();
    protection.ownerPassword = Password(u"owner");
    protection.denied = Permission::Print;
    open(encrypted(sourceFile("tests/cases/signed.pdf"), protection), "user");
    trigger("find");
    visible<QLabel>("signature");
    CHECK(window.size() == QSize(1024, 600));
    CHECK(window.minimumSizeHint().height() <= 560);

    int controls = 0;
    for (QWidget* widget : tab()->findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->focusProxy() || !(widget->focusPolicy() & Qt::TabFocus))
            continue;
        INFO(widget->metaObject()->className() << " " << widget->objectName().toStdString());
        CHECK_FALSE(
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty());
        ++controls;
    }
    CHECK(controls > 15);
}
