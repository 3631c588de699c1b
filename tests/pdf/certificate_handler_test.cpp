// Files that are encrypted to certificates. check-pyhanko has another program judge the same.
#include "by_qpdf.h"
#include "certificates.h"

#include <featherlock/open_document.h>
#include <featherlock/sending.h>

#include <QRegularExpression>

namespace {

QByteArray storedForCertificates(const QString& name) {
    return readFile(inCertificateStore(name + ".pdf"));
}

QByteArray firstCmsMessageOf(const QByteArray& file) {
    const auto match =
        QRegularExpression("/Recipients\\s*\\[\\s*<(\\w+)>").match(QString::fromLatin1(file));
    REQUIRE(match.hasMatch());
    return QByteArray::fromHex(match.captured(1).toLatin1());
}

/// iText compresses the page's stream. The others leave it as it is.
QByteArray pageByIText(const QByteArray& plain) {
    const auto match = QRegularExpression("/Contents (\\d+)").match(QString::fromLatin1(plain));
    return decodedByQpdf(plain, match.captured(1).toInt());
}

/// A file with nothing in it but this /Recipients.
QByteArray withCmsMessages(const QByteArrayList& envelopes, const QByteArray& moreFilters = {}) {
    QByteArray strings;
    for (const QByteArray& envelope : envelopes)
        strings += '<' + envelope.toHex() + '>';
    return Draft().finish("/Encrypt<</Filter/Adobe.PubSec/SubFilter/adbe.pkcs7.s5/V 5/StmF/F/StrF/F"
                          "/CF<</F<</CFM/AESV3/Recipients[" +
                          strings + "]>>" + moreFilters + ">>>>");
}

QByteArray withHexReplaced(QByteArray bytes, const char* before, const char* after) {
    REQUIRE(bytes.contains(QByteArray::fromHex(before)));
    return bytes.replace(QByteArray::fromHex(before), QByteArray::fromHex(after));
}

} // namespace

TEST_CASE("Each certificate's key opens a file that goes to all of them") {
    const QByteArray plain = readFile(sourceFile("tests/stored/original.pdf"));
    const QByteArray file = sealed(plain, toCertificates({"rsa", "p256", "p384", "p521", "rsa"}));
    CHECK_FALSE(file.contains("CANARY"));
    for (const Credentials& key :
         {holdingKey("rsa.p12"), holdingKey("rsa.key"), holdingKey("p256.p12"),
          holdingKey("p256.key"), holdingKey("p384-open.p12"),
          holdingKey("p521-3des.p12", "t\u00EBst")}) {
        CHECK(contentsByQpdf(opened(file, key)) == contentsByQpdf(plain));
        CHECK(statusOfVerifying(file, key) == 0);
    }

    const Inspection inspection = inspectBytes(file);
    CHECK(inspection.handler == Inspection::Handler::Certificates);
    CHECK(inspection.cipherName == "aes-256");
    CHECK(inspection.detectsChanges);
    REQUIRE(inspection.certificateEntries.size() == 4);
    CHECK(inspection.certificateEntries[0].serial == "1001");
    CHECK(inspection.certificateEntries[0].issuer == "CN=Test RSA, O=Featherlock tests");
    CHECK(howToOpen(inspection).contains(".p12"));
    CHECK(firstCmsMessageOf(file) !=
          firstCmsMessageOf(sealed(plain, toCertificates({"rsa", "p256", "p384", "p521"}))));
}

TEST_CASE("Without a certificate's key, the refusal names who can open the file") {
    const QByteArray file = sealed(Draft::holding("held"), toCertificates({"rsa"}));
    Credentials ourKind;
    ourKind.identities = {Identity::generate()};
    CHECK(refusal([&] { opened(file, {}); }).cause() == Cause::PasswordNeeded);
    for (const Credentials& wrong : {knowing("user"), holdingKey("p256.p12"), ourKind}) {
        const Error error = refusal([&] { opened(file, wrong); });
        CHECK(error.cause() == Cause::WrongPassword);
        CHECK(error.findings().at(0).arguments.value(0).contains("CN=Test RSA"));
    }

    // Nor does that key get in the way of the other handlers.
    Protection extended;
    extended.recipients = {ourKind.identities[0].recipient()};
    const QByteArray ours = sealed(Draft::holding("held"), extended);
    Credentials both = holdingKey("rsa.p12");
    CHECK(statusOfVerifying(ours, both) == 3);
    both.identities.push_back(ourKind.identities[0]);
    CHECK(statusOfVerifying(ours, both) == 0);
    CHECK(statusOfVerifying(file, both) == 0);
}

TEST_CASE("Restrictions bind every certificate, and without any each is an owner") {
    const Scratch scratch;
    Credentials key = holdingKey("p256.p12");
    Protection protection = toCertificates({"p256"});
    const QByteArray plain = Draft::holding("held");
    const OpenDocument free =
        OpenDocument::open(scratch.put("a.pdf", sealed(plain, protection)), key);
    CHECK(free.role() == Role::Owner);
    CHECK(free.createDevice()->readAll().contains("held"));
    CHECK_NOTHROW(free.verify());

    protection.denied = Permission::Copy;
    const QByteArray file = sealed(plain, protection);
    CHECK(OpenDocument::open(scratch.put("b.pdf", file), key).denied() == Permission::Copy);
    const Error error = refusal([&] { opened(file, key); });
    CHECK(error.cause() == Cause::NotPermitted);
    CHECK(codesOf(error.findings()) == Codes{Code::CertificateRestricted});
    key.ignorePermissions = true;
    CHECK(opened(file, key).contains("held"));
}

TEST_CASE("No byte of a file for a certificate changes unnoticed") {
    const QString name = GENERATE("rsa", "p256");
    const Credentials key = holdingKey(name + ".p12");
    const QByteArray file = sealed(Draft::holding("held"), toCertificates({name}));
    REQUIRE(statusOfVerifying(file, key) == 0);
    QList<qsizetype> unnoticed;
    for (qsizetype at = 0; at < file.size(); ++at) {
        QByteArray changed = file;
        changed[at] = char(changed[at] ^ 1);
        if (statusOfVerifying(changed, key) < 3)
            unnoticed << at;
    }
    CHECK(unnoticed.isEmpty());
    CHECK(statusOfVerifying(file + '\n', key) == 4);
}

TEST_CASE("A file for a certificate that has lost its MAC is not one that never had any") {
    const Credentials key = holdingKey("rsa.p12");
    Protection protection = toCertificates({"rsa"});
    QByteArray stripped = sealed(Draft::holding("held"), protection);
    stripped.replace("/AuthCode", "/Anything").replace("/KDFSalt", "/Unknown");
    CHECK_FALSE(inspectBytes(stripped).detectsChanges);
    CHECK(statusOfVerifying(stripped, key) == 4);
    CHECK(codesOf(refusal([&] { opened(stripped, key); }).hazards()) == Codes{Code::MacMissing});
    CHECK(decryptInMemory(stripped, key, {Code::MacMissing}).changed);

    protection.mac = false;
    const QByteArray bare = sealed(Draft::holding("held"), protection);
    CHECK(statusOfVerifying(bare, key) == 5);
    CHECK(decryptInMemory(bare, key).findings.empty());
}

TEST_CASE("The stored files for certificates open") {
    const QStringList withMac{
        "featherlock",  "itext-aes-256", "pyhanko-clear-metadata", "pyhanko-gcm",  "pyhanko-groups",
        "pyhanko-oaep", "pyhanko-p256",  "pyhanko-p384",           "pyhanko-p521", "pyhanko-rsa"};
    // With their certificates, and then without, so that each key is tried for every recipient.
    const bool bare = GENERATE(false, true);
    Credentials keys;
    for (const Credentials& key :
         {holdingKey(bare ? "p256.key" : "p256.p12"), holdingKey("p384-open.p12"),
          holdingKey("p521-3des.p12", "t\u00EBst"), holdingKey(bare ? "rsa.key" : "rsa.p12")})
        keys.identities.push_back(key.identities[0]);

    const QStringList paths = sourceFiles("tests/stored/certificates", "*.pdf");
    REQUIRE(paths.size() == 23);
    for (const QString& path : paths) {
        const QString name = path.section('/', -1).chopped(4);
        CAPTURE(name);
        const Outcome outcome = decryptInMemory(readFile(path), keys);
        const QByteArray& plain = outcome.bytes;
        CHECK(outcome.findings.empty());
        CHECK(isWellFormed(plain));
        if (name == "featherlock")
            CHECK(contentsByQpdf(plain) ==
                  contentsByQpdf(readFile(sourceFile("tests/stored/small.pdf"))));
        else
            CHECK((name.startsWith("itext") ? pageByIText(plain) : plain)
                      .contains("(CANARY page text)"));
        CHECK(statusOfVerifying(readFile(path), keys) == (withMac.contains(name) ? 0 : 5));
    }
}

TEST_CASE("A damaged envelope gives a wrong key, which never passes for the right one") {
    const QString name = GENERATE("pyhanko-aes-128", "pyhanko-rc4-s4");
    // The envelope still opens, but is no longer what the key was made from.
    QByteArray file = storedForCertificates(name);
    const QByteArray spelled = QByteArray("Test RSA").toHex();
    REQUIRE(file.contains(spelled));
    file.replace(spelled, QByteArray("Test RSB").toHex());

    const Scratch scratch;
    const Source source{scratch.put("a.pdf", file), holdingKey("rsa.p12")};
    const Destination destination = movingTo(scratch.path("b.pdf"));
    CHECK(refusal([&] { run(source, Decrypt(), destination); }).cause() == Cause::Damaged);
    CHECK(scratch.listing() == "a.pdf");
    if (name.contains("rc4"))
        CHECK(run(source, Decrypt(), destination, {Code::DecryptsToNoise}).changed);
    CHECK(readFile(scratch.path("a.pdf")) == file);
}

TEST_CASE("A key that does not fit fails alike, whatever the envelope's cipher") {
    const QString name = GENERATE("pyhanko-rsa", "envelope-rc4", "envelope-rc2");
    QByteArray envelope = firstCmsMessageOf(storedForCertificates(name));
    const qsizetype inWrappedKey = envelope.indexOf(QByteArray::fromHex("04820100")) + 100;
    envelope[inWrappedKey] = char(envelope[inWrappedKey] ^ 1);
    const QByteArray file = withCmsMessages({envelope});
    CHECK(refusal([&] { opened(file, holdingKey("rsa.key")); }).cause() == Cause::WrongPassword);
    CHECK(refusal([&] { opened(file, holdingKey("rsa.p12")); })
              .findings()
              .has(Code::CertificateKeyDoesNotFit));
}

TEST_CASE("Recipients that cannot be read, or are too many, are refused") {
    const Credentials key = holdingKey("two-keys.p12", "testtest");
    const auto causeFor = [&](const QByteArray& file) {
        return refusal([&] { opened(file, key); }).cause();
    };
    const QByteArray rsa = firstCmsMessageOf(storedForCertificates("pyhanko-rsa"));
    CHECK(causeFor(withCmsMessages({})) == Cause::Damaged);
    CHECK(causeFor(withCmsMessages({rsa.chopped(1)})) == Cause::Damaged);
    CHECK(inspectBytes(withCmsMessages({rsa, "noise"})).damaged);
    CHECK(causeFor(withCmsMessages({rsa}, "/G<</CFM/AESV3/Recipients<30>>>")) ==
          Cause::Unsupported);
    // AES-256-CBC becomes AES-256-GCM.
    CHECK(causeFor(withCmsMessages({withHexReplaced(
              rsa, "060960864801650304012A", "060960864801650304012E")})) == Cause::Unsupported);

    const QByteArray two = firstCmsMessageOf(storedForCertificates("featherlock"));
    CHECK(inspectBytes(withCmsMessages(QByteArrayList(500, two))).certificateEntries.size() ==
          1000);
    CHECK(causeFor(withCmsMessages(QByteArrayList(501, two))) == Cause::Limit);
    CHECK(causeFor(withCmsMessages({rsa + QByteArray(4 << 20, '\0')})) == Cause::Limit);
}

TEST_CASE("An envelope whose algorithm lacks its parameters is refused") {
    // In each, a longer identifier or another field takes up the room.
    const auto [name, before, after] = GENERATE(table<QString, const char*, const char*>({
        // ECDH without its key wrap.
        {"pyhanko-p256", "06062B8104010B01300B0609608648016503040105",
         "06132B8104010B0101010101010101010101010101"},
        // OAEP with a source for its label, and no label.
        {"pyhanko-oaep",
         "A00F300D06096086480165030402010500"
         "A11C301A06092A864886F70D010108300D06096086480165030402010500",
         "A01E301C0609608648016503040201040F000000000000000000000000000000"
         "A20D300B06092A864886F70D010109"},
    }));
    const QByteArray file = withCmsMessages(
        {withHexReplaced(firstCmsMessageOf(storedForCertificates(name)), before, after)});
    CHECK(refusal([&] { opened(file, holdingKey("two-keys.p12", "testtest")); })
              .findings()
              .has(Code::CertificateKeyDoesNotFit));
}
