#include "desk.h"

TEST_CASE_METHOD(BatchDesk,
                 "A batch asks once for each kind of hazard, before it touches those files") {
    const bool agree = GENERATE(true, false);
    protection.cipher = Cipher::Aes256;
    const QByteArray outgrown = sealed(documentFor("altered"), "user") + "% more\n";
    protection.cipher = Cipher::Ascon;
    protection.recipients = {Identity::generate().recipient()};
    const QByteArray shared = sealed(documentFor("shared"), "user");
    protection.recipients.clear();
    protection.cipher = Cipher::Aes256;
    for (const QString number : {"1", "2", "3"}) {
        add("altered" + number + ".pdf", outgrown);
        add("shared" + number + ".pdf", shared);
        add("signed" + number + ".pdf", readFile(sourceFile("tests/cases/signed.pdf")));
        add("plain" + number + ".pdf");
    }
    options.credentials = knowing("user");
    options.destination.removeOriginal = true;

    std::vector<Hazard> kinds;
    listener.questions = {Question::Kind::Hazard};
    listener.ask = [&](const Question& question) {
        kinds.push_back(question.hazard);
        CHECK(question.items.size() == 3);
        for (const BatchItem& item : question.items) {
            CHECK(item.error.value().hazards().has(question.hazard));
            CHECK(pathExists(item.input));
            CHECK_FALSE(pathExists(item.destination.path));
        }
        return Answer{agree ? Answer::Kind::Consent : Answer::Kind::Skip};
    };
    CHECK(run().done == (agree ? 12 : 3));
    CHECK(kinds == std::vector{Hazard::Altered, Hazard::ProtectionLost, Hazard::Signature});
    CHECK(pathExists(path("altered1.pdf")));
    CHECK(pathExists(path("signed1.pdf")));
    CHECK(pathExists(path("shared1.pdf")) != agree);
    CHECK(tree().count(".encrypted.pdf") == (agree ? 12 : 3));
}

TEST_CASE_METHOD(BatchDesk, "Files with different losses of one kind share a question") {
    protection.ownerPassword = Password(u"owner");
    add("owned.pdf", sealed(documentFor("owned"), "user"));
    protection.ownerPassword.reset();
    protection.recipients = {Identity::generate().recipient()};
    add("shared.pdf", sealed(documentFor("shared"), "user"));
    protection.recipients.clear();
    options.credentials = knowing("user");
    setInPlace(true);
    answerWith(Answer::Kind::Consent);
    CHECK(run().done == 2);
    REQUIRE(asked.size() == 1);
    CHECK(asked[0].hazard == Hazard::ProtectionLost);
    CHECK(items[0].outcome.findings == Findings{Code::OwnerPasswordLost});
    CHECK(items[1].outcome.findings.has(Code::RecipientLost));
}
