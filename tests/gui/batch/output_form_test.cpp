#include "batch_test.h"

#include <QComboBox>
#include <QDateTime>
#include <QPlainTextEdit>

using namespace guitest;

TEST_CASE_METHOD(Encrypting, "an output folder keeps a folder's tree") {
    plainPdf("in/A/c.pdf");
    plainPdf("in/B/c.pdf");
    QDir().mkdir(path("out"));
    QTest::keyClick(part(&tab, "place"), Qt::Key_Down);
    chooseFile(&tab, path("out"));
    tab.addFiles({path("in")});
    REQUIRE(waitUntil([&] { return statuses(&tab).size() == 2; }));
    pickCipher(&tab, "aes-256");
    typeTwice(&tab, "password", "pw");
    runBatch(tab);
    CHECK(contents().filter("out/") ==
          QStringList{"out/A/c.encrypted.pdf", "out/B/c.encrypted.pdf"});
}

TEST_CASE_METHOD(Encrypting, "a result takes its original's place and time, for one batch") {
    const QDateTime then = QDateTime::fromSecsSinceEpoch(1'000'000'000);
    {
        QFile original(plainPdf("a.pdf"));
        REQUIRE(original.open(QIODevice::ReadWrite));
        REQUIRE(original.setFileTime(then, QFile::FileModificationTime));
    }
    tab.addFiles({path("a.pdf")});
    pickCipher(&tab, "aes-256");
    typeTwice(&tab, "password", "pw");
    const bool keepTime = GENERATE(true, false);
    if (keepTime)
        press(&tab, "keepTimes");
    QTest::keyClick(part(&tab, "place"), Qt::Key_End);
    CHECK(toneOf(&tab, "removeHint") == Tone::Warning);
    const EncryptTab next;
    CHECK(child<QComboBox>(&next, "place")->currentIndex() == 0);
    runBatch(tab);
    CHECK(contents() == QStringList{"a.pdf"});
    CHECK(opens("a.pdf", "pw"));
    CHECK((QFileInfo(path("a.pdf")).lastModified() == then) == keepTime);
    CHECK(child<QComboBox>(&tab, "place")->currentIndex() == 0);
}

TEST_CASE_METHOD(Encrypting, "an original is not replaced unasked by what only others can open") {
    const QByteArray original = readFile(plainPdf("a.pdf"));
    tab.addFiles({path("a.pdf")});
    press(&tab, "useRecipients");
    child<QPlainTextEdit>(&tab, "recipients")
        ->setPlainText(Identity::generate().recipient().toString());
    QTest::keyClick(part(&tab, "place"), Qt::Key_End);
    press(&tab, "start");
    QTest::keyClick(question(&tab, "lockOutQuestion"), Qt::Key_Return);
    waitUntilIdle(tab);
    CHECK(readFile(path("a.pdf")) == original);
}
