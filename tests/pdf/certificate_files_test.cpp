// Reading certificates and their private keys.
#include "certificates.h"

#include <featherlock/paths.h>

#include <QtEndian>

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/provider.h>
#include <openssl/x509v3.h>

namespace {

using TestX509 = std::shared_ptr<X509>;

TestX509 parsedByOpenSsl(const Certificate& certificate) {
    const QByteArray der = certificate.der();
    const auto* at = reinterpret_cast<const unsigned char*>(der.constData());
    return {d2i_X509(nullptr, &at, der.size()), X509_free};
}

/// A stored certificate after `edit`, as PEM. Nothing here checks its signature.
QByteArray editedCertificate(const QString& name, const std::function<void(X509*)>& edit) {
    static const std::shared_ptr<EVP_PKEY> signer(EVP_EC_gen("P-256"), EVP_PKEY_free);
    const TestX509 x509 = parsedByOpenSsl(storedCertificate(name));
    edit(x509.get());
    REQUIRE(X509_sign(x509.get(), signer.get(), EVP_sha256()) > 0);
    const std::shared_ptr<BIO> out(BIO_new(BIO_s_mem()), BIO_free);
    PEM_write_bio_X509(out.get(), x509.get());
    char* text = nullptr;
    const long size = BIO_get_mem_data(out.get(), &text);
    return {text, size};
}

Certificate withKeyOf(EVP_PKEY* key) {
    const std::shared_ptr<EVP_PKEY> owned(key, EVP_PKEY_free);
    return Certificate::fromBytes(
        editedCertificate("p256", [&](X509* x509) { X509_set_pubkey(x509, key); }));
}

QByteArray derInPemFile(const QString& name) {
    return QByteArray::fromBase64(readFile(inCertificateStore(name)).split('-').at(10));
}

QByteArray asPem(const QByteArray& label, const QByteArray& der) {
    QByteArray text = "-----BEGIN " + label + "-----\n";
    for (qsizetype at = 0; at < der.size(); at += 48)
        text += der.mid(at, 48).toBase64() + '\n';
    return text + "-----END " + label + "-----\n";
}

/// A PKCS#12 file is a sequence of its version, its contents and its MAC.
QByteArray withoutItsMac(const QByteArray& bundle) {
    const int size = 3 + 4 + qFromBigEndian<quint16>(bundle.constData() + 9);
    QByteArray shorter = bundle.left(4 + size);
    qToBigEndian(quint16(size), shorter.data() + 2);
    return shorter;
}

/// With its arguments, or none.
Findings objectionTo(const Certificate& certificate,
                     const QDateTime& now = QDateTime::currentDateTimeUtc()) {
    const std::optional<Finding> objection = certificate.objection(now);
    return objection ? Findings{*objection} : Findings();
}

} // namespace

TEST_CASE("A certificate says whose it is, from PEM and from DER") {
    const Certificate rsa = storedCertificate("rsa");
    CHECK(rsa.name() == "Test RSA");
    CHECK(rsa.subject() == "CN=Test RSA, O=Featherlock tests");
    CHECK(rsa.keyTitle() == "RSA 2048");
    CHECK(rsa.validUntil() == QDateTime::fromString("2120-01-01T00:00:00Z", Qt::ISODate));
    // From openssl x509 -fingerprint -sha256.
    CHECK(rsa.fingerprint() == "0B:6A:57:57:F8:5F:63:F5:10:A9:68:35:CC:FD:28:58:7D:F5:A6:82:5A:1E:"
                               "4A:E1:08:4E:7A:3E:D4:FD:FD:6B");
    CHECK_FALSE(rsa.objection());
    CHECK(Certificate::fromBytes(rsa.der()) == rsa);
    CHECK(Certificate::load(inCertificateStore("rsa-protected.pem")) == rsa);
    CHECK(storedCertificate("p521").keyTitle() == "P-521");
}

TEST_CASE("A certificate's name stays one harmless line") {
    const Certificate odd = Certificate::fromBytes(editedCertificate("rsa", [](X509* x509) {
        const std::shared_ptr<X509_NAME> name(X509_NAME_new(), X509_NAME_free);
        const QByteArray text = ("Zo\u00EB\n\x1B[2J" + QString(QChar(0x202E)) + "%2").toUtf8();
        X509_NAME_add_entry_by_NID(name.get(), NID_commonName, MBSTRING_UTF8,
                                   reinterpret_cast<const unsigned char*>(text.constData()), -1, -1,
                                   0);
        X509_set_subject_name(x509, name.get());
    }));
    CHECK(odd.name() == u"Zo\u00EB??[2J?%2");
    CHECK(odd.text().startsWith(u"CN=Zo\u00EB\\0A\\1B[2J?%2 (RSA 2048"));
}

TEST_CASE("Of a chain the end is taken, and of two people's certificates neither") {
    const QByteArray issuer = editedCertificate("p256", [](X509* x509) {
        while (X509_EXTENSION* extension = X509_delete_ext(x509, 0))
            X509_EXTENSION_free(extension);
    });
    const QByteArray end = editedCertificate("rsa", [](X509* x509) {
        X509_set_issuer_name(
            x509, X509_get_subject_name(parsedByOpenSsl(storedCertificate("p256")).get()));
    });
    CHECK(Certificate::fromBytes(issuer + end).name() == "Test RSA");
    CHECK(Certificate::fromBytes(end + issuer + end).name() == "Test RSA");
    const QByteArray other = readFile(inCertificateStore("p384.crt"));
    CHECK(refusal([&] { Certificate::fromBytes(end + other); }).findings() ==
          Findings{{Code::SeveralCertificates, 2}});
    CHECK(refusal([&] { Certificate::fromBytes(end + other.chopped(99)); }).cause() ==
          Cause::Damaged);
}

TEST_CASE("Of two certificates in DER, the second is not passed over") {
    const QByteArray both = storedCertificate("rsa").der() + storedCertificate("p256").der();
    CHECK(
        refusal([&] { Certificate::fromBytes(both); }).findings().has(Code::DataAfterCertificate));
}

TEST_CASE("A certificate whose only purposes are kinds of signing is not for encryption") {
    const auto objectionFor = [](const char* purposes) {
        return objectionTo(Certificate::fromBytes(editedCertificate("rsa", [&](X509* x509) {
            X509_EXTENSION* extension =
                X509V3_EXT_conf_nid(nullptr, nullptr, NID_ext_key_usage, purposes);
            X509_add_ext(x509, extension, -1);
            X509_EXTENSION_free(extension);
        })));
    };
    CHECK(objectionFor("codeSigning,timeStamping").has(Code::CertificateNotForEncryption));
    CHECK(objectionFor("codeSigning,emailProtection").empty());
}

TEST_CASE("A private key that does not fit its public half is refused") {
    const QString name = GENERATE("p256", "rsa");
    QByteArray der = derInPemFile(name + ".key");
    // In the EC key's scalar, and in the RSA key's modulus.
    der[50] = char(der[50] ^ 1);
    const Scratch scratch;
    const QString path = scratch.put("a.key", asPem("PRIVATE KEY", der));
    CHECK(refusal([&] { Identity::load(path); }).findings() ==
          Findings{{Code::KeyFileDamaged, {shownPath(path)}}});
    CHECK(holdingKey(name + ".key").identities[0].opens(storedCertificate(name)));
    CHECK_FALSE(holdingKey(name + ".key").identities[0].opens(storedCertificate("signing")));
}

TEST_CASE("A key file that would take minutes to open is refused at once") {
    // Each count of 2048 rounds in turn becomes 2^31 - 1, in room that is taken from its salt.
    const auto [name, counts] = GENERATE(
        table<QString, int>({{"rsa.p12", 3}, {"rsa-rc2.pfx", 3}, {"p256-protected.key", 1}}));
    const bool pem = name.endsWith(".key");
    const QByteArray sound = pem ? derInPemFile(name) : readFile(inCertificateStore(name));
    const QByteArray rounds = QByteArray::fromHex("02020800");
    REQUIRE(sound.count(rounds) == counts);
    const Scratch scratch;
    for (qsizetype at = 0; (at = sound.indexOf(rounds, at + 1)) > 0;) {
        QByteArray slow = sound;
        slow[at - 9] = 6;
        slow.replace(at - 2, 6, QByteArray::fromHex("02047FFFFFFF"));
        // The MAC comes last. Without it, the other counts are reached.
        if (!pem && at != sound.lastIndexOf(rounds))
            slow = withoutItsMac(slow);
        const QString path = scratch.put("slow", pem ? asPem("ENCRYPTED PRIVATE KEY", slow) : slow);
        CHECK(refusal([&] { Identity::load(path, Password(u"test")); }).cause() == Cause::Limit);
    }
}

TEST_CASE("What is no certificate is refused by name") {
    const Error error = refusal([] { Certificate::load(inCertificateStore("rsa.p12")); });
    CHECK(argumentsOf(error.findings(), Code::InFile).value(0).endsWith("rsa.p12"));
    CHECK(error.findings().has(Code::PrivateKeyForCertificate));
    CHECK(refusal([] { Certificate::fromBytes({}); }).findings().has(Code::NotCertificate));
    CHECK(refusal([] { Certificate::fromBytes(noise(2 << 20)); }).cause() == Cause::Limit);
}

TEST_CASE("A certificate that is unfit for encryption is refused, with the reason") {
    const auto [name, code, detail] = GENERATE(
        table<QString, Code, QString>({{"expired", Code::CertificateExpired, "2011-01-01"},
                                       {"weak", Code::CertificateKeyWeak, "RSA 1024"},
                                       {"signing", Code::CertificateNotForEncryption, ""}}));
    const Error error = refusal([name = name] {
        sealed(Draft().finish(), toCertificates({"rsa", name}));
    });
    CHECK(error.cause() == Cause::Usage);
    CHECK(argumentsOf(error.findings(), code).value(0) == storedCertificate(name).name());
    CHECK(argumentsOf(error.findings(), code).value(1) == detail);
}

TEST_CASE("A certificate's dates and its kind of key count") {
    const Certificate rsa = storedCertificate("rsa");
    CHECK(argumentsOf(objectionTo(rsa, rsa.validFrom().addSecs(-1)), Code::CertificateNotYetValid)
              .contains("2020-01-01"));
    CHECK_FALSE(rsa.objection(rsa.validUntil()));
    CHECK(objectionTo(rsa, rsa.validUntil().addSecs(1)).has(Code::CertificateExpired));
    CHECK(argumentsOf(objectionTo(withKeyOf(EVP_EC_gen("P-224"))), Code::CertificateKeyWeak)
              .contains("P-224"));
    CHECK(objectionTo(withKeyOf(EVP_EC_gen("secp256k1"))).has(Code::CertificateKeyUnsupported));
    CHECK(argumentsOf(objectionTo(withKeyOf(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"))),
                      Code::CertificateKeyUnsupported)
              .contains("ED25519"));
    // The exponent 65537 becomes 1, which would leave the seed readable.
    const QByteArray one =
        rsa.der().replace(QByteArray::fromHex("0203010001"), QByteArray::fromHex("0203000001"));
    CHECK(objectionTo(Certificate::fromBytes(one)).has(Code::CertificateKeyWeak));
}

TEST_CASE("Certificates go with AES-256 alone, and with no password or key of ours") {
    Protection protection = toCertificates({"rsa", "p256", "rsa"});
    protection.denied = Permission::Print;
    CHECK(problemsOf(protection, true).empty());
    Code problem = Code::PasswordsWithCertificates;
    SECTION("user") {
        protection.userPassword = Password(u"user");
    }
    SECTION("owner") {
        protection.ownerPassword = Password(u"owner");
    }
    SECTION("key") {
        protection.recipients.push_back(Identity::generate().recipient());
        problem = Code::KeysWithCertificates;
    }
    SECTION("cipher") {
        protection.cipher = GENERATE(Cipher::Ascon, Cipher::Aes128);
        problem = Code::CertificatesNeedAes256;
    }
    SECTION("two with one name") {
        protection.recipients.push_back(withKeyOf(EVP_EC_gen("P-256")));
        problem = Code::CertificatesAlike;
    }
    CHECK(std::ranges::count(problemsOf(protection, true), problem) == 1);
}

TEST_CASE("A file can go to 1000 certificates, and no more") {
    Protection protection = toCertificates({"p256"});
    // These differ in their serial number, which is 1001 in hexadecimal.
    const QByteArray der = storedCertificate("rsa").der();
    const qsizetype serial = der.indexOf(QByteArray::fromHex("02021001")) + 2;
    for (int i = 0; i < 999; ++i)
        protection.recipients.push_back(Certificate::fromBytes(QByteArray(der).replace(
            serial, 2, QByteArray::fromHex(QByteArray::number(0x2000 + i, 16)))));
    const QByteArray file = sealed(Draft::holding("held"), protection);
    CHECK(inspectBytes(file).certificateEntries.size() == 1000);
    CHECK(opened(file, holdingKey("p256.p12")).contains("held"));
    protection.recipients.push_back(storedCertificate("p384"));
    CHECK(problemsOf(protection, true) == Codes{Code::TooManyCertificates});
}

TEST_CASE("A certificate's key loads from PKCS#12, old and new, and from PEM") {
    const auto [file, passphrase, names] = GENERATE(table<QString, QString, QString>({
        {"rsa.p12", "test", "Test RSA"},
        {"rsa-rc2.pfx", "test", "Test RSA"},
        {"p521-3des.p12", "t\u00EBst", "Test P-521"},
        {"p384-open.p12", "", "Test P-384"},
        {"two-keys.p12", "testtest", "Test P-256,Test RSA"},
        {"rsa-protected.pem", "test", "Test RSA"},
        {"p256-protected.key", "test", ""},
        {"rsa.key", "", ""},
    }));
    CAPTURE(file);
    const QString path = inCertificateStore(file);
    CHECK(keyFileKind(path) == KeyFileKind::CertificateKey);
    const Identity identity = Identity::load(path, Password(passphrase));
    QStringList found;
    for (const Recipient& certificate : identity.recipients())
        found << certificate.name;
    CHECK(found.join(',') == names);
    if (names.isEmpty())
        CHECK(refusal([&] { identity.recipient(); }).findings().has(Code::KeyLacksCertificate));
    else
        CHECK(std::ranges::count(identity.recipients(), identity.recipient()) == 1);

    const Scratch scratch;
    CHECK(refusal([&] { identity.save(scratch.path("copy")); }).cause() == Cause::Usage);
    const QByteArray bytes = readFile(path);
    const QString cut = scratch.put("cut", bytes.left(bytes.size() - 60));
    CHECK(refusal([&, given = Password(passphrase)] { Identity::load(cut, given); })
              .findings()
              .at(0)
              .arguments == QStringList{shownPath(cut)});
    if (passphrase.isEmpty()) {
        CHECK(Identity::load(path, Password(u"for another key")).kind() ==
              Recipient::Kind::Certificate);
    } else {
        CHECK(refusal([&] { Identity::load(path); }).cause() == Cause::PasswordNeeded);
        CHECK(refusal([&] { Identity::load(path, Password(u"wrong")); }).cause() ==
              Cause::WrongPassword);
    }
}

TEST_CASE("Key files are told apart by their contents") {
    const Scratch scratch;
    const QByteArray pem = readFile(inCertificateStore("rsa.crt"));
    CHECK(keyFileKind(scratch.put("a.p12", pem)) == KeyFileKind::Certificate);
    CHECK(keyFileKind(scratch.put("b", storedCertificate("p256").der())) ==
          KeyFileKind::Certificate);
    CHECK(keyFileKind(sourceFile("tests/stored/keys/protected.key")) ==
          KeyFileKind::FeatherlockKey);
    for (const QString& other : {scratch.put("c.crt", Draft::holding(pem)), scratch.put("d", {}),
                                 scratch.path("absent"), scratch.path(), QString("-")})
        CHECK(keyFileKind(other) == KeyFileKind::Other);
    CHECK(refusal([&] { Identity::load(scratch.path("a.p12")); })
              .findings()
              .has(Code::CertificateForPrivateKey));
}

TEST_CASE("Certificates leave a host's OpenSSL as it was") {
    // This host has chosen to have no algorithms at all.
    const std::shared_ptr<OSSL_LIB_CTX> context(OSSL_LIB_CTX_new(), OSSL_LIB_CTX_free);
    const std::shared_ptr<OSSL_PROVIDER> none(OSSL_PROVIDER_load(context.get(), "null"),
                                              OSSL_PROVIDER_unload);
    const std::shared_ptr<OSSL_LIB_CTX> restore(OSSL_LIB_CTX_set0_default(context.get()),
                                                OSSL_LIB_CTX_set0_default);
    ERR_clear_error();
    ERR_raise(ERR_LIB_USER, 77);

    const QByteArray file = sealed(Draft::holding("held"), toCertificates({"rsa", "p256"}));
    CHECK(opened(file, holdingKey("rsa-rc2.pfx")).contains("held"));
    CHECK(opened(file, holdingKey("p256-protected.key")).contains("held"));
    CHECK(statusOfVerifying(file, holdingKey("p384-open.p12")) == 3);
    CHECK(opened(readFile(inCertificateStore("envelope-rc2.pdf")), holdingKey("rsa.key"))
              .contains("CANARY"));
    CHECK(refusal([] { holdingKey("rsa-protected.pem", "wrong"); }).exitStatus() == 3);
    CHECK_FALSE(storedCertificate("rsa").fingerprint().isEmpty());

    for (OSSL_LIB_CTX* hosts : {context.get(), OSSL_LIB_CTX_get0_global_default()})
        CHECK_FALSE(OSSL_PROVIDER_available(hosts, "legacy"));
    CHECK_FALSE(OSSL_PROVIDER_available(nullptr, "default"));
    CHECK(ERR_GET_REASON(ERR_get_error()) == 77);
    CHECK(ERR_get_error() == 0);
}
