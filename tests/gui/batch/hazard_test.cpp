#include "batch_test.h"

#include "batch/quick_encrypt.h"
#include "protection/change_dialog.h"

#include <QPlainTextEdit>

using namespace guitest;

namespace {

struct EncryptingAgain : Encrypting {
    Identity partner = Identity::generate();
    QStringList handedOver;

    EncryptingAgain() {
        Protection shared = lockedWith("old");
        shared.recipients = {partner.recipient()};
        encryptedPdf("a.pdf", shared);
        shared.ownerPassword = Password(u"owner");
        encryptedPdf("b.pdf", shared);
        QObject::connect(&tab, &EncryptTab::changeRequested,
                         [this](const std::vector<BatchItem>& files) {
                             for (const BatchItem& file : files)
                                 handedOver << file.input;
                         });
    }
};

} // namespace

TEST_CASE_METHOD(EncryptingAgain, "encrypting in place asks before any protection is lost") {
    const QByteArray before = readFile(path("a.pdf")) + readFile(path("b.pdf"));
    const auto untouched = [&] {
        return readFile(path("a.pdf")) + readFile(path("b.pdf")) == before;
    };
    tab.addFiles({path("a.pdf"), path("b.pdf")});
    typeTwice(&tab, "password", "new");
    QTest::keyClick(part(&tab, "place"), Qt::Key_End);
    press(&tab, "start");
    QDialog* unlocking = question(&tab, "unlockQuestion");
    type(unlocking, "password", "old");
    press(unlocking, "unlock");
    QDialog* asked = question(&tab, "protectionLostQuestion");
    CHECK(filesListed(asked, Code::RecipientLost).contains("a.pdf"));
    CHECK(filesListed(asked, Code::RecipientLost).contains("b.pdf"));
    CHECK(filesListed(asked, Code::OwnerPasswordLost) == "b.pdf");
    CHECK(untouched());

    SECTION("Return hands the files over to be changed") {
        QTest::keyClick(asked, Qt::Key_Return);
        waitUntilIdle(tab);
        CHECK(untouched());
        CHECK(handedOver == QStringList{path("a.pdf"), path("b.pdf")});
        CHECK(statuses(&tab).isEmpty());
    }
    SECTION("Escape skips them") {
        QTest::keyClick(asked, Qt::Key_Escape);
        waitUntilIdle(tab);
        CHECK(untouched());
        CHECK(handedOver.isEmpty());
        CHECK(toneOf(&tab, "status") == Tone::Warning);
    }
    SECTION("with consent it is lost") {
        press(asked, "consent");
        waitUntilIdle(tab);
        CHECK(opens("b.pdf", "new"));
        CHECK_FALSE(opens("b.pdf", Credentials{{}, {partner}}));
        CHECK(toneOf(&tab, "status") == Tone::Warning);
    }
}

TEST_CASE_METHOD(EncryptingAgain, "a folder with encrypted files brings the offer to change them") {
    CHECK_FALSE(part(&tab, "changeThese")->isVisible());
    plainPdf("c.pdf");
    dropFiles(&tab, {path({})});
    REQUIRE(waitUntil([&] { return statuses(&tab).size() == 3; }));
    inspectionOf(&tab, 2);
    press(&tab, "changeThese");
    CHECK(handedOver == QStringList{path("a.pdf"), path("b.pdf")});
    CHECK(column(&tab, BatchModel::FileColumn) == QStringList{"c.pdf"});
    CHECK_FALSE(part(&tab, "changeThese")->isVisible());
}

TEST_CASE_METHOD(Encrypting,
                 "with consent, a file that only others can open replaces its original") {
    const Identity other = Identity::generate();
    tab.addFiles({plainPdf("a.pdf")});
    press(&tab, "useRecipients");
    child<QPlainTextEdit>(&tab, "recipients")->setPlainText(other.recipient().toString());
    QTest::keyClick(part(&tab, "place"), Qt::Key_End);
    press(&tab, "start");
    QDialog* asked = question(&tab, "lockOutQuestion");
    CHECK(filesListed(asked, Code::OnlyOthersCanOpen) == "a.pdf");
    press(asked, "consent");
    waitUntilIdle(tab);
    CHECK(opens("a.pdf", Credentials{{}, {other}}));
    CHECK(toneOf(&tab, "status") == Tone::Warning);
}

TEST_CASE_METHOD(BatchFixture, "the Change dialog asks again about an altered file, and keeps it") {
    Protection aes = lockedWith("old");
    aes.cipher = Cipher::Aes256;
    aes.ownerPassword = Password(u"owner");
    QByteArray altered = readFile(encryptedPdf("a.pdf", aes));
    const qsizetype comment = altered.indexOf('%', 1) + 1;
    altered[comment] = static_cast<char>(altered[comment] ^ 1);
    writeFile(path("a.pdf"), altered);
    const Credentials owner = passwordCredentials("owner");
    ChangeDialog dialog(path("a.pdf"),
                        OpenDocument::open(path("a.pdf"), owner, Consent::to(Hazard::Altered)),
                        owner, nullptr);
    showActive(&dialog);
    typeTwice(&dialog, "password", "new");
    press(&dialog, "replace");
    QDialog* asked = question(&dialog, "alteredQuestion");
    CHECK(lists(asked, Code::MacMismatch));
    QTest::keyClick(asked, Qt::Key_Return);
    CHECK_FALSE(dialog.busy());
    CHECK(contents() == QStringList{"a.pdf"});

    press(&dialog, "replace");
    press(question(&dialog, "alteredQuestion"), "consent");
    chooseFile(&dialog, path("new.pdf"));
    REQUIRE(waitUntil([&] { return !dialog.isVisible(); }));
    CHECK(opens("new.pdf", "new"));
    CHECK(readFile(path("a.pdf")) == altered);
}

TEST_CASE_METHOD(BatchFixture, "the small dialog asks before it breaks a signature") {
    QuickEncryptDialog dialog(Cipher::Aes256);
    dialog.addFiles({signedPdf("a.pdf")});
    showActive(&dialog);
    typeTwice(&dialog, "password", "pw");
    press(&dialog, "start");
    const bool agreed = GENERATE(false, true);
    press(question(&dialog, "signedQuestion"), agreed ? "consent" : "skip");
    REQUIRE(waitUntil([&] { return part(&dialog, "close")->isVisible(); }));
    CHECK(contents().contains("a.encrypted.pdf") == agreed);
    CHECK(toneOf(&dialog, "status") == Tone::Warning);
}
