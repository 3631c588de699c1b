#include "shell.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace {

struct WithCertificates : Shell {
    WithCertificates() {
        for (const QString name :
             {"rsa.crt", "rsa.key", "rsa-rc2.pfx", "p256.crt", "p256.p12", "expired.crt"})
            put(name, readFile(sourceFile("tests/stored/certificates/" + name)));
        put("phrase", "test\n");
    }

    Ran lock(const QString& line) const {
        return run("encrypt in.pdf --cipher aes-256 --certificate rsa.crt " + line);
    }
};

} // namespace

TEST_CASE_METHOD(WithCertificates, "A file goes to certificates, and their keys open it") {
    const Ran locked = lock("--certificate p256.crt -o f.pdf");
    REQUIRE(locked.status == 0);
    CHECK(locked.errors.contains("CN=Test RSA"));
    CHECK(locked.errors.contains("SHA-256 0B:6A:57:57"));
    CHECK(locked.errors.contains("most free viewers cannot open it"));

    CHECK(run("info f.pdf").out.contains("EC, Serial 1002 from CN=Test P-256"));
    const QJsonObject info =
        QJsonDocument::fromJson(run("info f.pdf --json").out.toUtf8()).object();
    CHECK(info["handler"].toString() == "Adobe.PubSec");
    REQUIRE(info["certificates"].toArray().size() == 2);
    CHECK(info["certificates"][0].toObject() ==
          QJsonObject{{"issuer", "CN=Test RSA, O=Featherlock tests"},
                      {"serial", "1001"},
                      {"keyId", QJsonValue()},
                      {"keyType", "RSA"},
                      {"group", 0}});

    CHECK(run("verify f.pdf --identity rsa-rc2.pfx --passphrase-file phrase").status == 0);
    CHECK(run("verify f.pdf --identity -", readFile(path("rsa.key"))).status == 0);
    CHECK(run("decrypt f.pdf --identity p256.p12 --passphrase-file - -o p.pdf", "test\n").status ==
          0);
    CHECK(run("verify f.pdf --identity p256.p12").errors.contains("--passphrase-file"));
    CHECK(run("verify f.pdf --identity p256.p12 --passphrase-file wrong").status == 3);
    const Ran keyless = run("decrypt f.pdf");
    CHECK(keyless.status == 3);
    CHECK(keyless.errors.contains("--identity"));
    CHECK_FALSE(keyless.errors.contains("--password-file"));
    CHECK(run("verify f.pdf --identity rsa.key --json").codes().contains("sender-not-verified"));
    CHECK(run("reader --embed f.pdf").status == 5);
}

TEST_CASE_METHOD(WithCertificates, "Wrong use of certificates exits 2, and writes nothing") {
    const QString before = listing();
    for (const auto& [options, reason] : std::vector<std::pair<const char*, Finding>>{
             {"--user-password-file user", Code::PasswordsWithCertificates},
             {"--owner-password-file owner --deny copy", Code::PasswordsWithCertificates},

             {"--certificate expired.crt", {Code::CertificateExpired, {anyText, "2011-01-01"}}},
             {"--certificate p256.p12", Code::PrivateKeyForCertificate},
             {"--certificate in.pdf", Code::NotCertificate}}) {
        const Ran ran = lock(options);
        CHECK(ran.status == 2);
        CHECK(ran.reports(reason));
    }
    for (const auto& [options, named] :
         {std::pair{"--generate-passwords list.csv", "--generate-passwords"},
          {"--remove-originals", "--accept-lock-out"},
          {"--in-place --identity p256.p12 --passphrase-file phrase", "--accept-lock-out"}}) {
        const Ran ran = lock(options);
        CHECK(ran.status == 2);
        CHECK(ran.errors.contains(named));
    }
    CHECK(run("encrypt in.pdf --certificate rsa.crt").reports(Code::CertificatesNeedAes256));
    CHECK(listing() == before);
}

TEST_CASE_METHOD(WithCertificates, "No output replaces a certificate or key that the run reads") {
    const QByteArray before = readFile(path("rsa.crt")) + readFile(path("rsa.key"));
    REQUIRE(lock("-o f.pdf").status == 0);
    CHECK(lock("-o rsa.crt --force").status == 1);
    CHECK(run("decrypt f.pdf --identity rsa.key -o rsa.key --force").status == 1);
    CHECK(run("change f.pdf --identity rsa.key --add-certificate rsa.crt -o rsa.crt --force")
              .status == 1);
    CHECK(readFile(path("rsa.crt")) + readFile(path("rsa.key")) == before);
}

TEST_CASE_METHOD(WithCertificates, "change says how to keep or drop each certificate") {
    const QString own = " --identity rsa-rc2.pfx --passphrase-file phrase";
    REQUIRE(
        lock("--certificate p256.crt --deny print --no-mac --in-place --identity rsa.key").status ==
        0);
    const QString lift = "change in.pdf --mac --deny none" + own;
    CHECK(run(lift).status == 3);
    const Ran stopped = run(lift + " --ignore-permissions");
    CHECK(stopped.status == 2);
    CHECK(stopped.errors.contains("--add-certificate, --remove-certificate"));
    CHECK(run(lift + " --show").out.contains("Certificate, not given: Serial 1002"));
    CHECK(run(lift + " --ignore-permissions --add-certificate p256.crt").status == 0);

    const QString other = "verify in.pdf --identity p256.p12 --passphrase-file phrase";
    CHECK(run(other).status == 0);
    CHECK(run("change in.pdf --remove-certificate p256.crt" + own).status == 0);
    CHECK(run(other).status == 3);
    CHECK(run("change in.pdf --user-password-file user" + own)
              .errors.contains("--drop certificates"));
    CHECK(run("change in.pdf --user-password-file user --drop certificates" + own).status == 0);
    CHECK(run("verify in.pdf --password-file user").status == 0);
}
