// An encrypted file that has lost its trailer, or its /Encrypt, never passes for a plain one.
#include "by_qpdf.h"
#include "certificates.h"
#include "verbs.h"

namespace {

const QByteArray letterText = "BT 9 9 Td (Pay 100 to the bearer of this letter) Tj ET";

/// One page, whose contents are two streams.
class Letter : public Draft {
public:
    explicit Letter(const QByteArray& text = letterText) {
        addStream(text);
        addStream(text);
        objects_[2].replace("/Resources", "/Contents[4 0 R 5 0 R]/Resources");
    }

    void listContentsApart() { objects_[2].replace("[4 0 R 5 0 R]", ' ' + add("[4 0 R 5 0 R]")); }

    /// Only the page refers to its contents, so libqpdf writes it before them.
    QByteArray file() { return finish().replace("/Extra[4 0 R 5 0 R ", "/Extra[            "); }
};

Protection wrapping(bool envelope) {
    Protection protection = under(Cipher::Ascon);
    protection.envelope = envelope;
    return protection;
}

/// Either `inspect` says that the file is encrypted, or it refuses it as damaged.
bool isKnownAsEncrypted(const QByteArray& file) {
    Inspection inspection;
    const std::optional<Error> error = errorFrom([&] { inspection = inspectBytes(file); });
    return error ? error->cause() == Cause::Damaged
                 : inspection.handler != Inspection::Handler::None;
}

std::optional<Cause> causeOfEncrypting(const QByteArray& file, const Protection& protection,
                                       const Credentials& credentials) {
    const auto error = errorFrom([&] { encryptInMemory(file, protection, credentials); });
    return error ? std::optional(error->cause()) : std::nullopt;
}

QByteArray salvaged(const QByteArray& file, const QString& password) {
    return decryptInMemory(file, knowing(password), Consent::to(Hazard::Altered)).bytes;
}

/// The least that has to be left to tell: the start of the encryption dictionary, or two streams.
qsizetype firstSignOfEncryption(const QByteArray& file) {
    const qsizetype dictionary = file.indexOf("/StdCF") >= 0 ? file.indexOf("/StdCF") : file.size();
    return std::min(dictionary, file.indexOf("endstream", file.indexOf("endstream") + 1));
}

const QByteArray leftoverDictionary = "<</Filter/Standard/V 2/R 3/Length 128/P -4/O<00>/U<00>>>";

} // namespace

TEST_CASE("Lost encryption: cut at any length, an encrypted file is not taken for a plain one") {
    const QByteArray plain = Letter().file();
    const int writer = GENERATE(range(0, 7));
    CAPTURE(writer);
    const QByteArray sound =
        writer == 0   ? sealed(plain, under(Cipher::Aes128))
        : writer == 1 ? sealed(plain, under(Cipher::Aes256))
        : writer == 2 ? sealed(plain, toCertificates({"p256"}))
        : writer == 3 ? encryptedByQpdf(plain, 3, false, true, "user")
        : writer == 4 ? encryptedByQpdf(plain, 4, true, true, "user")
        : writer == 5 ? encryptedByQpdf(plain, 5, true, true, "user")
                      : encryptedByQpdf(packedByQpdf(plain, true), 4, true, true, "user");
    const qsizetype first = writer == 2 ? sound.indexOf("/CF<<") + 5 : firstSignOfEncryption(sound);
    REQUIRE(first > 9);
    REQUIRE(first < sound.size() - 300);
    for (qsizetype size = first; size < sound.size(); ++size) {
        CAPTURE(size);
        const QByteArray cut = sound.left(size);
        // They take turns, since each hashes the empty password.
        if (size % 3 == 0) {
            REQUIRE(isKnownAsEncrypted(cut));
            continue;
        }
        const std::optional<Cause> cause = causeOfEncrypting(cut, wrapping(size % 3 == 1), {});
        REQUIRE((cause == Cause::Damaged || cause == Cause::PasswordNeeded));
    }
}

TEST_CASE("Lost encryption: with its password, a file that is cut short is refused as damaged") {
    const QByteArray sound = encryptedByQpdf(Letter().file(), GENERATE(3, 5), true, true, "user");
    for (qsizetype size = firstSignOfEncryption(sound); size <= sound.lastIndexOf(">>"); ++size) {
        CAPTURE(size);
        REQUIRE(causeOfEncrypting(sound.left(size), wrapping(true), knowing("owner")) ==
                Cause::Damaged);
    }
}

TEST_CASE("Lost encryption: the files that once passed for plain ones") {
    const QString name = GENERATE("revision-6-trailer-cut", "aes-cut-short");
    CAPTURE(name);
    const QByteArray file = readFile(sourceFile("tests/faults/" + name + ".pdf"));
    const Inspection inspection = inspectBytes(file);
    CHECK(inspection.handler == Inspection::Handler::Standard);
    CHECK(inspection.damaged);
    for (const Protection& protection : {wrapping(true), wrapping(false), under(Cipher::Aes256)})
        CHECK(causeOfEncrypting(file, protection, knowing("user secret")) == Cause::Damaged);
    const Error error = refusal([&] { opened(file, knowing("user secret")); });
    CHECK(error.findings().has(Code::PartlyReadable));
    for (const Operation& operation :
         std::vector<Operation>{Encrypt{inEnvelope()}, Decrypt(), Verify(), Change()})
        CHECK(refusal([&] { run({file}, operation, Destination::memory()); }).exitStatus() == 4);
}

TEST_CASE("Lost encryption: what is left can be saved if the key needs no ID") {
    const QByteArray plain = GENERATE(Letter().file(), packedByQpdf(Letter().file()));
    const auto withoutTrailer = [&](int revision) {
        const QByteArray sound = encryptedByQpdf(plain, revision, true, true, "user");
        return sound.left(sound.indexOf("endobj", sound.indexOf("/Standard")) + 7);
    };
    const QByteArray whole =
        opened(encryptedByQpdf(plain, 6, true, true, "user"), knowing("owner"));
    CHECK(contentsByQpdf(salvaged(withoutTrailer(6), "owner")) == contentsByQpdf(whole));
    CHECK(refusal([&] { salvaged(withoutTrailer(4), "owner"); }).cause() == Cause::Damaged);
}

TEST_CASE("Lost encryption: a whole trailer without its /Encrypt") {
    Letter letter;
    // So many that a file for an envelope is not indexed.
    for (int count = GENERATE(0, 6000); count > 0; --count)
        letter.add("[]");
    const QByteArray plain = GENERATE(false, true) ? packedByQpdf(letter.file()) : letter.file();
    const QByteArray sound = encryptedByQpdf(plain, 4, true, true, "user");
    const qsizetype entry = sound.indexOf("/Encrypt ");
    const qsizetype size = sound.indexOf('R', entry) + 1 - entry;
    const QByteArray blanked = QByteArray(sound).replace(entry, size, QByteArray(size, ' '));
    const QByteArray whole = contentsByQpdf(opened(sound, knowing("owner")));
    for (const QByteArray& file : {blanked, QByteArray(sound).replace("/Encrypt ", "/Encrypx ")}) {
        CHECK(inspectBytes(file).handler == Inspection::Handler::Standard);
        CHECK(causeOfEncrypting(file, wrapping(true), knowing("owner")) == Cause::Damaged);
        const QByteArray back = salvaged(file, "owner");
        CHECK(contentsByQpdf(back) == whole);
        CHECK_FALSE(back.contains("/Standard"));
    }
    const QByteArray bothLost =
        QByteArray(blanked).replace("/Standard", "/Standarx").replace("/CF ", "/XX ");
    CHECK(causeOfEncrypting(bothLost, wrapping(true), {}) == Cause::Damaged);
    const QByteArray allLost = QByteArray(bothLost).replace("/O <", "/X <").replace("/U <", "/Y <");
    REQUIRE(allLost != bothLost);
    CHECK(causeOfEncrypting(allLost, wrapping(true), {}) == Cause::Damaged);
}

TEST_CASE("Lost encryption: an encrypted file whose structure cannot be read is not wrapped") {
    const QByteArray sound = encryptedByQpdf(packedByQpdf(Letter().file()), 4, true, true, "user");
    CHECK(causeOfEncrypting(sound + encryptedByQpdf(Letter().file(), 3, false, true, "user"),
                            wrapping(true), {}) == Cause::Damaged);
    QByteArray rare = sound;
    rare.insert(rare.indexOf(">>\nstream", rare.indexOf("/XRef")), "/Filter/LZWDecode");
    CHECK(causeOfEncrypting(rare, wrapping(true), {}) == Cause::Unsupported);
}

TEST_CASE("Lost encryption: a leftover dictionary or an encrypted attachment leaves a file plain") {
    Letter letter;
    if (GENERATE(false, true))
        letter.add(leftoverDictionary);
    else
        letter.addStream(encryptedByQpdf(Letter().file(), 4, true, true, "user"),
                         "/Type/EmbeddedFile");
    const QByteArray sound = letter.file();
    CHECK_FALSE(inspectBytes(sound).damaged);
    CHECK(contentsByQpdf(opened(sealed(sound, wrapping(false)))) == contentsByQpdf(sound));
    for (qsizetype size = 9; size <= sound.size(); ++size) {
        CAPTURE(size);
        REQUIRE(inspectBytes(sound.left(size)).handler == Inspection::Handler::None);
    }
}

TEST_CASE("Lost encryption: a leftover dictionary is all that a plain file without streams shows") {
    Draft draft;
    draft.add(leftoverDictionary);
    const QByteArray sound = draft.finish();
    CHECK(inspectBytes(sound).handler == Inspection::Handler::None);
    CHECK(inspectBytes(sound.left(sound.lastIndexOf("startxref"))).handler ==
          Inspection::Handler::None);
}

TEST_CASE("Lost encryption: a page that starts with a comment in another alphabet is plain") {
    const QByteArray comment =
        "%\xC4\xEE\xE3\xEE\xE2\xEE\xF0 \xE0\xF0\xE5\xED\xE4\xFB, \xEB\xE8\xF1\xF2\n";
    const QByteArray sound = Letter(GENERATE("", "\r\n") + comment + letterText).file();
    CHECK_FALSE(inspectBytes(sound).damaged);
    CHECK(opened(sealed(sound, wrapping(true))) == sound);
}

TEST_CASE("Lost encryption: a page's contents are found through a list that is an object") {
    Letter letter;
    letter.listContentsApart();
    QByteArray file = encryptedByQpdf(letter.file(), 3, false, true, "user");
    file.replace("/Encrypt ", "/Encrypx ");
    CHECK(inspectBytes(file).handler == Inspection::Handler::Standard);
}
