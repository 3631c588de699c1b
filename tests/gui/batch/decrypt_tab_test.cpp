#include "batch_test.h"

#include <QApplication>
#include <QDialog>

using namespace guitest;

TEST_CASE_METHOD(Decrypting, "files with different passwords are decrypted in turns") {
    dropFiles(&tab, {encryptedPdf("a.pdf", lockedWith("one")),
                     encryptedPdf("b.pdf", lockedWith("two")), plainPdf("c.pdf")});
    REQUIRE(waitUntil([&] { return statuses(&tab).last() == "Skipped"; }));
    CHECK_FALSE(part(&tab, "start")->isEnabled());
    const auto enter = [&](const char* password) {
        QTest::keyClicks(QApplication::focusWidget(), password);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        waitUntilIdle(tab);
    };
    enter("one");
    CHECK(statuses(&tab) == QStringList{"Done", "Failed", "Skipped"});
    CHECK(rowAt(&tab, 1).failedWith(Cause::WrongPassword));
    enter("two");
    CHECK(statuses(&tab) == QStringList{"Done", "Done", "Skipped"});
    CHECK(contents() ==
          QStringList{"a.decrypted.pdf", "a.pdf", "b.decrypted.pdf", "b.pdf", "c.pdf"});
    CHECK(inspect(path("b.decrypted.pdf")).handler == Inspection::Handler::None);
    CHECK(child<QLineEdit>(&tab, "password")->text().isEmpty());
}

TEST_CASE_METHOD(Decrypting, "an original goes only if asked, and only if it was decrypted") {
    QByteArray altered = readFile(encryptedPdf("altered.pdf", lockedWith("pw")));
    altered[altered.size() / 2] = static_cast<char>(~altered[altered.size() / 2]);
    writeFile(path("altered.pdf"), altered);
    tab.addFiles({encryptedPdf("good.pdf", lockedWith("pw")), path("altered.pdf")});
    type(&tab, "password", "pw");
    press(&tab, "removeOriginals");
    CHECK(toneOf(&tab, "removeHint") == Tone::Warning);
    runBatch(tab);
    CHECK(statuses(&tab) == QStringList{"Done", "Failed"});
    CHECK(contents() == QStringList{"altered.pdf", "good.decrypted.pdf"});
}

TEST_CASE_METHOD(Decrypting, "an altered AES file is decrypted only on request, and is kept") {
    Protection aes = lockedWith("pw");
    aes.cipher = Cipher::Aes256;
    QByteArray altered = readFile(encryptedPdf("a.pdf", aes));
    const bool inPlace = GENERATE(false, true);
    // In place, a stream that no longer inflates would be refused as damage, with no question.
    const qsizetype at = inPlace ? altered.indexOf('%', 1) + 1 : altered.indexOf("endstream") - 40;
    altered[at] = static_cast<char>(altered[at] ^ 1);
    writeFile(path("a.pdf"), altered);
    tab.addFiles({path("a.pdf")});
    type(&tab, "password", "pw");
    if (!inPlace)
        press(&tab, "removeOriginals");
    else
        QTest::keyClick(part(&tab, "place"), Qt::Key_End);
    press(&tab, "start");
    QDialog* asked = question(&tab, "alteredQuestion");
    CHECK(filesListed(asked, rowAt(&tab, 0).error->hazards().at(0).code) == "a.pdf");
    QTest::keyClick(asked, Qt::Key_Return);
    waitUntilIdle(tab);
    CHECK(contents() == QStringList{"a.pdf"});
    CHECK(toneOf(&tab, "status") == Tone::Warning);

    press(&tab, "start");
    // Consent covers only what was shown, and the MAC may be found wrong after other damage.
    REQUIRE(waitUntil([&] {
        for (QDialog* again : tab.findChildren<QDialog*>("alteredQuestion"))
            if (again->isVisible())
                press(again, "consent");
        return !tab.busy();
    }));
    CHECK(contents() == QStringList{"a.decrypted.pdf", "a.pdf"});
    CHECK(readFile(path("a.pdf")) == altered);
    CHECK(toneOf(&tab, "status") == Tone::Warning);
}

TEST_CASE_METHOD(Decrypting, "a restricted file is decrypted only for its owner") {
    Protection restricted = lockedWith("user");
    restricted.ownerPassword = Password(u"owner");
    restricted.denied = Permission::Copy;
    tab.addFiles({encryptedPdf("a.pdf", restricted)});
    CHECK(waitUntil([&] { return !said(&tab, "unlockHint").isEmpty(); }));
    type(&tab, "password", "user");
    runBatch(tab);
    CHECK(statuses(&tab) == QStringList{"Failed"});
    type(&tab, "password", "owner");
    runBatch(tab);
    CHECK(statuses(&tab) == QStringList{"Done"});
}

TEST_CASE_METHOD(Decrypting, "a wrong password brings up the code pages, where one may help") {
    writeFile(path("a.pdf"), readFile(sourceFile("tests/faults/password-cp1251.pdf")));
    tab.addFiles({path("a.pdf")});
    type(&tab, "password", "plain letters");
    runBatch(tab);
    CHECK_FALSE(part(&tab, "encoding")->isVisible());
    type(&tab, "password", "ромашка");
    runBatch(tab);
    CHECK(statuses(&tab) == QStringList{"Failed"});
    pick(&tab, "encoding", "windows-1251");
    runBatch(tab);
    CHECK(statuses(&tab) == QStringList{"Done"});
    CHECK_FALSE(part(&tab, "encoding")->isVisible());
}

TEST_CASE_METHOD(Decrypting, "decrypting does not replace the plain file beside it unasked") {
    const QByteArray plain = readFile(plainPdf("a.decrypted.pdf"));
    tab.addFiles({encryptedPdf("a.pdf", lockedWith("pw"))});
    type(&tab, "password", "pw");
    press(&tab, "start");
    press(question(&tab, "replaceQuestion"), "skip");
    waitUntilIdle(tab);
    CHECK(statuses(&tab) == QStringList{"Skipped"});
    CHECK(readFile(path("a.decrypted.pdf")) == plain);
}
