// The PDF MAC and AES-GCM. check-pyhanko has another program judge the same.
#include "by_qpdf.h"
#include "careless_writer.h"
#include "verbs.h"

#include <featherlock/change.h>

#include <QRegularExpression>

namespace {

QByteArray withMac(const QByteArray& plain = Draft::holding("CANARY page text")) {
    return sealed(plain, under(Cipher::Aes256));
}

QByteArray storedWithMac(const QString& name) {
    return readFile(sourceFile("tests/stored/mac/" + name + ".pdf"));
}

int verifyStatus(const QByteArray& file, const Credentials& credentials = knowing("user")) {
    const Scratch scratch;
    const auto error = errorFrom([&] { verify(scratch.put("a.pdf", file), credentials); });
    return error ? error->exitStatus() : 0;
}

Outcome acceptingChanges(const QByteArray& file) {
    return decryptInMemory(file, knowing("user"), Consent::to(Hazard::Altered));
}

QByteArray flippedAt(QByteArray file, qsizetype place, char bits = 1) {
    file[place] = char(file[place] ^ bits);
    return file;
}

/// Blanks out what matches, so that every offset stays.
QByteArray blankedOut(QByteArray file, const QString& pattern) {
    const auto match = QRegularExpression(pattern).match(QString::fromLatin1(file));
    REQUIRE(match.hasMatch());
    return file.replace(match.capturedStart(), match.capturedLength(),
                        QByteArray(match.capturedLength(), ' '));
}

/// With consent it decrypts and opens, but says that it changed, is not verified, and stays.
void checkOpensAsChanged(const QByteArray& file, Code hazard) {
    const Credentials credentials = knowing("user");
    const Scratch scratch;
    const QString path = scratch.put("a.pdf", file);
    const Outcome outcome =
        run({path, credentials}, Decrypt(), movingTo(scratch.path("b.pdf")), {hazard});
    CHECK(outcome.changed);
    CHECK(outcome.findings.has(hazard));
    CHECK(scratch.listing() == "a.pdf b.pdf");
    CHECK(verifyStatus(file, credentials) == 4);

    const OpenDocument document = OpenDocument::open(path, credentials, {hazard});
    CHECK(document.findings().has(hazard));
    CHECK(refusal([&] { document.verify(); }).cause() == Cause::Damaged);
    CHECK_FALSE(document.failure());
    Change wanted;
    wanted.dropped = Part::OwnerPassword;
    wanted.cipher = Cipher::Aes256;
    CHECK(refusal([&] { changeInPlace({document}, wanted, {hazard}); })
              .findings()
              .has(Code::OriginalNeeded));
    CHECK(readFile(path) == file);
}

/// It is refused by every verb, until the changes are accepted.
void checkRefusedAsChanged(const QByteArray& file, Code hazard = Code::MacMismatch) {
    const Scratch scratch;
    const QString path = scratch.put("a.pdf", file);
    const Files files{path, scratch.path("b.pdf")};
    for (const Error& error :
         {refusal([&] { decrypt(files, knowing("user")); }), refusal([&] { opened(file); }),
          refusal([&] { encrypt(files, under(Cipher::Ascon), knowing("user")); }),
          refusal([&] { OpenDocument::open(path, knowing("user")); })}) {
        CHECK(error.exitStatus() == 4);
        CHECK(codesOf(error.hazards()) == Codes{hazard});
    }
    CHECK(scratch.listing() == "a.pdf");
    checkOpensAsChanged(file, hazard);
}

} // namespace

TEST_CASE("MAC: AES-256 has one unless told not to, and AES-128 has none") {
    const Scratch scratch;
    const QByteArray file = withMac();
    const QString path = scratch.put("a.pdf", file);
    CHECK(inspect(path).detectsChanges);
    CHECK(isWellFormed(file, "user"));
    CHECK(verify(path, knowing("user")).notices.isEmpty());
    CHECK(verifyStatus(file, knowing("wrong")) == 3);
    CHECK(verifyStatus(file, {}) == 3);
    const OpenDocument document = OpenDocument::open(path, knowing("user"));
    CHECK(document.inspection().detectsChanges);
    CHECK(document.findings().empty());
    CHECK_NOTHROW(document.verify());

    Protection without = under(Cipher::Aes256);
    without.mac = false;
    for (const Protection& protection : {without, under(Cipher::Aes128)}) {
        const QByteArray bare = sealed(Draft().finish(), protection);
        CHECK_FALSE(bare.contains("/AuthCode"));
        CHECK_FALSE(inspect(scratch.put("b.pdf", bare)).detectsChanges);
        CHECK(verifyStatus(bare) == 5);
        CHECK(verifyStatus(bare, {}) == 5);
        const OpenDocument other = OpenDocument::open(scratch.path("b.pdf"), knowing("user"));
        CHECK(other.findings().empty());
        CHECK(refusal([&] { other.verify(); }).cause() == Cause::Unsupported);
    }
    CHECK(inspect(scratch.put("c.pdf", sealed(Draft().finish(), inEnvelope()))).detectsChanges);
}

TEST_CASE("MAC: verify fails when any byte is changed") {
    const QByteArray file = withMac();
    REQUIRE(verifyStatus(file) == 0);
    for (qsizetype place = 0; place < file.size(); ++place) {
        CAPTURE(place);
        REQUIRE(verifyStatus(flippedAt(file, place)) >= 3);
    }
}

TEST_CASE("MAC: verify fails for a byte more or less, and for the token in other letters") {
    const QByteArray file = withMac();
    const qsizetype token = file.indexOf("/MAC<") + 5;
    for (const qsizetype place : {qsizetype(0), token - 1, token, file.size() - 1}) {
        CAPTURE(place);
        CHECK(verifyStatus(QByteArray(file).insert(place, ' ')) >= 4);
        CHECK(verifyStatus(QByteArray(file).remove(place, 1)) >= 4);
    }
    CHECK(verifyStatus(file + '\n') == 4);
    CHECK(verifyStatus(flippedAt(file, file.indexOf('A', token), 0x20)) == 4);
}

TEST_CASE("MAC: it holds however many threads make and check the file") {
    Draft draft;
    for (const qsizetype size : {9'500'000, 300'000, 1, 700'000, 262'144})
        draft.addStream(noise(size));
    const QByteArray plain = draft.finish();
    Control control;
    control.threads = GENERATE(1, 2, 7);
    const QByteArray file = sealed(plain, under(Cipher::Aes256), control);
    CHECK(contentsByQpdf(opened(file, knowing("user"), control)) == contentsByQpdf(plain));
    CHECK(refusal([&] { opened(flippedAt(file, 9'000'000), knowing("user"), control); })
              .hazards()
              .has(Code::MacMismatch));

    std::atomic<bool> cancel = false;
    control.cancel = &cancel;
    control.progress = [&](qint64 done, qint64) { cancel = done > 2'000'000; };
    CHECK(refusal([&] { sealed(plain, under(Cipher::Aes256), control); }).cause() ==
          Cause::Cancelled);
}

TEST_CASE("MAC: a file that does not match is refused, unless its changes are accepted") {
    const QByteArray file = withMac(Draft::holding(noise(4000)));
    const QByteArray altered = flippedAt(file, file.lastIndexOf("/Length 4032") + 2000);
    checkRefusedAsChanged(altered);
    CHECK(acceptingChanges(altered).bytes.contains(noise(4000).left(1900)));
    checkRefusedAsChanged(altered + "% and then some\n");
    checkRefusedAsChanged(file.chopped(1));
    checkRefusedAsChanged(blankedOut(file, "/KDFSalt\\s*<\\w+>"));

    CHECK_FALSE(acceptingChanges(file).changed);
}

TEST_CASE("MAC: a file that was saved again is refused like any other that changed") {
    const QByteArray file = withMac();
    const QByteArray update =
        "xref\n0 0\ntrailer\n<<" +
        file.mid(file.lastIndexOf("/Root"), file.indexOf("/AuthCode") - file.lastIndexOf("/Root")) +
        "/Size 99/Prev " + file.mid(file.lastIndexOf("startxref") + 10).chopped(7) +
        ">>\nstartxref\n" + QByteArray::number(file.size()) + "\n%%EOF\n";
    for (const auto& [again, hazard] :
         {std::pair<QByteArray, Code>{file + update, Code::MacMissing},
          {file + "% a comment\n", Code::MacOutgrown},
          {storedWithMac("saved-by-qpdf"), Code::MacMissing}}) {
        checkRefusedAsChanged(again, hazard);
        CHECK(acceptingChanges(again).bytes.contains("CANARY page text"));
        CHECK_FALSE(acceptingChanges(again).bytes.contains("/AuthCode"));
    }
}

TEST_CASE("MAC: taking it off without the key shows") {
    QByteArray file = blankedOut(withMac(), "/AuthCode<<.*?>>>");
    checkRefusedAsChanged(file, Code::MacMissing);
    file = blankedOut(blankedOut(file, "/KDFSalt\\s*<\\w+>"), "/Extensions<<.*?\\]>>");
    REQUIRE(file.contains("-4100"));
    file.replace("-4100", "-4   ");
    checkRefusedAsChanged(file, Code::MacMissing);
    checkRefusedAsChanged(blankedOut(file, "/Perms\\s*<\\w+>"), Code::MacInDoubt);
}

TEST_CASE("MAC: a writer that clears all of /P's high bits has claimed none") {
    const Scratch scratch;
    CarelessWriter writer(5, 6, 32, "user", true, 0xFFC);
    writer.addStream(writer.aes("words"));
    const QString path = scratch.put("a.pdf", writer.finish(CarelessWriter::allUnder("AESV3")));
    CHECK_FALSE(inspect(path).detectsChanges);
    CHECK(OpenDocument::open(path, knowing("user")).findings().empty());
}

TEST_CASE("MAC: with an empty user password nothing is called verified") {
    Protection protection = restricted(Cipher::Aes256);
    protection.userPassword = Password();
    const Scratch scratch;
    const QString path = scratch.put("a.pdf", sealed(Draft().finish(), protection));
    CHECK_FALSE(inspect(path).detectsChanges);
    for (const Credentials& credentials : {Credentials(), knowing("owner")}) {
        CHECK(refusal([&] { verify(path, credentials); }).findings().has(Code::NoPasswordToVerify));
        const OpenDocument document = OpenDocument::open(path, credentials);
        CHECK_FALSE(document.inspection().detectsChanges);
        CHECK(refusal([&] { document.verify(); }).cause() == Cause::Unsupported);
    }
}

TEST_CASE("MAC: the catalog declares it, and comes back as it was") {
    const QByteArray own =
        GENERATE(as<QByteArray>(), "", "/Extensions<<>>", "/Extensions null", "/Extensions 4 0 R",
                 "/Extensions<</ISO_<</ExtensionLevel 32001>>>>",
                 "/Extensions<</ISO_[<</ExtensionLevel 32004>>]>>");
    CAPTURE(own);
    struct : SpelledObjects {
        using SpelledObjects::asFile;
    } objects;
    objects.add("<</Type/Catalog" + own + "/Pages 2 0 R>>");
    objects.add("<</Type/Pages/Count 1/Kids[3 0 R]>>");
    objects.add("<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]>>");
    objects.add("<</ADBE<</BaseVersion/1.7/ExtensionLevel 8/URL(there)>>>>");
    const QByteArray plain = objects.asFile({});
    const Scratch scratch;
    CHECK(run({scratch.put("a.pdf", plain)}, Encrypt{under(Cipher::Aes256)},
              movingTo(scratch.path("b.pdf")))
              .originalRemoved);
    const QByteArray file = readFile(scratch.path("b.pdf"));
    CHECK(file.count("/ExtensionLevel 32004") == 1);
    CHECK(file.contains("/ExtensionLevel 8") == own.endsWith('R'));
    CHECK(file.contains("/ExtensionLevel 32001") == own.contains("32001"));
    CHECK(contentsByQpdf(opened(file)) == contentsByQpdf(plain));
}

TEST_CASE("MAC: a change of protection keeps it, or its absence, unless told otherwise") {
    Protection protection = under(Cipher::Aes256);
    protection.mac = GENERATE(true, false);
    const Scratch scratch;
    const QString path = scratch.put("a.pdf", sealed(Draft().finish(), protection));
    Change wanted;
    wanted.dropped = Part::OwnerPassword;
    run({path, knowing("user")}, wanted, Destination::file(path));
    CHECK(verifyStatus(readFile(path)) == (protection.mac ? 0 : 5));
    wanted.mac = !protection.mac;
    CHECK(run({path, knowing("user")}, wanted, Destination::file(path))
              .findings.has(protection.mac ? Code::ChangeDetectionLost : Code::MacGained));
    CHECK(verifyStatus(readFile(path)) == (protection.mac ? 5 : 0));
}

TEST_CASE("MAC: stored files, ours and pyHanko's, verify until they are changed") {
    const QString name =
        GENERATE("featherlock", "featherlock-updated", "sha256", "sha384", "sha512", "sha3_256",
                 "sha3_384", "sha3_512", "shake256", "signed", "gcm");
    CAPTURE(name);
    const QByteArray file = storedWithMac(name);
    CHECK(verifyStatus(file) == 0);
    CHECK(opened(file).contains("CANARY page text"));
    CHECK(refusal([&] { opened(flippedAt(file, 11)); }).hazards().has(Code::MacMismatch));
    CHECK(verifyStatus(file + '\n') == 4);
}

TEST_CASE("MAC: one in a signature is tied to that signature") {
    const QByteArray file = storedWithMac("signed");
    const Scratch scratch;
    CHECK(verify(scratch.put("a.pdf", file), knowing("user"))
              .findings.has(Code::SignatureDataNotVerified));
    // The signature's value ends where the unsigned attribute that holds the token starts.
    const qsizetype attribute = file.toUpper().lastIndexOf("06062881FA040102") - 16;
    REQUIRE(attribute > 0);
    const auto withOtherDigit = [&](qsizetype place) {
        return QByteArray(file).replace(place, 1, file[place] == '1' ? "2" : "1");
    };
    CHECK(refusal([&] { opened(withOtherDigit(attribute - 1)); }).hazards().has(Code::MacMismatch));
    CHECK(verifyStatus(withOtherDigit(file.indexOf('>', attribute) - 1)) == 4);
}

TEST_CASE("GCM: each tag is checked, and without a MAC the file is not verified") {
    const QByteArray file = storedWithMac("gcm-no-mac");
    const Scratch scratch;
    const Inspection found = inspect(scratch.put("a.pdf", file));
    CHECK(found.cipherName == "aes-256-gcm");
    CHECK_FALSE(found.detectsChanges);
    CHECK(opened(file).contains("CANARY page text"));
    CHECK(verifyStatus(file) == 5);

    const qsizetype begin = file.indexOf("stream\n") + 7, end = file.indexOf("\nendstream");
    for (const qsizetype place : {begin, begin + 20, end - 1})
        checkRefusedAsChanged(flippedAt(file, place), Code::TagMismatch);
    CHECK(acceptingChanges(flippedAt(file, end - 1)).bytes.contains("CANARY page text"));
}
