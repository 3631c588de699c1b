#include "batch_test.h"

#include <featherlock/open_document.h>

#include <QComboBox>

using namespace guitest;

namespace {

QString stored(const QString& name) {
    return sourceFile("tests/stored/certificates/" + name);
}

Credentials holderOf(const QString& name) {
    return {{}, {Identity::load(stored(name), Password(u"test"))}};
}

} // namespace

TEST_CASE_METHOD(Encrypting, "a certificate is shown, and is a recipient of one batch") {
    dropFiles(&tab, {plainPdf("a.pdf"), stored("rsa.crt")});
    CHECK(statuses(&tab).size() == 1);
    CHECK(said(&tab, "certificateName") == "Test RSA");
    CHECK(said(&tab, "certificateFacts")
              .replace(u'\n', u':')
              .contains(Certificate::load(stored("rsa.crt")).fingerprint()));
    CHECK_FALSE(said(&tab, "whoCanOpen-certificates").isEmpty());
    CHECK_FALSE(part(&tab, "password")->isVisible());
    press(&tab, "useOwner");
    press(&tab, "allow-print");
    runBatch(tab);
    CHECK(OpenDocument::open(path("a.encrypted.pdf"), holderOf("rsa.p12"))
              .denied()
              .testFlag(Permission::Print));
    CHECK(inspect(path("a.encrypted.pdf")).detectsChanges);
    CHECK(part(&tab, "password")->isVisible());
    CHECK(child<QComboBox>(&tab, "cipher")->currentData() == "ascon");

    press(&tab, "useOwner");
    dropFiles(&tab, {plainPdf("b.pdf"), stored("p256.crt")});
    runBatch(tab);
    CHECK(opens("b.encrypted.pdf", holderOf("p256.p12")));
    CHECK_FALSE(opens("b.encrypted.pdf", holderOf("rsa.p12")));
}

TEST_CASE_METHOD(Encrypting, "what cannot go with a certificate stops the button") {
    tab.addFiles({plainPdf("a.pdf")});
    press(&tab, "useRecipients");
    const auto add = [&](const QString& file) {
        press(&tab, "addRecipients");
        chooseFile(&tab, file);
    };
    SECTION("a password, until it is emptied") {
        typeTwice(&tab, "password", "pw");
        add(stored("rsa.crt"));
        CHECK(said(&tab, "passwordHint") == Finding(Code::PasswordsWithCertificates).text());
        CHECK_FALSE(part(&tab, "start")->isEnabled());
        child<QLineEdit>(&tab, "password")->clear();
        child<QLineEdit>(&tab, "passwordRepeat")->clear();
        CHECK(part(&tab, "start")->isEnabled());
    }
    SECTION("generated passwords") {
        press(&tab, "generatePasswords");
        add(stored("rsa.crt"));
        CHECK(said(&tab, "listNote") == Finding(Code::PasswordsWithCertificates).text());
        CHECK_FALSE(part(&tab, "start")->isEnabled());
    }
    SECTION("a certificate that is unfit, until it is removed") {
        const QString unfit = stored(GENERATE("expired.crt", "weak.crt", "signing.crt"));
        add(unfit);
        add(stored("rsa.crt"));
        CHECK(said(&tab, "recipientsHint") == Certificate::load(unfit).objection()->text());
        CHECK_FALSE(part(&tab, "start")->isEnabled());
        press(&tab, "removeCertificate");
        CHECK(part(&tab, "start")->isEnabled());
    }
    SECTION("a file that is not one") {
        writeFile(path("cut.crt"), readFile(stored("rsa.crt")).first(200));
        add(path("cut.crt"));
        CHECK(said(&tab, "recipientsHint").contains("cut.crt"));
        CHECK_FALSE(part(&tab, "start")->isEnabled());
    }
}

TEST_CASE_METHOD(Encrypting, "an original goes unasked only if a certificate is the user's own") {
    tab.addFiles({plainPdf("a.pdf"), stored("rsa.crt")});
    press(&tab, "removeOriginals");
    const bool own = GENERATE(false, true);
    if (own) {
        press(&tab, "addOwnKey");
        chooseFile(&tab, stored("p256.p12"));
        QDialog* asked = question(&tab, "passphraseQuestion");
        type(asked, "passphrase", "wrong");
        QTest::keyClick(asked, Qt::Key_Return);
        REQUIRE(waitUntil([&] { return !said(asked, "problem").isEmpty(); }));
        type(asked, "passphrase", "test");
        QTest::keyClick(asked, Qt::Key_Return);
        REQUIRE(
            waitUntil([&] { return tab.findChildren<QLabel*>("certificateName").size() == 2; }));
    }
    press(&tab, "start");
    if (!own)
        QTest::keyClick(question(&tab, "lockOutQuestion"), Qt::Key_Return);
    waitUntilIdle(tab);
    CHECK(opens("a.encrypted.pdf", holderOf("rsa.p12")));
    CHECK(contents().contains("a.pdf") == !own);
}

TEST_CASE_METHOD(Decrypting, "a file for certificates asks for a key file alone") {
    writeFile(path("a.pdf"), readFile(stored("featherlock.pdf")));
    tab.addFiles({path("a.pdf")});
    REQUIRE(waitUntil([&] { return part(&tab, "keyFile")->isVisible(); }));
    CHECK_FALSE(part(&tab, "password")->isVisible());
    const bool locked = GENERATE(true, false);
    dropFiles(&tab, {stored(locked ? "p256.p12" : "rsa.key")});
    if (locked) {
        runBatch(tab);
        CHECK(toneOf(&tab, "status") == Tone::Bad);
        type(&tab, "passphrase", "test");
    }
    runBatch(tab);
    CHECK(contents() == QStringList{"a.decrypted.pdf", "a.pdf"});
}
