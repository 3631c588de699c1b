// What writers get wrong in the standard security handler, and what we make of it.
#include "by_qpdf.h"
#include "careless_writer.h"
#include "verbs.h"

#include <featherlock/open_document.h>

namespace {

struct Decrypted {
    QByteArray bytes;
    Findings findings;

    explicit Decrypted(const QByteArray& file, const Credentials& credentials = knowing("user"),
                       const Consent& consent = {}) {
        const Outcome outcome = decryptInMemory(file, credentials, consent);
        bytes = outcome.bytes;
        findings = outcome.findings;
    }
    bool hasStream(const QByteArray& data) const {
        return bytes.contains("stream\n" + data + "\nendstream");
    }
    bool hasString(const QByteArray& text) const {
        return contentsByQpdf(bytes).contains('(' + text + ')');
    }
};

QByteArray faultFile(const QString& name) {
    return readFile(sourceFile("tests/faults/" + name + ".pdf"));
}

Decrypted decryptedFault(const QString& name, const Consent& consent = {}) {
    return Decrypted(faultFile(name), knowing("open sesame"), consent);
}

const char* const faultPage = "BT/F 24 Tf 72 700 Td(CANARY page text)Tj ET";
const char* const someWords = "Words enough to fill more than two blocks";

Credentials inEncoding(const QString& password, const QString& encoding) {
    Credentials credentials = knowing(password);
    credentials.passwordEncoding = encoding;
    return credentials;
}

} // namespace

TEST_CASE("Standard: RC4 keys of every length open, whatever /Length says") {
    const int bytes = GENERATE(5, 7, 11, 12, 16);
    const int version = GENERATE(2, 4);
    for (const int claim : {8 * bytes, bytes, 64, 0}) {
        CAPTURE(bytes, version, claim);
        CarelessWriter writer(version, version == 2 ? 3 : 4, bytes);
        writer.add(inHex(writer.rc4("short")));
        writer.addStream(writer.rc4(someWords));
        const QByteArray length = claim == 0 ? "" : "/Length " + QByteArray::number(claim);
        const QByteArray file = writer.finish(length + CarelessWriter::allUnder("V2", length));
        for (const char* password : {"user", "owner"}) {
            const Decrypted result(file, knowing(password));
            CHECK(result.hasStream(someWords));
            CHECK(result.hasString("short"));
            CHECK(result.findings.empty());
        }
        CHECK(refusal([&] { opened(file, knowing("wrong")); }).cause() == Cause::WrongPassword);
    }
}

TEST_CASE("Standard: a 40-bit key in revision 4 opens, filled with zeros or not") {
    const Decrypted fault = decryptedFault("rc4-40-revision-4");
    CHECK(fault.hasStream(faultPage));
    CHECK(fault.hasString("CANARY title"));

    CarelessWriter writer(4, 4, 5);
    writer.fileKey.resize(16);
    writer.addStream(writer.rc4(someWords));
    CHECK(
        Decrypted(writer.finish(CarelessWriter::allUnder("V2", "/Length 5"))).hasStream(someWords));
}

TEST_CASE("Standard: a long RC4 stream is read from any place") {
    const QByteArray data = noise(900'000);
    CarelessWriter writer(2, 3, 16);
    writer.addStream(writer.rc4(data));
    const Scratch scratch;
    const QByteArray file = writer.finish("/Length 128");
    const Decrypted whole(file);
    CHECK(whole.hasStream(data));
    const auto device =
        OpenDocument::open(scratch.put("a.pdf", file), knowing("user")).createDevice();
    for (const qint64 place : {800'001, 300'007, 530'000}) {
        REQUIRE(device->seek(place));
        CHECK(device->read(99) == whole.bytes.mid(place, 99));
    }
}

TEST_CASE("Standard: /O and /U open when they are too long, and /U when it is half there") {
    CarelessWriter writer(2, 3, 16);
    writer.addStream(writer.rc4(someWords));
    writer.ownerEntry += "surplus";
    writer.userEntry.resize(GENERATE(16U, 127U));
    CHECK(Decrypted(writer.finish("/Length 128"), knowing("owner")).hasStream(someWords));
}

TEST_CASE("Standard: stray bytes after an AES stream are left out") {
    const Decrypted fault = decryptedFault("aes-stream-with-line-end");
    CHECK(fault.hasStream(faultPage));

    const QByteArray stray = GENERATE(as<QByteArray>(), "\n", "\r\n", " \r\n");
    CarelessWriter writer(4, 4, 16);
    for (int size = 0; size <= 33; ++size)
        writer.addStream(writer.aes(noise(size)) + stray);
    const Decrypted result(writer.finish(CarelessWriter::allUnder("AESV2")));
    for (int size = 0; size <= 33; ++size)
        CHECK(result.hasStream(noise(size)));
    CHECK(result.findings.has(Code::StreamsOverlong));
}

TEST_CASE("Standard: AES data with no padding, no body or no end keeps all that it has") {
    const QByteArray data(48, 'x');
    const auto after = [&](bool padded, qsizetype kept) {
        CarelessWriter writer(4, 4, 16);
        writer.add(inHex(writer.aes("sound")));
        writer.addStream(writer.aes(data, padded).left(kept));
        return Decrypted(writer.finish(CarelessWriter::allUnder("AESV2")), knowing("user"),
                         {Code::StreamsCutShort});
    };
    CHECK(after(true, 80).findings.empty());
    CHECK(after(false, 64).hasStream(data));
    CHECK(after(false, 64).findings.has(Code::Unpadded));
    CHECK(after(true, 16).hasStream(""));
    CHECK(after(true, 55).hasStream(data.left(32)));
    CHECK(after(true, 55).findings.has(Code::StreamsCutShort));
}

TEST_CASE("Standard: a string that cannot be ciphertext stays") {
    const Decrypted fault = decryptedFault("aes-strings-left-clear", {Code::StringsInClear});
    CHECK(fault.hasString("CANARY title"));
    CHECK(fault.hasString("Payroll"));
    CHECK(fault.hasString("Payroll printer, release 4"));
    CHECK(fault.findings.has(Code::StringsInClear));

    CarelessWriter writer(5, 6, 32);
    writer.addStream(writer.aes(someWords));
    for (const int size : {16, 32, 48})
        writer.add('(' + QByteArray(size, 'a') + ')');
    const Decrypted result(writer.finish(CarelessWriter::allUnder("AESV3")), knowing("user"),
                           {Code::StringsInClear});
    for (const int size : {16, 32, 48})
        CHECK(result.hasString(QByteArray(size, 'a')));
}

TEST_CASE("Standard: each stream is decrypted by its own crypt filter") {
    CarelessWriter writer(4, 4, 16);
    writer.add(inHex(writer.rc4("a string")));
    writer.addStream(writer.aes("ordinary"));
    writer.addStream(writer.rc4("named"), "/Filter/Crypt/DecodeParms<</Name/Old>>");
    writer.addStream(writer.rc4("attached"), "/Type/EmbeddedFile");
    writer.addStream(noise(64), "/Filter[/Crypt]");
    const Decrypted result(
        writer.finish("/StmF/New/StrF/Old/EFF/Old/CF<</New<</CFM/AESV2>>/Old<</CFM/V2>>>>"),
        knowing("user"), {Code::StreamsInClear});
    CHECK(result.hasString("a string"));
    for (const QByteArray& data : QByteArrayList{"ordinary", "named", "attached", noise(64)})
        CHECK(result.hasStream(data));
    CHECK_FALSE(result.bytes.contains("/Crypt"));
    CHECK(result.findings.has(Code::StreamsInClear));
}

TEST_CASE("Standard: a crypt filter that we lack is named") {
    CarelessWriter writer(4, 4, 16);
    writer.addStream(noise(64));
    const Error error = refusal([&] { opened(writer.finish(CarelessWriter::allUnder("Rot13"))); });
    CHECK(error.cause() == Cause::Unsupported);
    CHECK(error.findings() == Findings{{Code::CryptFilterUnsupported, {"Rot13"}}});
}

TEST_CASE("Standard: each stream of metadata is read as it is, whatever /EncryptMetadata says") {
    const QByteArray xmp = "<?xpacket begin=\"\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>";
    const bool claimed = GENERATE(true, false), encrypted = GENERATE(true, false);
    CAPTURE(claimed, encrypted);
    CarelessWriter writer(4, 4, 16, "user", claimed);
    writer.addStream(writer.rc4(someWords));
    writer.addStream(encrypted ? writer.rc4(xmp) : xmp, "/Type/Metadata/Subtype/XML");
    const Decrypted result(writer.finish(CarelessWriter::allUnder("V2")), knowing("user"),
                           {Code::StreamsInClear});
    CHECK(result.hasStream(xmp));
    CHECK(result.findings.empty() == (encrypted || !claimed));
}

TEST_CASE("Standard: each stream that is an attachment is decrypted where nothing else is") {
    const Decrypted result = decryptedFault("attachment-only");
    CHECK(result.hasStream(faultPage));
    CHECK(result.findings.has(Code::AttachmentsOnly));
    const QByteArray file = readFile(sourceFile("tests/faults/attachment-only.pdf"));
    CHECK(codesOf(refusal([&] {
                      encryptInMemory(file, inEnvelope(), knowing("open sesame"));
                  }).hazards()) == Codes{Code::StreamsInClear});
    const qsizetype start = result.bytes.indexOf("stream\n", result.bytes.indexOf("/FlateDecode"));
    const QByteArray deflated =
        result.bytes.mid(start + 7).left(result.bytes.indexOf("\nendstream", start) - start - 7);
    CHECK(qUncompress(QByteArray("\0\0\1\0", 4) + deflated).contains("CANARY"));
}

TEST_CASE("Standard: a file that only claims to be encrypted is refused") {
    for (const char* password : {"open sesame", "anything"})
        CHECK(refusal([&] {
                  opened(faultFile("not-really-encrypted"), knowing(password));
              }).exitStatus() == 4);

    // The password entries of a real file, on someone else's pages.
    const QByteArray filters =
        GENERATE(CarelessWriter::allUnder("AESV3"), CarelessWriter::allUnder("None"),
                 CarelessWriter::allUnder("AESV3") + "/StmF/Identity");
    CarelessWriter writer(5, 6, 32);
    writer.addStream(someWords);
    const Error error = refusal([&] { opened(writer.finish(filters)); });
    CHECK(error.cause() == Cause::Damaged);
    CHECK(error.findings().has(Code::NothingEncrypted));
}

TEST_CASE("Standard: a missing or disagreeing /Perms is named") {
    const Decrypted missing = decryptedFault("perms-missing", {Code::MacInDoubt});
    CHECK(missing.hasStream(faultPage));
    CHECK(missing.findings.has(Code::PermissionsUnsealed));

    const QString path = sourceFile("tests/faults/perms-disagrees.pdf");
    const OpenDocument document = OpenDocument::open(path, knowing("open sesame"));
    CHECK(document.denied() != inspect(path).denied);
    CHECK(document.findings().has(Code::PermissionsDisagree));
    CHECK(Decrypted(readFile(path), knowing("the owner")).findings.has(Code::PermissionsDisagree));
    CHECK(refusal([] { decryptedFault("perms-disagrees"); })
              .findings()
              .has(Code::PermissionsDisagree));
}

TEST_CASE("Standard: a key that nothing confirms has to fit the data") {
    CarelessWriter writer(5, 6, 32);
    for (int i = 0; i < 20; ++i)
        writer.addStream(writer.aes(someWords));
    const QByteArray file =
        writer.finish(CarelessWriter::allUnder("AESV3") + "/UE" + inHex(noise(32)));
    CHECK(refusal([&] { opened(file); }).cause() == Cause::Damaged);
}

TEST_CASE("Standard: a password opens in the code page that is named") {
    CHECK(Decrypted(faultFile("password-cp1251"), inEncoding("ромашка", "windows-1251"))
              .hasStream(faultPage));
    CHECK(Decrypted(faultFile("password-cp1252"), inEncoding("zehn€", "Windows-1252"))
              .hasStream(faultPage));
    const Error error = refusal([] { opened(faultFile("password-cp1251"), knowing("ромашка")); });
    CHECK(error.cause() == Cause::WrongPassword);
    CHECK(error.findings().has(Code::EncodingNeeded));

    const std::tuple<const char*, QString, QByteArray> spelled[] = {
        {"Shift_JIS", "秘密", "\x94\xE9\x96\xA7"},
        {"gb2312", "密码", "\xC3\xDC\xC2\xEB"},
        {"big5", "密碼", "\xB1\x4B\xBD\x58"},
        {"euc-kr", "암호", "\xBE\xCF\xC8\xA3"},
        {"cp866", "да", "\xA4\xA0"},
        {"macroman", "é", "\x8E"},
        {"windows-932", "秘密", "\x94\xE9\x96\xA7"},
        {"ks_c_5601-1987", "암호", "\xBE\xCF\xC8\xA3"},
        {"1251", "да", "\xE4\xE0"}};
    for (const auto& [encoding, password, bytes] : spelled) {
        CAPTURE(encoding);
        CarelessWriter writer(2, 3, 16, bytes);
        writer.addStream(writer.rc4(someWords));
        CHECK(Decrypted(writer.finish("/Length 128"), inEncoding(password, encoding))
                  .hasStream(someWords));
    }
    for (const PasswordEncodingInfo& encoding : passwordEncodings())
        CHECK_NOTHROW(checkPasswordEncoding(encoding.name));
    for (const char* name : {"klingon", "ascii//TRANSLIT"})
        CHECK(refusal([&] { checkPasswordEncoding(name); }).cause() == Cause::Usage);
}

TEST_CASE("Standard: a file that opens without the key that was given says so") {
    CarelessWriter writer(2, 3, 16, "");
    writer.addStream(writer.rc4(someWords));
    const QByteArray file = writer.finish("/Length 128");
    Credentials credentials;
    CHECK(Decrypted(file, credentials).findings.empty());
    credentials.identities.push_back(Identity::load(sourceFile("tests/stored/keys/plain.key"), {}));
    CHECK(Decrypted(file, credentials).findings.has(Code::OpenedWithoutKey));
}

TEST_CASE("Standard: denying forms or assembly also clears the bit that would allow it") {
    const auto [asked, implied] = GENERATE(std::pair(Permission::FillForms, Permission::Annotate),
                                           std::pair(Permission::Assemble, Permission::Modify));
    Protection protection = restricted(GENERATE(Cipher::Aes256, Cipher::Aes128, Cipher::Ascon));
    protection.denied = asked;
    const std::vector<Problem> problems = checkProtection(protection);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].finding.code ==
          (asked == Permission::FillForms ? Code::CommentsDeniedToo : Code::ModifyingDeniedToo));
    CHECK_FALSE(problems[0].fatal);
    const Scratch scratch;
    CHECK(inspect(scratch.put("a.pdf", sealed(Draft().finish(), protection))).denied ==
          (asked | implied));
}

TEST_CASE("Standard: AES-128 warns of a password that readers will call wrong") {
    const std::vector<Problem> problems = checkProtection(under(Cipher::Aes128, "preis5€"));
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].finding.code == Code::UserPasswordBeyondLatin1);
    CHECK_FALSE(problems[0].fatal);
    CHECK(checkProtection(under(Cipher::Aes256, "preis5€")).empty());
}

TEST_CASE("Standard: a PDF gives no new password, and still gives an old one") {
    const Scratch scratch;
    const QByteArray before = GENERATE(as<QByteArray>(), "", "\xEF\xBB\xBF", "junk\n");
    const QString path = scratch.put("a.pdf", before + Draft().finish());
    CHECK(refusal([&] { Password::newFromFile(path); }).findings().has(Code::PasswordFileIsPdf));
    CHECK(Password::fromFile(path) == Password(before == "junk\n" ? u"junk" : u"%PDF-1.4"));
}
