#include "batch_test.h"

#include "../viewer/pdf_builder.h"
#include "batch/payroll/distribution_model.h"
#include "batch/payroll/page_previews.h"
#include "keys/session_secrets.h"
#include "widgets/clipboard.h"

#include <featherlock/operations.h>
#include <featherlock/page_ranges.h>

#include <QComboBox>
#include <QListView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QSettings>
#include <QTableView>

using namespace guitest;

namespace {

using LineKind = DistributionModel::Line::Kind;

struct Payroll : Encrypting {
    Payroll() {
        pickCipher(&tab, "aes-256");
        writeFile(path("staff.csv"), "match,name,email,password\n"
                                     "1001,Anna,anna@example.org,anna-s3cret\n"
                                     "1002,Ben,ben@example.org,ben-s3cret\n"
                                     "1003,Cleo,,cleo-s3cret\n");
    }

    /// Each page's lines are joined by "|".
    QString payslips(const QString& name, const QByteArrayList& pages) const {
        PdfBuilder builder;
        for (const QByteArray& page : pages)
            builder.addPage(PdfBuilder::lines(page.split('|')));
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(path(name), builder.finish());
        return path(name);
    }
    QDialog* importWith(const QStringList& documents) {
        tab.addFiles(documents + QStringList{path("staff.csv")});
        press(question(&tab, "listDialog"), "import");
        return question(&tab, "distributionDialog");
    }
    static const std::vector<DistributionModel::Line>& lines(const QDialog* dialog) {
        return dialog->findChild<DistributionModel*>()->lines();
    }
    static void waitForProblem(const QDialog* dialog, Code code) {
        INFO("waiting for " << static_cast<int>(code));
        REQUIRE(waitUntil([&] {
            return std::ranges::any_of(lines(dialog), [&](const DistributionModel::Line& line) {
                return line.kind == LineKind::Obstacle && line.finding->code == code;
            });
        }));
        CHECK_FALSE(part(dialog, "continue")->isEnabled());
        CHECK_FALSE(said(dialog, "obstacle").isEmpty());
    }
    static void waitUntilMatched(const QDialog* dialog) {
        REQUIRE(waitUntil([&] { return part(dialog, "continue")->isEnabled(); }));
    }
    void encryptAll(const QDialog* dialog) {
        waitUntilMatched(dialog);
        press(dialog, "continue");
        runBatch(tab);
    }
    int pagesIn(const QString& name, const QString& password) const {
        return pageCount({path(name), passwordCredentials(password)});
    }
    static QString copiedPassword(const QWidget* window, const char* tableName, int row) {
        auto* table = child<QTableView>(window, tableName);
        table->selectRow(row);
        emit table->customContextMenuRequested({});
        auto* menu = shownDialog<QMenu>(window);
        child<QAction>(menu, "copyPassword")->trigger();
        menu->close();
        REQUIRE(CopiedPassword::current() != nullptr);
        return CopiedPassword::current()->text();
    }
    static QByteArray savedSettings() {
        QSettings settings;
        settings.sync();
        return readFile(settings.fileName());
    }
};

} // namespace

TEST_CASE_METHOD(Payroll, "a combined PDF is shown person by person, and then split") {
    QDialog* dialog = importWith({payslips("may.pdf", {"No 1002", "No 1001", "No 1001"})});
    waitUntilMatched(dialog);
    REQUIRE(lines(dialog).size() == 3);
    CHECK(lines(dialog)[0].kind == LineKind::GetsNothing);
    CHECK(lines(dialog)[0].share.entry->match == "1003");
    CHECK(lines(dialog)[1].share.pages == std::vector{1, 2});

    child<QTableView>(dialog, "people")->selectRow(1);
    const QAbstractItemModel* previews = child<QListView>(dialog, "previews")->model();
    CHECK(previews->rowCount() == 2);
    REQUIRE(
        waitUntil([&] { return previews->index(0, 0).data(PagePreviews::DrawnRole).toBool(); }));
    CHECK(contents() == QStringList{"may.pdf", "staff.csv"});

    encryptAll(dialog);
    CHECK(statuses(&tab) == QStringList{"Done", "Done"});
    CHECK(toneOf(&tab, "status") == Tone::Good);
    CHECK(pagesIn("may_1001.encrypted.pdf", "anna-s3cret") == 2);
    CHECK(pagesIn("may_1002.encrypted.pdf", "ben-s3cret") == 1);
    CHECK(copiedPassword(&tab, "files", 1) == "ben-s3cret");
    tab.addFiles({path("may.pdf")});
    CHECK(statuses(&tab) == QStringList{"Done", "Done", "Ready"});
}

TEST_CASE_METHOD(Payroll, "a split is done again with another cipher, from the same pages") {
    encryptAll(importWith({payslips("may.pdf", {"No 1002", "No 1001", "No 1001"})}));
    const bool rewritten = GENERATE(false, true);
    if (rewritten)
        payslips("may.pdf", {"No 1001", "No 1002", "No 1002", "No 1003"});
    pickCipher(&tab, "aes-128");
    press(&tab, "start");
    press(question(&tab, "replaceQuestion"), "replace");
    waitUntilIdle(tab);
    CHECK(statuses(&tab) == QStringList(2, rewritten ? "Failed" : "Done"));
    CHECK(inspect(path("may_1001.encrypted.pdf")).cipherName ==
          (rewritten ? "aes-256" : "aes-128"));
    CHECK(pagesIn("may_1001.encrypted.pdf", "anna-s3cret") == 2);
    CHECK(pagesIn("may_1002.encrypted.pdf", "ben-s3cret") == 1);
}

TEST_CASE_METHOD(Payroll, "the owner password of the form gets into no draft and no setting") {
    press(&tab, "useOwner");
    typeTwice(&tab, "ownerPassword", "office-s3cret");
    const QDialog* people = importWith({payslips("may.pdf", {"No 1001"})});
    waitUntilMatched(people);
    press(people, "continue");
    if (GENERATE(false, true)) { // A file that is in no list makes the form take a password too.
        tab.addFiles({plainPdf("other.pdf")});
        typeTwice(&tab, "password", "shared");
    }
    runBatch(tab);
    press(&tab, "writeDrafts");
    QDialog* dialog = question(&tab, "draftsDialog");
    type(dialog, "subject", "Use office-s3cret");
    press(dialog, "write");
    REQUIRE(waitUntil([&] { return part(dialog, "write")->isEnabled(); }));
    CHECK(toneOf(dialog, "draftsStatus") == Tone::Bad);
    CHECK(contents().filter(".eml").isEmpty());
    CHECK_FALSE(savedSettings().contains("s3cret"));
}

TEST_CASE_METHOD(Payroll, "a page that matches two people, or nobody, stops the start") {
    QDialog* dialog = importWith(
        {payslips("may.pdf", {"Staff number 1001|Pay 1002", "Continued", "Staff number 1002"})});
    waitForProblem(dialog, Code::PageMatchesSeveral);
    QTest::keyClick(part(dialog, "matchLabel"), Qt::Key_Return);
    CHECK(dialog->isVisible());
    type(dialog, "matchLabel", "Staff number");
    waitForProblem(dialog, Code::PageFollows);
    press(dialog, "letPagesFollow");
    encryptAll(dialog);
    CHECK(pagesIn("may_1001.encrypted.pdf", "anna-s3cret") == 2);
    CHECK(pagesIn("may_1002.encrypted.pdf", "ben-s3cret") == 1);
}

TEST_CASE_METHOD(Payroll, "someone new gets a saved password, which next month finds again") {
    const QByteArray list = readFile(path("staff.csv"));
    const QByteArrayList pages{"Staff number 1001", "Staff number 1004"};
    QDialog* dialog = importWith({payslips("may/all.pdf", pages)});
    type(dialog, "matchLabel", "Staff number");
    waitForProblem(dialog, Code::PageOfUnlisted);
    press(dialog, "newPeople");
    QDialog* adding = question(dialog, "newPeopleDialog");
    CHECK(child<QLineEdit>(adding, "newMatch")->text() == "1004");
    press(adding, "generate");
    waitUntilMatched(dialog);
    CHECK(contents() == QStringList{"may/all.pdf", "staff.csv", "staff.passwords.csv"});
    const QString generated = copiedPassword(dialog, "people", 3);
    encryptAll(dialog);
    CHECK(opens("may/all_1004.encrypted.pdf", generated));

    tab.addFiles({payslips("june/all.pdf", pages)});
    press(&tab, "importList");
    auto* menu = shownDialog<QMenu>(&tab);
    child<QAction>(menu, "rememberedList")->trigger();
    menu->close();
    press(question(&tab, "listDialog"), "import");
    dialog = question(&tab, "distributionDialog");
    CHECK(child<QLineEdit>(dialog, "matchLabel")->text() == "Staff number");
    encryptAll(dialog);
    CHECK(statuses(&tab).size() == 2);
    CHECK(opens("june/all_1004.encrypted.pdf", generated));
    CHECK(readFile(path("staff.csv")) == list);
    CHECK_FALSE(savedSettings().contains("s3cret"));
    CHECK_FALSE(savedSettings().contains(generated.toUtf8()));
}

TEST_CASE_METHOD(Payroll, "a list's own columns are remembered, but not an outdated encoding") {
    const QString text = "Nummer;Kennwort\n1001;grün\n1002;blau\n";
    writeFile(path("staff.csv"), text.toLatin1());
    tab.addFiles({payslips("may/all.pdf", {"No 1001"}), path("staff.csv")});
    QDialog* columns = question(&tab, "listDialog");
    pick(columns, "listEncoding", "windows-1252");
    child<QComboBox>(columns, "matchColumn")->setCurrentText("Nummer");
    child<QComboBox>(columns, "passwordColumn")->setCurrentText("Kennwort");
    REQUIRE(waitUntil([&] { return part(columns, "import")->isEnabled(); }));
    press(columns, "import");
    encryptAll(question(&tab, "distributionDialog"));

    if (GENERATE(false, true))
        writeFile(path("staff.csv"), text.toUtf8());
    encryptAll(importWith({payslips("june/all.pdf", {"No 1001"})}));
    CHECK(opens("june/all_1001.encrypted.pdf", "grün"));
}

TEST_CASE_METHOD(Payroll, "a workbook is imported as it is, month after month") {
    for (const QString month : {"may", "june"}) {
        tab.addFiles({payslips(month + "/all.pdf", {"No 007"}),
                      sourceFile("tests/list/workbooks/libreoffice.xlsx")});
        QDialog* columns = question(&tab, "listDialog");
        CHECK(part(columns, "listSheet")->isVisible());
        CHECK_FALSE(part(columns, "listEncoding")->isVisible());
        press(columns, "import");
        encryptAll(question(&tab, "distributionDialog"));
        CHECK(opens(month + "/all_007.encrypted.pdf", "0071"));
    }
}

TEST_CASE_METHOD(Payroll, "the Decrypt tab opens a month's results by the same list") {
    encryptAll(importWith({payslips("may/all.pdf", {"No 1001", "No 1002"})}));
    DecryptTab decrypting;
    showActive(&decrypting);
    decrypting.addFiles({path("staff.csv")});
    QDialog* columns = question(&decrypting, "listDialog");
    CHECK_FALSE(part(columns, "import")->isEnabled());
    press(columns, "chooseResultsFolder");
    chooseFile(columns, path("may"));
    press(columns, "import");
    REQUIRE(waitUntil([&] { return !statuses(&decrypting).isEmpty(); }));
    runBatch(decrypting);
    CHECK(contents().filter("decrypted") ==
          QStringList{"may/all_1001.decrypted.pdf", "may/all_1002.decrypted.pdf"});
}

TEST_CASE_METHOD(Payroll, "a folder's files go to the people whom their names give") {
    payslips("may/pay 1001.pdf", {"Anna"});
    payslips("may/stray.pdf", {"Nobody"});
    QDialog* dialog = importWith({});
    CHECK(copiedPassword(dialog, "people", 2) == "cleo-s3cret");
    dropFiles(dialog, {path("may")});
    waitForProblem(dialog, Code::FileMatchesNone);
    const QAbstractItemModel* previews = child<QListView>(dialog, "previews")->model();
    CHECK(waitUntil([&] { return previews->index(0, 0).data(PagePreviews::DrawnRole).toBool(); }));
    QFile::remove(path("may/stray.pdf"));
    press(dialog, "chooseFolder");
    chooseFile(dialog, path("may"));
    encryptAll(dialog);
    CHECK(opens("may/pay 1001.encrypted.pdf", "anna-s3cret"));
}

TEST_CASE_METHOD(Payroll,
                 "an encrypted combined PDF asks for its password, and a lock forgets all") {
    Protection protection = lockedWith("office");
    protection.cipher = Cipher::Aes256;
    encrypt({payslips("plain.pdf", {"No 1001", "No 1002"}), path("may.pdf")}, protection);
    const QPointer<QDialog> dialog = importWith({path("may.pdf")});
    REQUIRE(waitUntil([&] { return part(dialog, "password")->isVisible(); }));
    type(dialog, "password", "wrong");
    press(dialog, "unlock");
    REQUIRE(waitUntil([&] { return toneOf(dialog, "sourceStatus") == Tone::Bad; }));
    type(dialog, "password", "office");
    QTest::keyClick(part(dialog, "password"), Qt::Key_Return);
    waitUntilMatched(dialog);

    SECTION("it is split") {
        encryptAll(dialog);
        CHECK(pagesIn("may_1002.encrypted.pdf", "ben-s3cret") == 1);
        SessionSecrets::instance().forgetAll();
        CHECK_FALSE(rowAt(&tab, 0).password());
        CHECK_FALSE(rowAt(&tab, 0).splitDocument);
        CHECK_FALSE(part(&tab, "start")->isEnabled());
        CHECK_FALSE(part(&tab, "writeDrafts")->isVisible());
    }
    SECTION("a lock closes the dialog, with its thumbnails") {
        SessionSecrets::instance().forgetAll();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        CHECK(dialog.isNull());
    }
    SECTION("a lock leaves the rows nothing to run with") {
        press(dialog, "continue");
        SessionSecrets::instance().forgetAll();
        CHECK_FALSE(rowAt(&tab, 0).document);
        typeTwice(&tab, "password", "shared");
        CHECK_FALSE(part(&tab, "start")->isEnabled());
    }
}

TEST_CASE_METHOD(Payroll, "a button writes the drafts, with the user's words and no password") {
    encryptAll(importWith({payslips("may.pdf", {"No 1001", "No 1002", "No 1003"})}));
    press(&tab, "writeDrafts");
    QDialog* dialog = question(&tab, "draftsDialog");
    CHECK(said(part(dialog, "noAddress"), "fileNames") == "may_1003.encrypted.pdf");
    const auto write = [&](const QString& subject) {
        type(dialog, "subject", subject);
        press(dialog, "write");
        REQUIRE(waitUntil([&] { return part(dialog, "write")->isEnabled(); }));
        return toneOf(dialog, "draftsStatus");
    };
    CHECK(write("Use ben-s3cret") == Tone::Bad);
    CHECK(write("Use cleo-s3cret") == Tone::Bad); // Her row has no address.
    CHECK(contents().filter(".eml").isEmpty());
    CHECK(write("Payslip for {name}") == Tone::Good);
    const QStringList drafts = contents().filter(".eml");
    REQUIRE(drafts.size() == 2);
    const QByteArray first = readFile(path(drafts.first()));
    CHECK(first.contains("Payslip for Anna"));
    CHECK(first.contains("may_1001.encrypted.pdf"));
    CHECK_FALSE(first.contains("s3cret"));
    CHECK_FALSE(savedSettings().contains("s3cret"));

    write("Corrected");
    CHECK(readFile(path(drafts.first())) == first);
    press(question(dialog, "replaceDraftsQuestion"), "agree");
    REQUIRE(waitUntil([&] { return toneOf(dialog, "draftsStatus") == Tone::Good; }));
    CHECK(readFile(path(drafts.first())).contains("Corrected"));
}
