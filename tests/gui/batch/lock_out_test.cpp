#include "batch_test.h"
#include "secrets/session_secrets.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QPlainTextEdit>

using namespace guitest;

namespace {

struct Careful : Encrypting {
    Careful() { tab.addFiles({plainPdf("a.pdf")}); }

    QString generate() {
        pickCipher(&tab, "aes-256");
        press(&tab, "passwordGenerate");
        return password();
    }
    QString password() const { return child<QLineEdit>(&tab, "password")->text(); }
    void addStranger() {
        press(&tab, "useRecipients");
        child<QPlainTextEdit>(&tab, "recipients")
            ->setPlainText(Identity::generate().recipient().toString());
    }
    /// Adds a second file, presses the button, and gives the text of the question.
    QString leftOver() {
        tab.addFiles({plainPdf("b.pdf")});
        press(&tab, "start");
        return static_cast<QMessageBox*>(question(&tab, "leftOverQuestion"))->text();
    }
};

} // namespace

TEST_CASE_METHOD(Careful,
                 "an original that its owner could not read again is not removed unasked") {
    if (GENERATE(true, false))
        addStranger();
    else
        generate();
    press(&tab, "removeOriginals");
    press(&tab, "start");
    QDialog* asked = question(&tab, "removeQuestion");
    const bool anyway = GENERATE(false, true);
    if (anyway)
        press(asked, "removeAnyway");
    else
        QTest::keyClick(asked, Qt::Key_Return);
    waitUntilIdle(tab);
    CHECK(contents().contains("a.encrypted.pdf"));
    CHECK(contents().contains("a.pdf") == !anyway);
}

TEST_CASE_METHOD(Careful, "an original goes without a question if the user can open the result") {
    SECTION("by their own key") {
        Identity::generate().save(path("my.key"));
        addStranger();
        press(&tab, "addOwnKey");
        chooseFile(&tab, path("my.key"));
    }
    SECTION("by a password that they copied") {
        generate();
        press(&tab, "passwordCopy");
    }
    SECTION("by a password that they saved") {
        const QString generated = generate();
        press(&tab, "passwordSave");
        chooseFile(&tab, path("password.txt"));
        CHECK(Password::fromFile(path("password.txt")) == Password(generated));
        CHECK(isPrivate(path("password.txt")));
    }
    press(&tab, "removeOriginals");
    runBatch(tab);
    CHECK(statuses(&tab) == QStringList{"Done"});
    CHECK_FALSE(contents().contains("a.pdf"));
    CHECK_FALSE(child<QCheckBox>(&tab, "removeOriginals")->isChecked());
}

TEST_CASE_METHOD(Careful, "a generated password that was used is not lost without a question") {
    const QString unused = generate();
    const QString used = generate();
    CHECK(used != unused);
    runBatch(tab);
    QTest::keyClicks(part(&tab, "password"), "typed over");
    CHECK(password() == used);

    press(&tab, "passwordGenerate");
    QTest::keyClick(question(&tab, "discardQuestion"), Qt::Key_Return);
    CHECK(password() == used);
    press(&tab, "passwordGenerate");
    press(question(&tab, "discardQuestion"), "agree");
    CHECK(waitUntil([&] { return password() != used && !password().isEmpty(); }));
}

TEST_CASE_METHOD(Careful, "locking forgets a generated password, unless that is its only copy") {
    const QString used = generate();
    runBatch(tab);
    SessionSecrets::instance().forgetAll();
    CHECK(password() == used);
    press(&tab, "passwordCopy");
    SessionSecrets::instance().forgetAll();
    CHECK(password().isEmpty());
}

TEST_CASE_METHOD(Careful, "a generated password is not used for the next batch unnoticed") {
    const QString used = generate();
    runBatch(tab);
    press(&tab, "passwordCopy");
    CHECK(leftOver().contains("same generated password"));
    CHECK_FALSE(tab.busy());
    press(question(&tab, "leftOverQuestion"), "agree");
    REQUIRE(waitUntil([&] { return statuses(&tab).last() == "Done"; }));
    CHECK(opens("b.encrypted.pdf", used));
}

TEST_CASE_METHOD(Careful, "a recipient does not outlast the password that went with them") {
    typeTwice(&tab, "password", "pw");
    addStranger();
    runBatch(tab);
    tab.addFiles({plainPdf("b.pdf")});
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    CHECK_FALSE(tab.busy());
    CHECK(said(&tab, "status") == "Choose a password.");

    press(&tab, "useRecipients");
    CHECK(leftOver().contains("no password"));
}

TEST_CASE_METHOD(Careful, "restrictions that stay do not make the next file open to all") {
    pickCipher(&tab, "aes-256");
    typeTwice(&tab, "password", "user");
    press(&tab, "useOwner");
    press(&tab, "allow-copy");
    typeTwice(&tab, "ownerPassword", "owner");
    runBatch(tab);
    CHECK_FALSE(child<QCheckBox>(&tab, "allow-copy")->isChecked());
    typeTwice(&tab, "ownerPassword", "owner");
    CHECK(leftOver().contains("anyone can open"));
}
