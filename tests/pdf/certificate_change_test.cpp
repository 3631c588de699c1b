// Changing the protection of a file to, from and between certificates.
#include "certificates.h"

#include <featherlock/change.h>

namespace {

struct CertificateDesk : Scratch {
    QString file = put("a.pdf", sealed(Draft::holding("held"), toCertificates({"rsa", "p256"})));
    Credentials key = holdingKey("rsa.p12");
    Change wanted;

    Parts obstacles() const {
        Parts parts;
        for (const auto& obstacle :
             previewChange(presentProtection(OpenDocument::open(file, key)), wanted).obstacles)
            parts |= obstacle.part;
        return parts;
    }
    QString changeInPlace() const { return change({file, {}}, wanted, key).notices.join('\n'); }
    Error refused() const {
        const QByteArray before = readFile(file);
        const Error error = refusal([&] { changeInPlace(); });
        CHECK(readFile(file) == before);
        return error;
    }
    int statusWith(const QString& keyFile) const {
        return statusOfVerifying(readFile(file), holdingKey(keyFile));
    }
};

} // namespace

TEST_CASE_METHOD(CertificateDesk, "A change stops for each certificate that it was not given") {
    wanted.addCertificates = {storedCertificate("p384")};
    CHECK(obstacles() == Part::MissingCertificates);
    CHECK(refused().message().contains("serial 1002 from CN=Test P-256"));

    int p256 = 3;
    SECTION("given") {
        wanted.addCertificates.push_back(storedCertificate("p256"));
        p256 = 0;
    }
    SECTION("dropped") {
        wanted.dropped = Part::MissingCertificates;
    }
    SECTION("removed") {
        wanted.removeCertificates = {storedCertificate("p256")};
    }
    SECTION("removed by name") {
        wanted.removeCertificateRecipients = {inspect(file).certificateRecipients[1]};
    }
    SECTION("replaced") {
        wanted.certificates = {{storedCertificate("rsa")}};
    }
    const QString notices = changeInPlace();
    CHECK(notices.contains("gains the certificate CN=Test P-384"));
    CHECK(notices.contains("no longer has the certificate with serial 1002") == (p256 != 0));
    CHECK(statusWith("rsa.key") == 0);
    CHECK(statusWith("p384-open.p12") == 0);
    CHECK(statusWith("p256.key") == p256);
}

TEST_CASE_METHOD(CertificateDesk, "A key without its certificate cannot carry that over") {
    key = holdingKey("rsa.key");
    wanted.addCertificates = {storedCertificate("p256")};
    CHECK(refused().message().contains("serial 1001"));
    wanted.addCertificates.clear();
    CHECK_FALSE(refused().message().contains("password"));
    wanted.removeCertificates = {storedCertificate("p521")};
    CHECK(refused().message().contains("not encrypted to the certificate of Test P-521"));

    // Once that is given, the key counts as a way back in.
    wanted = {};
    wanted.certificates = {{storedCertificate("p256")}};
    CHECK(refused().message().contains("not replaced"));
    wanted.certificates = {{storedCertificate("rsa")}};
    changeInPlace();
    CHECK(statusWith("rsa.key") == 0);
}

TEST_CASE_METHOD(CertificateDesk, "A change does not take the user's own certificate off unasked") {
    wanted.certificates = {{storedCertificate("p256")}};
    CHECK(refused().message().contains("not replaced"));
    wanted.acceptLockOut = true;
    CHECK(changeInPlace().contains("no longer has the certificate CN=Test RSA"));
    CHECK(statusWith("rsa.p12") == 3);
}

TEST_CASE_METHOD(CertificateDesk, "Certificates and passwords replace each other only when told") {
    wanted.userPassword = Password(u"user");
    wanted.cipher = GENERATE(Cipher::Aes256, Cipher::Xoodyak);
    wanted.kdfMemoryMib = 8;
    CHECK(obstacles() == Part::Certificates);
    refused();
    wanted.dropped = Part::Certificates;
    CHECK(changeInPlace().count("no longer has the certificate") == 2);

    key = knowing("user");
    wanted = {};
    wanted.cipher = Cipher::Aes256;
    wanted.addCertificates = {storedCertificate("p256")};
    CHECK(obstacles().testFlag(Part::UserPassword));
    wanted.dropped = Part::UserPassword | Part::OwnerPassword;
    CHECK(refused().message().contains("not replaced"));
    key.identities = holdingKey("p256.p12").identities;
    CHECK(changeInPlace().contains("no longer has the user password"));
    CHECK(opened(readFile(file), holdingKey("p256.key")).contains("held"));
}

TEST_CASE_METHOD(CertificateDesk, "A change keeps restrictions and the absence of a MAC") {
    Protection protection = toCertificates({"rsa"});
    protection.denied = Permission::Copy;
    protection.mac = false;
    put("a.pdf", sealed(Draft::holding("held"), protection));
    CHECK(refused().cause() == Cause::NotPermitted);
    wanted.ignorePermissions = true;
    CHECK(changeInPlace().contains("as it was"));
    CHECK(OpenDocument::open(file, key).denied() == Permission::Copy);
    CHECK(statusWith("rsa.p12") == 5);
}

TEST_CASE_METHOD(CertificateDesk, "Another group's restrictions are not lifted unasked") {
    put("a.pdf", readFile(inCertificateStore("pyhanko-groups.pdf")));
    CHECK(OpenDocument::open(file, holdingKey("p256.p12")).denied().testFlag(Permission::Print));
    SECTION("its certificate is given") {
        wanted.addCertificates = {storedCertificate("p256")};
    }
    SECTION("the user has its key too") {
        key = holdingKey("two-keys.p12", "testtest");
    }
    CHECK(obstacles() == Part::SeparatePermissions);
    refused();
    wanted.denied = Permission::Print;
    CHECK(changeInPlace().contains("no longer has separate permissions"));
}

TEST_CASE_METHOD(CertificateDesk, "An older cipher for certificates has to be replaced") {
    put("a.pdf", readFile(inCertificateStore(GENERATE("pyhanko-aes-128.pdf", "pdfbox-128.pdf"))));
    CHECK(obstacles() == Part::Cipher);
    wanted.cipher = Cipher::Aes256;
    CHECK(changeInPlace().contains("but AES-256"));
    CHECK(statusWith("rsa.p12") == 0);
}

TEST_CASE_METHOD(CertificateDesk, "Encrypting afresh names the certificates that are gone") {
    const Outcome outcome = encrypt({file, path("b.pdf")}, under(Cipher::Ascon), key);
    CHECK(outcome.notices.filter("no longer has the certificate").size() == 2);
}
