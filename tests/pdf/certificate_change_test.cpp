// Changing the protection of a file to, from and between certificates.
#include "certificates.h"

#include <featherlock/change.h>

namespace {

struct CertificateDesk : Scratch {
    QString file = put("a.pdf", sealed(Draft::holding("held"), toCertificates({"rsa", "p256"})));
    Credentials key = holdingKey("rsa.p12");
    Change wanted;
    Consent consent;

    Parts obstacles() const {
        Parts parts;
        for (const auto& obstacle :
             previewChange(presentProtection(OpenDocument::open(file, key)), wanted).obstacles)
            parts |= obstacle.traits().parts;
        return parts;
    }
    Findings changed() const { return changeInPlace({file, key}, wanted, consent).findings; }
    Findings refused() const {
        const QByteArray before = readFile(file);
        const Error error = refusal([&] { changed(); });
        CHECK(readFile(file) == before);
        return error.findings();
    }
    int statusWith(const QString& keyFile) const {
        return statusOfVerifying(readFile(file), holdingKey(keyFile));
    }
};

} // namespace

TEST_CASE_METHOD(CertificateDesk, "A change stops for each certificate that it was not given") {
    wanted.addRecipients = {storedCertificate("p384")};
    CHECK(obstacles() == Part::MissingCertificates);
    CHECK(argumentsOf(refused(), Code::CertificatesNotGiven)
              .value(0)
              .contains("1002 from CN=Test P-256"));

    int p256 = 3;
    SECTION("given") {
        wanted.addRecipients.push_back(storedCertificate("p256"));
        p256 = 0;
    }
    SECTION("dropped") {
        wanted.dropped = Part::MissingCertificates;
    }
    SECTION("removed") {
        wanted.removeRecipients = {storedCertificate("p256")};
    }
    SECTION("removed by name") {
        wanted.removeEntries = {inspect(file).certificateEntries[1]};
    }
    SECTION("replaced") {
        wanted.recipients = {storedCertificate("rsa")};
    }
    const Findings found = changed();
    CHECK(argumentsOf(found, Code::RecipientGained) ==
          QStringList(storedCertificate("p384").text()));
    CHECK(argumentsOf(found, Code::MissingCertificateLost).value(0).contains("1002") ==
          (p256 != 0));
    CHECK(statusWith("rsa.key") == 0);
    CHECK(statusWith("p384-open.p12") == 0);
    CHECK(statusWith("p256.key") == p256);
}

TEST_CASE_METHOD(CertificateDesk, "A key without its certificate cannot carry that over") {
    key = holdingKey("rsa.key");
    wanted.addRecipients = {storedCertificate("p256")};
    CHECK(argumentsOf(refused(), Code::CertificatesNotGiven).value(0).contains("1001"));
    wanted.addRecipients.clear();
    CHECK(codesOf(refused()) == Codes{Code::CertificatesNotGiven});
    wanted.removeRecipients = {storedCertificate("p521")};
    CHECK(argumentsOf(refused(), Code::CertificateNotListed) == QStringList("Test P-521"));

    // Once that is given, the key counts as a way back in.
    wanted = {};
    wanted.recipients = {storedCertificate("p256")};
    CHECK(codesOf(refused()) == Codes{Code::OnlyOthersCanOpen});
    wanted.recipients = {storedCertificate("rsa")};
    changed();
    CHECK(statusWith("rsa.key") == 0);
}

TEST_CASE_METHOD(CertificateDesk, "A change does not take the user's own certificate off unasked") {
    wanted.recipients = {storedCertificate("p256")};
    CHECK(codesOf(refused()) == Codes{Code::OnlyOthersCanOpen});
    consent = {Code::OnlyOthersCanOpen};
    CHECK(argumentsOf(changed(), Code::CertificateLost) ==
          QStringList(storedCertificate("rsa").text()));
    CHECK(statusWith("rsa.p12") == 3);
}

TEST_CASE_METHOD(CertificateDesk, "Certificates and passwords replace each other only when told") {
    wanted.userPassword = Password(u"user");
    wanted.cipher = GENERATE(Cipher::Aes256, Cipher::Xoodyak);
    wanted.kdfMemoryMib = 8;
    CHECK(obstacles() == Part::Certificates);
    refused();
    wanted.dropped = Part::Certificates;
    const Findings found = changed();
    CHECK(found.has(Code::CertificateLost));
    CHECK(found.has(Code::MissingCertificateLost));

    key = knowing("user");
    wanted = {};
    wanted.cipher = Cipher::Aes256;
    wanted.addRecipients = {storedCertificate("p256")};
    CHECK(obstacles().testFlag(Part::UserPassword));
    wanted.dropped = Part::UserPassword | Part::OwnerPassword | Part::Envelope;
    CHECK(codesOf(refused()) == Codes{Code::OnlyOthersCanOpen});
    key.identities = holdingKey("p256.p12").identities;
    CHECK(changed().has(Code::UserPasswordLost));
    CHECK(opened(readFile(file), holdingKey("p256.key")).contains("held"));
}

TEST_CASE_METHOD(CertificateDesk, "A change keeps restrictions and the absence of a MAC") {
    Protection protection = toCertificates({"rsa"});
    protection.denied = Permission::Copy;
    protection.mac = false;
    put("a.pdf", sealed(Draft::holding("held"), protection));
    CHECK(codesOf(refused()) == Codes{Code::CertificateRestricted});
    key.ignorePermissions = true;
    CHECK(changed().has(Code::ProtectionUnchanged));
    CHECK(OpenDocument::open(file, key).denied() == Permission::Copy);
    CHECK(statusWith("rsa.p12") == 5);
}

TEST_CASE_METHOD(CertificateDesk, "Another group's restrictions are not lifted unasked") {
    put("a.pdf", readFile(inCertificateStore("pyhanko-groups.pdf")));
    CHECK(OpenDocument::open(file, holdingKey("p256.p12")).denied().testFlag(Permission::Print));
    SECTION("its certificate is given") {
        wanted.addRecipients = {storedCertificate("p256")};
    }
    SECTION("the user has its key too") {
        key = holdingKey("two-keys.p12", "testtest");
    }
    CHECK(obstacles() == Part::SeparatePermissions);
    refused();
    wanted.denied = Permission::Print;
    CHECK(changed().has(Code::SeparatePermissionsLost));
}

TEST_CASE_METHOD(CertificateDesk, "An older cipher for certificates has to be replaced") {
    put("a.pdf", readFile(inCertificateStore(GENERATE("pyhanko-aes-128.pdf", "pdfbox-128.pdf"))));
    CHECK(codesOf(refused()) == Codes{Code::CipherNotWrittenForCertificates});
    wanted.cipher = Cipher::Aes256;
    CHECK(argumentsOf(changed(), Code::CipherChanged).value(1) == "AES-256");
    CHECK(statusWith("rsa.p12") == 0);
}

TEST_CASE_METHOD(CertificateDesk, "Encrypting afresh names the certificates that are gone") {
    const Outcome outcome = encrypt({file, path("b.pdf")}, under(Cipher::Ascon), key);
    CHECK(outcome.findings.has(Code::CertificateLost));
    CHECK(outcome.findings.has(Code::MissingCertificateLost));
}
