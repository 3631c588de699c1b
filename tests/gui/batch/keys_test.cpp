#include "batch_test.h"

#include "batch/key_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>

using namespace guitest;

TEST_CASE_METHOD(Desk, "the key dialog makes a key pair, and shows its public key again") {
    KeyDialog dialog;
    showActive(&dialog);
    type(&dialog, "keyPassphrase", "phrase");
    CHECK_FALSE(part(&dialog, "generateKey")->isEnabled());
    type(&dialog, "keyPassphraseRepeat", "phrase");
    press(&dialog, "generateKey");
    chooseFile(&dialog, path("my.key"));
    press(&dialog, "copyKey");
    const QString line = Identity::load(path("my.key"), Password(u"phrase")).recipient().toString();
    CHECK(QApplication::clipboard()->text() == line);
    CHECK_THROWS_AS(Identity::load(path("my.key")), Error);

    const QByteArray saved = readFile(path("my.key"));
    press(&dialog, "generateKey");
    chooseFile(&dialog, path("my.key"));
    CHECK(readFile(path("my.key")) == saved);
    CHECK(said(&dialog, "keyStatus").contains("exists"));
    CHECK_FALSE(part(&dialog, "copyKey")->isEnabled());

    press(&dialog, "showKey");
    chooseFile(&dialog, path("my.key"));
    CHECK(child<QLineEdit>(&dialog, "publicKey")->text() == line);
}

TEST_CASE_METHOD(Encrypting, "a file is encrypted for recipients, without a password") {
    const Identity theirs = Identity::generate();
    const Identity mine = Identity::generate();
    mine.save(path("my.key"));
    tab.addFiles({plainPdf("a.pdf")});
    press(&tab, "useRecipients");
    auto* keys = child<QPlainTextEdit>(&tab, "recipients");
    const QString line = theirs.recipient().toString();
    keys->setPlainText(line + '\n' + line.chopped(1));
    CHECK(said(&tab, "recipientsHint").startsWith("Line 2:"));
    CHECK_FALSE(part(&tab, "start")->isEnabled());

    keys->setPlainText(' ' + line + " \n\n" + line);
    press(&tab, "addOwnKey");
    chooseFile(&tab, path("my.key"));
    CHECK(said(&tab, "recipientsHint") == "2 recipients.");
    pickCipher(&tab, "aes-256");
    CHECK(said(&tab, "recipientsHint").contains("need ASCON or Xoodyak"));
    CHECK_FALSE(part(&tab, "start")->isEnabled());
    pickCipher(&tab, "ascon");
    runBatch(tab);
    CHECK(opens("a.encrypted.pdf", Credentials{{}, {theirs}}));
    CHECK(opens("a.encrypted.pdf", Credentials{{}, {mine}}));
    CHECK(inspect(path("a.encrypted.pdf")).keySlots.size() == 2);
}

TEST_CASE_METHOD(Encrypting, "recipients come from a file, whole or not at all") {
    const Identity ann = Identity::generate();
    const Identity bo = Identity::generate();
    const QByteArray first = "# The team\nAnn " + ann.recipient().toString().toUtf8() + '\n';
    writeFile(path("bad.txt"), first + "Bo flk1nonsense\n");
    writeFile(path("team.txt"), first + bo.recipient().toString().toUtf8() + " Bo\n");
    tab.addFiles({plainPdf("a.pdf")});
    press(&tab, "useRecipients");
    auto* keys = child<QPlainTextEdit>(&tab, "recipients");
    press(&tab, "addRecipients");
    chooseFile(&tab, path("bad.txt"));
    CHECK(said(&tab, "recipientsHint").contains("line 3"));
    CHECK(keys->toPlainText().isEmpty());

    dropFiles(keys, {path("team.txt")});
    CHECK(said(&tab, "recipientsHint") == "2 recipients.");
    CHECK(keys->toPlainText().startsWith("Ann="));
    dropFiles(keys, {plainPdf("b.pdf")});
    runBatch(tab);
    CHECK(opens("a.encrypted.pdf", Credentials{{}, {ann}}));
    CHECK(opens("b.encrypted.pdf", Credentials{{}, {bo}}));
}

TEST_CASE_METHOD(Decrypting, "a private key decrypts, once its passphrase is right") {
    const Identity mine = Identity::generate();
    mine.save(path("my.key"), Password(u"phrase"));
    Protection forMe;
    forMe.recipients = {mine.recipient()};
    tab.addFiles({encryptedPdf("a.pdf", forMe)});
    press(&tab, "useKey");
    press(&tab, "chooseKey");
    chooseFile(&tab, path("my.key"));
    type(&tab, "passphrase", "wrong");
    runBatch(tab);
    CHECK(said(&tab, "status").contains("passphrase"));
    CHECK(contents() == QStringList{"a.pdf", "my.key"});
    type(&tab, "passphrase", "phrase");
    runBatch(tab);
    CHECK(statuses(&tab) == QStringList{"Done"});
}
