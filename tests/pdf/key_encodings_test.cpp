// Certificates and private keys in the forms that people have them in.
#include "certificates.h"

#include <featherlock/key_store.h>

#include <QStringEncoder>

#include <openssl/pem.h>
#include <openssl/pkcs12.h>

namespace {

QString clubFile(const QString& name) {
    return sourceFile("tests/faults/" + name);
}

/// The same text as editors, shells and mail programs pass it on.
QByteArrayList retypings(const QByteArray& text) {
    using Encoder = QStringEncoder;
    const auto in = [&](Encoder::Encoding encoding, Encoder::Flag flag) -> QByteArray {
        return Encoder(encoding, flag)(QString::fromLatin1(text));
    };
    const auto endingIn = [&](const char* end) { return QByteArray(text).replace('\n', end); };
    return {text,
            in(Encoder::Utf8, Encoder::Flag::WriteBom),
            in(Encoder::Utf16LE, Encoder::Flag::WriteBom),
            in(Encoder::Utf16BE, Encoder::Flag::WriteBom),
            in(Encoder::Utf16LE, Encoder::Flag::Default),
            endingIn("\r\n"),
            endingIn("\r"),
            endingIn(" "),
            endingIn("\n\n"),
            endingIn("\xC2\xA0\n"),
            "\t" + endingIn("\n\t"),
            "> " + endingIn("\n> ")};
}

QByteArray armoured(const QByteArray& label, const QByteArray& der) {
    return "-----BEGIN " + label + "-----\n" + der.toBase64() + "\n-----END " + label + "-----\n";
}

/// What OpenSSL writes of the test key "p256".
class KeyWriter {
public:
    QByteArray pkcs12(const QByteArray& passphrase, int cipher) const {
        return pkcs12(passphrase, cipher, passphrase, EVP_sha1());
    }

    /// Without a `digest` it has no MAC.
    QByteArray pkcs12(const QByteArray& passphrase, int cipher, const QByteArray& macPassphrase,
                      const EVP_MD* digest) const {
        const auto text = [](const QByteArray& given) {
            return given.isNull() ? nullptr : given.constData();
        };
        const std::shared_ptr<PKCS12> bundle(PKCS12_create(text(passphrase), "name", key_.get(),
                                                           x509_.get(), nullptr, cipher, cipher, 2,
                                                           -1, 0),
                                             PKCS12_free);
        REQUIRE(bundle);
        if (digest)
            REQUIRE(PKCS12_set_mac(bundle.get(), text(macPassphrase), -1, nullptr, 0, 2, digest));
        return written([&](BIO* out) { return i2d_PKCS12_bio(out, bundle.get()); });
    }

    QByteArray oldPem(const QByteArray& passphrase) const {
        return written([&](BIO* out) {
            return PEM_write_bio_PrivateKey_traditional(
                out, key_.get(), EVP_des_ede3_cbc(),
                reinterpret_cast<const unsigned char*>(passphrase.constData()),
                int(passphrase.size()), nullptr, nullptr);
        });
    }

    QByteArray pkcs8Der(const QByteArray& passphrase) const {
        return written([&](BIO* out) {
            return i2d_PKCS8PrivateKey_bio(
                out, key_.get(), passphrase.isEmpty() ? nullptr : EVP_aes_128_cbc(),
                passphrase.constData(), int(passphrase.size()), nullptr, nullptr);
        });
    }

private:
    static QByteArray written(const std::function<int(BIO*)>& write) {
        const std::shared_ptr<BIO> out(BIO_new(BIO_s_mem()), BIO_free);
        REQUIRE(write(out.get()) == 1);
        char* bytes = nullptr;
        const long size = BIO_get_mem_data(out.get(), &bytes);
        return {bytes, size};
    }

    QByteArray pem_ =
        readFile(inCertificateStore("p256.key")) + readFile(inCertificateStore("p256.crt"));
    std::shared_ptr<BIO> in_{BIO_new_mem_buf(pem_.constData(), -1), BIO_free};
    std::shared_ptr<EVP_PKEY> key_{PEM_read_bio_PrivateKey(in_.get(), nullptr, nullptr, nullptr),
                                   EVP_PKEY_free};
    std::shared_ptr<X509> x509_{PEM_read_bio_X509(in_.get(), nullptr, nullptr, nullptr), X509_free};
};

/// Nothing if the bytes load, as the key of "p256".
std::optional<Code> faultOfKey(const QByteArray& bytes, const QString& passphrase) {
    const Scratch scratch;
    const QString path = scratch.put("key", bytes);
    CHECK(keyFileKind(path) == KeyFileKind::CertificateKey);
    bool opens = false;
    const std::optional<Error> error = errorFrom([&] {
        opens = Identity::load(path, Password(passphrase)).opens(storedCertificate("p256"));
    });
    CHECK(opens == !error);
    return error ? std::optional(error->findings().at(0).code) : std::nullopt;
}

} // namespace

TEST_CASE("A certificate is taken from PKCS#7, UTF-16 and bare Base64, by the store too") {
    const QString path = clubFile(GENERATE("club.p7b", "club-utf-16.cer", "club-base64.cer"));
    const Certificate club = Certificate::load(clubFile("club.crt"));
    CHECK(keyFileKind(path) == KeyFileKind::Certificate);
    CHECK(Certificate::load(path) == club);
    const Scratch scratch;
    const KeyStore store(scratch.path("keys"));
    CHECK(store.import(path).at(0).name == "Club");
    CHECK(store.certificates() == std::vector{club});
}

TEST_CASE("A certificate is the same in every wrapping and every encoding of text") {
    const Certificate club = Certificate::load(clubFile("club.crt"));
    const QByteArray chain = readFile(clubFile("club.p7b"));
    for (const QByteArray& text :
         {readFile(clubFile("club.crt")), readFile(clubFile("club-base64.cer")),
          club.der().toBase64(QByteArray::OmitTrailingEquals), chain.toBase64(),
          armoured("PKCS7", chain), armoured("CERTIFICATE", chain),
          armoured("X509 CERTIFICATE", club.der()),
          QByteArray("Here it is:\n" + readFile(clubFile("root.crt")) +
                     readFile(clubFile("club.crt")) + "Bye")}) {
        for (const QByteArray& bytes : retypings(text)) {
            CAPTURE(bytes);
            CHECK(Certificate::fromBytes(bytes) == club);
        }
    }
    CHECK(Certificate::fromBytes(club.der() + "\r\n") == club);
    for (const QByteArray& other :
         {chain.chopped(9), club.der().toBase64().chopped(9), QByteArray("abcd")})
        CHECK(refusal([&] { Certificate::fromBytes(other); }).findings().has(Code::NotCertificate));
}

TEST_CASE("A certificate on a Brainpool curve is encrypted to") {
    const Certificate brainpool = Certificate::load(clubFile("brainpool.crt"));
    CHECK(brainpool.keyTitle() == "brainpoolP256r1");
    CHECK_FALSE(brainpool.objection(brainpool.validFrom()));
    const Protection protection = toCertificates({"brainpool384"});
    CHECK(opened(sealed(Draft::holding("held"), protection), holdingKey("brainpool384.p12"))
              .contains("held"));
}

TEST_CASE("A .p12 with old accents or with PBMAC1 opens, with its own passphrase only") {
    const auto [name, passphrase] = GENERATE(table<QString, QString>({
        {"club-old-accents.p12", "pfl\u00FCme"},
        {"club-old-accents.p12", "pflu\u0308me"},
        {"club-pbmac1.p12", "user secret"},
    }));
    const QString path = clubFile(name);
    const Identity identity = Identity::load(path, Password(passphrase));
    CHECK(opened(readFile(clubFile("to-club.pdf")), {{}, {identity}}).startsWith("%PDF"));
    CHECK(refusal([&] { Identity::load(path); }).cause() == Cause::PasswordNeeded);
    CHECK(refusal([&] { Identity::load(path, Password(u"pfl\u00F6me")); }).cause() ==
          Cause::WrongPassword);
    const Scratch scratch;
    const KeyStore store(scratch.path("keys"));
    store.import(path, {}, Password(passphrase));
    CHECK(store.unlock(Password(passphrase)).size() == 1);
}

TEST_CASE("A passphrase fits in whatever bytes its file's writer took it") {
    const auto [typed, bytes] = GENERATE(table<QString, QByteArray>({
        {"\u00FCber", "\xC3\xBC"
                      "ber"},
        {"\u00FCber", "u\xCC\x88"
                      "ber"}, // Decomposed.
        {"\u00FCber", "\xFC"
                      "ber"}, // Latin-1.
        {"\u00FCber", "\x81"
                      "ber"},                   // A Windows console.
        {"\u0434\u043E\u043C", "\xE4\xEE\xEC"}, // Windows-1251.
    }));
    CAPTURE(bytes);
    const KeyWriter writer;
    const QByteArray widened = QString::fromLatin1(bytes).toUtf8();
    for (const QByteArray& file : {writer.pkcs12(bytes, NID_aes_256_cbc),
                                   writer.pkcs12(widened, NID_pbe_WithSHA1And3_Key_TripleDES_CBC),
                                   // OpenSSL 1.0 widened the bytes for the MAC, but not for AES.
                                   writer.pkcs12(bytes, NID_aes_256_cbc, widened, EVP_sha1()),
                                   writer.oldPem(bytes), writer.pkcs8Der(bytes)}) {
        CHECK(faultOfKey(file, typed) == std::nullopt);
        CHECK(faultOfKey(file, typed + "x") == Code::WrongPassphrase);
        CHECK(faultOfKey(file, {}) == Code::PassphraseNeeded);
    }
}

TEST_CASE("A space beside a passphrase counts only if the key was saved with it") {
    const KeyWriter writer;
    CHECK(faultOfKey(writer.pkcs8Der("test"), " test \t") == std::nullopt);
    CHECK(faultOfKey(writer.pkcs8Der("test "), "test ") == std::nullopt);
    CHECK(faultOfKey(writer.pkcs8Der("test "), "test") == Code::WrongPassphrase);
    CHECK(faultOfKey(writer.pkcs8Der("test"), " ") == Code::WrongPassphrase);
}

TEST_CASE("A key with an empty passphrase needs none, however that is encoded") {
    const KeyWriter writer;
    const int cipher = GENERATE(NID_aes_256_cbc, NID_pbe_WithSHA1And3_Key_TripleDES_CBC, -1);
    for (const QByteArray& file : {writer.pkcs12({}, cipher), writer.pkcs12("", cipher),
                                   writer.pkcs12({}, cipher, "", EVP_sha256()),
                                   writer.pkcs12("", cipher, {}, nullptr), writer.pkcs8Der({})}) {
        CHECK(faultOfKey(file, {}) == std::nullopt);
        CHECK(faultOfKey(file, "for another key") == std::nullopt);
    }
}

TEST_CASE("A private key is the same in every wrapping and every encoding of text") {
    const KeyWriter writer;
    for (const QByteArray& text : {readFile(inCertificateStore("p256.key")), writer.oldPem("test"),
                                   armoured("ENCRYPTED PRIVATE KEY", writer.pkcs8Der("test")),
                                   writer.pkcs12("test", NID_aes_256_cbc).toBase64()}) {
        for (const QByteArray& bytes : retypings(text))
            CHECK(faultOfKey(bytes, "test") == std::nullopt);
    }
}

TEST_CASE("A right passphrase is not blamed for what else is wrong with a key file") {
    const KeyWriter writer;
    const QByteArray sound = writer.pkcs12("test", NID_aes_256_cbc, "test", EVP_sha256());
    SECTION("a changed byte in the certificate, the key or the MAC") {
        for (const qsizetype at : {qsizetype(200), sound.size() - 180, sound.size() - 30}) {
            QByteArray changed = sound;
            changed[at] = char(changed[at] ^ 1);
            CHECK(faultOfKey(changed, "test") == Code::KeyFileDamaged);
        }
    }
    SECTION("a second passphrase") {
        CHECK(faultOfKey(writer.pkcs12("other", NID_aes_256_cbc, "test", EVP_sha256()), "test") ==
              Code::KeyFileHasTwoPassphrases);
    }
    SECTION("an unknown algorithm") {
        const auto renamed = [](QByteArray file, const char* oid) {
            const qsizetype at = file.lastIndexOf(QByteArray::fromHex(oid));
            REQUIRE(at > 0);
            file[at + 8] = 0x7F;
            return file;
        };
        for (const QByteArray& file :
             {renamed(sound, "608648016503040201"),                   // SHA-256.
              renamed(writer.pkcs8Der("test"), "608648016503040102"), // AES-128.
              writer.oldPem("test").replace("DES-EDE3", "OWN")})
            CHECK(faultOfKey(file, "test") == Code::KeyFileSchemeUnsupported);
    }
}

TEST_CASE("PBMAC1 is checked, and not passed over") {
    QByteArray file = readFile(clubFile("club-pbmac1.p12"));
    file[file.size() - 20] = char(file[file.size() - 20] ^ 1);
    CHECK(faultOfKey(file, "user secret") == Code::KeyFileDamaged);
}
