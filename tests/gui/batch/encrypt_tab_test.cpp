#include "batch_test.h"

#include "batch/change_window.h"

#include <featherlock/paths.h>

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QRadioButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTableView>
#include <QTextDocument>

using namespace guitest;

TEST_CASE_METHOD(Encrypting, "one file and one password take only the keyboard") {
    CHECK(part(&tab, "emptyState")->isVisible());
    CHECK_FALSE(part(&tab, "start")->isEnabled());
    const QString name = "-it's $5 %1 <b>合同";
    const QByteArray original = readFile(plainPdf(name + ".PDF"));
    dropFiles(&tab, {path(name + ".PDF")});
    CHECK_FALSE(part(&tab, "emptyState")->isVisible());

    QTest::keyClicks(QApplication::focusWidget(), "open sesame");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    QTest::keyClicks(QApplication::focusWidget(), "open sesame");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    CHECK(tab.busy());
    waitUntilIdle(tab);

    CHECK(statuses(&tab) == QStringList{"Done"});
    CHECK(toneOf(&tab, "status") == Tone::Good);
    CHECK(opens(name + ".encrypted.pdf", "open sesame"));
    CHECK(readFile(path(name + ".PDF")) == original);
    CHECK(child<QLineEdit>(&tab, "password")->text().isEmpty());

    const QSignalSpy opened(&tab, &EncryptTab::openRequested);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
    REQUIRE(opened.size() == 1);
    CHECK(opened[0][0].toString() == path(name + ".encrypted.pdf"));

    QTextDocument toolTip;
    toolTip.setHtml(tab.findChild<Batch*>()->model()->index(0, 0).data(Qt::ToolTipRole).toString());
    CHECK(toolTip.toPlainText().endsWith(name + ".PDF"));
}

TEST_CASE_METHOD(Encrypting, "one failure does not stop the rest, and is tried again alone") {
    writeFile(path("b.pdf"), "a letter");
    tab.addFiles({plainPdf("a.pdf"), path("b.pdf"), plainPdf("c.pdf"), path("a.pdf")});
    pickCipher(&tab, "aes-256");
    typeTwice(&tab, "password", "pw");
    runBatch(tab);
    CHECK(statuses(&tab) == QStringList{"Done", "Failed", "Done"});
    CHECK(rowAt(&tab, 1).failedWith(Cause::NotPdf));
    CHECK(toneOf(&tab, "status") == Tone::Bad);

    plainPdf("b.pdf");
    runBatch(tab);
    CHECK(toneOf(&tab, "status") == Tone::Good);
    CHECK(opens("b.encrypted.pdf", "pw"));
}

TEST_CASE_METHOD(Encrypting, "a folder gives its PDFs, but not earlier results") {
    for (const char* name : {"in/a.pdf", "in/a.encrypted.pdf", "in/sub/B.PDF", "in/notes.txt"})
        plainPdf(name);
    press(&tab, "addFolder");
    chooseFile(&tab, path("in"));
    REQUIRE(waitUntil([&] { return statuses(&tab).size() == 2; }));
    CHECK(column(&tab, BatchModel::FileColumn) == QStringList{"a.pdf", shownPath("sub/B.PDF")});
    CHECK(said(&tab, "status").contains("a.encrypted.pdf"));

    QDir().mkdir(path("empty"));
    tab.addFiles({path("empty")});
    CHECK(waitUntil([&] { return said(&tab, "status").contains(shownPath(path("empty"))); }));
}

TEST_CASE_METHOD(Encrypting, "rows can be removed") {
    press(&tab, "addFiles");
    chooseFile(&tab, plainPdf("a.pdf"));
    tab.addFiles({plainPdf("b.pdf"), plainPdf("c.pdf")});
    auto* table = child<QTableView>(&tab, "files");
    table->setFocus();
    table->selectRow(1);
    QTest::keyClick(table, Qt::Key_Delete);
    CHECK(column(&tab, BatchModel::FileColumn) == QStringList{"a.pdf", "c.pdf"});
    press(&tab, "clear");
    CHECK(part(&tab, "emptyState")->isVisible());
    CHECK(contents().size() == 3);
}

TEST_CASE_METHOD(Encrypting, "an existing result is replaced only if the user says so") {
    writeFile(path("a.encrypted.pdf"), "earlier");
    tab.addFiles({plainPdf("a.pdf"), plainPdf("b.pdf")});
    pickCipher(&tab, "aes-256");
    typeTwice(&tab, "password", "pw");
    press(&tab, "start");
    QDialog* asked = question(&tab, "replaceQuestion");
    CHECK(contents() == QStringList{"a.encrypted.pdf", "a.pdf", "b.pdf"});

    SECTION("Return keeps both") {
        QTest::keyClick(asked, Qt::Key_Return);
        waitUntilIdle(tab);
        CHECK(readFile(path("a.encrypted.pdf")) == "earlier");
        CHECK(opens("a.encrypted (2).pdf", "pw"));
    }
    SECTION("Escape skips") {
        QTest::keyClick(asked, Qt::Key_Escape);
        waitUntilIdle(tab);
        CHECK(statuses(&tab) == QStringList{"Skipped", "Done"});
        CHECK(readFile(path("a.encrypted.pdf")) == "earlier");
    }
    SECTION("cancelling closes the question") {
        tab.cancel();
        CHECK_FALSE(asked->isVisible());
        waitUntilIdle(tab);
        CHECK(statuses(&tab) == QStringList{"Cancelled", "Cancelled"});
    }
    SECTION("replace") {
        press(asked, "replace");
        waitUntilIdle(tab);
        CHECK(opens("a.encrypted.pdf", "pw"));
    }
}

TEST_CASE_METHOD(Encrypting, "two files never share a result, not even in two runs") {
    QDir().mkdir(path("out"));
    auto* place = child<QComboBox>(&tab, "place");
    QTest::keyClick(place, Qt::Key_Down);
    chooseFile(&tab, path("out"));
    tab.addFiles({plainPdf("may/pay.pdf"), plainPdf("june/pay.pdf")});
    pickCipher(&tab, "aes-256");
    typeTwice(&tab, "password", "pw");
    press(&tab, "removeOriginals");
    for (int run = 0; run < 2; ++run) {
        runBatch(tab);
        CHECK(statuses(&tab) == QStringList{"Done", "Failed"});
        CHECK(contents() == QStringList{"june/pay.pdf", "out/pay.encrypted.pdf"});
    }
    CHECK(rowAt(&tab, 0).outcome.originalRemoved);
}

TEST_CASE_METHOD(Encrypting, "the envelope is a choice, except with AES") {
    tab.addFiles({plainPdf("a.pdf")});
    typeTwice(&tab, "password", "pw");
    CHECK_FALSE(part(&tab, "envelope")->isVisible());
    press(&tab, "moreChoices");
    pickCipher(&tab, "aes-256");
    CHECK_FALSE(part(&tab, "envelope")->isEnabled());
    CHECK(part(&tab, "start")->isEnabled());
    pickCipher(&tab, "xoodyak");
    press(&tab, "envelope");
    CHECK(said(&tab, "whoCanOpen-xoodyak") == whoCanOpenWith(Cipher::Xoodyak, false));
    runBatch(tab);
    CHECK_FALSE(inspect(path("a.encrypted.pdf")).envelope);
    CHECK(inspect(path("a.encrypted.pdf")).cipherName == "xoodyak");
}

TEST_CASE_METHOD(Encrypting, "AES asks before it breaks a signature") {
    tab.addFiles({signedPdf("signed.pdf"), plainPdf("plain.pdf")});
    CHECK(inspectionOf(&tab, 0).hasSignature);
    pickCipher(&tab, "aes-256");
    typeTwice(&tab, "password", "pw");
    press(&tab, "removeOriginals");
    const QByteArray original = readFile(path("signed.pdf"));
    press(&tab, "start");
    QDialog* asked = question(&tab, "signedQuestion");
    CHECK(contents() == QStringList{"plain.encrypted.pdf", "signed.pdf"});
    CHECK(filesListed(asked, Code::SignatureBreaks) == "signed.pdf");

    SECTION("an envelope keeps it") {
        QTest::keyClick(asked, Qt::Key_Return);
        waitUntilIdle(tab);
        CHECK(decrypted(path("signed.encrypted.pdf"), passwordCredentials("pw")) == original);
    }
    SECTION("breaking it keeps the original") {
        press(asked, "consent");
        waitUntilIdle(tab);
        CHECK(inspect(path("signed.encrypted.pdf")).cipherName == "aes-256");
        CHECK(readFile(path("signed.pdf")) == original);
        CHECK(toneOf(&tab, "status") == Tone::Warning);
    }
    SECTION("skip") {
        press(asked, "skip");
        waitUntilIdle(tab);
        CHECK(statuses(&tab) == QStringList{"Skipped", "Done"});
    }
}

TEST_CASE_METHOD(Encrypting, "an encrypted file asks for its current password") {
    tab.addFiles(
        {encryptedPdf("a.pdf", lockedWith("one")), encryptedPdf("b.pdf", lockedWith("two"))});
    pickCipher(&tab, "aes-256");
    typeTwice(&tab, "password", "new");
    const auto unlockWith = [&](const char* password) {
        QDialog* asked = question(&tab, "unlockQuestion");
        const QString problem = said(asked, "problem");
        type(asked, "password", password);
        QTest::keyClick(part(asked, "password"), Qt::Key_Return);
        return problem;
    };

    press(&tab, "start");
    CHECK(unlockWith("wrong").isEmpty());
    CHECK_FALSE(unlockWith("two").isEmpty());
    unlockWith("one");
    waitUntilIdle(tab);
    CHECK(opens("a.encrypted.pdf", "new"));
    CHECK(opens("b.encrypted.pdf", "new"));
}

TEST_CASE_METHOD(Encrypting, "cancelling keeps what is done, and every other original") {
    tab.addFiles({plainPdf("a.pdf"), signedPdf("b.pdf"), signedPdf("c.pdf")});
    pickCipher(&tab, "aes-256");
    typeTwice(&tab, "password", "pw");
    press(&tab, "removeOriginals");
    press(&tab, "start");
    question(&tab, "signedQuestion"); // It holds the run at a known point.
    CHECK(part(&tab, "progress")->isVisible());
    CHECK_FALSE(part(&tab, "clear")->isEnabled());
    child<QPushButton>(&tab, "cancel")->click();
    waitUntilIdle(tab);
    CHECK(statuses(&tab) == QStringList{"Done", "Cancelled", "Cancelled"});
    CHECK(contents() == QStringList{"a.encrypted.pdf", "b.pdf", "c.pdf"});
}

TEST_CASE_METHOD(Encrypting, "cancelling in the middle of a file leaves nothing of its result") {
    // Nearly all of it is a hole, which takes no room on disk.
    constexpr qint64 length = qint64{2} << 30;
    QFile large(path("large.pdf"));
    REQUIRE(large.open(QIODevice::WriteOnly));
    QByteArray xref = "xref\n0 4\n0000000000 65535 f \n";
    large.write("%PDF-1.4\n");
    for (const QByteArray& object :
         {QByteArray("1 0 obj<</Type/Catalog/Pages 2 0 R/Filler 3 0 R>>endobj\n"),
          QByteArray("2 0 obj<</Type/Pages/Kids[]/Count 0>>endobj\n"),
          QByteArray("3 0 obj<</Length %1>>stream\n").replace("%1", QByteArray::number(length))}) {
        xref += QByteArray::number(large.pos()).rightJustified(10, '0') + " 00000 n \n";
        large.write(object);
    }
    REQUIRE(large.seek(large.pos() + length));
    large.write("\nendstream endobj\n");
    large.write(xref + "trailer<</Size 4/Root 1 0 R>>\nstartxref\n" +
                QByteArray::number(large.pos()) + "\n%%EOF\n");
    large.close();

    tab.addFiles({large.fileName()});
    typeTwice(&tab, "password", "pw");
    press(&tab, "removeOriginals");
    press(&tab, "start");
    const BatchRow& row = tab.findChild<Batch*>()->model()->rows().front();
    REQUIRE(waitUntil([&] { return row.percent > 0 || !tab.busy(); }));
    REQUIRE(row.state == BatchRow::State::Working);
    press(&tab, "cancel");
    waitUntilIdle(tab);
    CHECK(statuses(&tab) == QStringList{"Cancelled"});
    CHECK(contents() == QStringList{"large.pdf"});
}

TEST_CASE_METHOD(Encrypting, "the row of a damaged file says so, also in the default envelope") {
    const QByteArray whole = readFile(plainPdf("whole.pdf"));
    writeFile(path("cut.pdf"), whole.first(whole.size() / 2));
    tab.addFiles({path("cut.pdf"), path("whole.pdf")});
    CHECK(inspectionOf(&tab, 0).damaged);
    typeTwice(&tab, "password", "pw");
    runBatch(tab);
    CHECK(statuses(&tab) == QStringList{"Done", "Done"});
    CHECK(BatchModel::notices(rowAt(&tab, 0)).size() == 1);
    CHECK(BatchModel::notices(rowAt(&tab, 1)).isEmpty());
}

TEST_CASE_METHOD(Encrypting, "a file that is added during a run waits for the next") {
    tab.addFiles({plainPdf("a.pdf")});
    pickCipher(&tab, "aes-256");
    typeTwice(&tab, "password", "pw");
    press(&tab, "start");
    tab.addFiles({plainPdf("b.pdf")});
    waitUntilIdle(tab);
    CHECK(statuses(&tab) == QStringList{"Done", "Ready"});
}

TEST_CASE_METHOD(BatchFixture, "a tab that is destroyed during work leaves no partial file") {
    {
        EncryptTab tab;
        showActive(&tab);
        tab.addFiles({plainPdf("a.pdf")});
        REQUIRE(waitUntil([&] { return !details(&tab, 0).isEmpty(); }));
        typeTwice(&tab, "password", "pw");
        press(&tab, "start");
    }
    // The work may have won the race, but then it is whole.
    CHECK((contents() == QStringList{"a.pdf"} || opens("a.encrypted.pdf", "pw")));
}

TEST_CASE_METHOD(Encrypting, "choices are remembered, but not passwords or removal") {
    QDir().mkdir(path("out"));
    QTest::keyClick(part(&tab, "place"), Qt::Key_Down);
    chooseFile(&tab, path("out"));
    pickCipher(&tab, "xoodyak");
    press(&tab, "moreChoices");
    press(&tab, "envelope");
    press(&tab, "removeOriginals");
    typeTwice(&tab, "password", "s3cret");
    tab.addFiles({plainPdf("a.pdf")});
    runBatch(tab);

    const EncryptTab next;
    CHECK(child<QComboBox>(&next, "cipher")->currentData() == "xoodyak");
    CHECK_FALSE(child<QCheckBox>(&next, "envelope")->isChecked());
    CHECK(child<QComboBox>(&next, "place")->currentData() == path("out"));
    CHECK_FALSE(child<QCheckBox>(&next, "removeOriginals")->isChecked());
    QSettings settings;
    settings.sync();
    CHECK_FALSE(readFile(settings.fileName()).contains("s3cret"));
}

TEMPLATE_TEST_CASE("a tab fits a small screen, and Tab reaches each control by name", "",
                   EncryptTab, DecryptTab, ChangeWindow) {
    TabFixture<TestType> fixture;
    BatchTab& tab = fixture.tab;
    tab.addFiles({fixture.plainPdf(QString(120, u'w') + ".pdf")});
    for (QCheckBox* section : tab.findChildren<QCheckBox*>())
        section->setChecked(true);
    QCoreApplication::processEvents();
    CHECK(tab.minimumSizeHint().width() <= 1000);
    CHECK(tab.minimumSizeHint().height() <= 480);

    QSet<const QWidget*> reached;
    for (int step = 0; step < 100; ++step) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        reached << QApplication::focusWidget();
    }
    int controls = 0;
    for (QWidget* control : tab.findChildren<QWidget*>()) {
        if (!control->isVisible() || !control->isEnabled() || control->focusProxy() ||
            control->focusPolicy() == Qt::NoFocus)
            continue;
        INFO(control->metaObject()->className() << ' ' << qPrintable(control->objectName()));
        ++controls;
        // Tab stops at the chosen radio button, and the arrows lead to the others.
        const auto* radio = qobject_cast<QRadioButton*>(control);
        CHECK(reached.contains(control) == (!radio || radio->isChecked()));
        CHECK_FALSE(
            QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty());
    }
    CHECK(controls >= 10);
}
