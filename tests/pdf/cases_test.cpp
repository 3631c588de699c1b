// Awkward inputs: tests/cases, and others that are short enough to spell here.
#include "by_qpdf.h"
#include "verbs.h"

namespace {

QByteArray awkward(const QString& name) {
    return readFile(sourceFile("tests/cases/" + name + ".pdf"));
}

} // namespace

TEST_CASE("Each awkward input is hidden whole, and comes back the same") {
    const CipherInfo cipher = EACH_CIPHER;
    const Protection protection = under(cipher.cipher);
    const QStringList paths = sourceFiles("tests/cases", "*.pdf");
    REQUIRE(paths.size() >= 20);
    for (const QString& path : paths) {
        CAPTURE(cipher.name, path);
        const QByteArray plain = readFile(path);
        const QByteArray encrypted =
            encryptInMemory(plain, protection, {}, {Code::SignatureBreaks}).bytes;
        CHECK_FALSE(encrypted.contains("CANARY"));
        CHECK(contentsByQpdf(opened(encrypted)) == contentsByQpdf(plain));
        if (!cipher.extended) {
            CHECK(contentsByQpdf(encrypted, "user") == contentsByQpdf(plain));
            CHECK(isWellFormed(encrypted, "user"));
        }
    }
}

TEST_CASE("An envelope gives back the identical file, also after another program has saved it") {
    for (const QString& path : sourceFiles("tests/cases", "*.pdf")) {
        CAPTURE(path);
        const QByteArray plain = readFile(path);
        const QByteArray envelope = sealed(plain, inEnvelope());
        CHECK_FALSE(envelope.contains("CANARY"));
        CHECK(isWellFormed(envelope));
        CHECK(opened(envelope) == plain);
        CHECK(opened(packedByQpdf(envelope, true)) == plain);
    }
}

TEST_CASE("A repair is announced, and a sound file needs none") {
    const Outcome mended = encryptInMemory(awkward("wrong-stream-length"), under(Cipher::Aes256));
    CHECK(codesOf(mended.findings) == Codes{Code::Repaired});
    const Outcome sound = encryptInMemory(awkward("hybrid-xref"), under(Cipher::Ascon));
    CHECK(sound.findings.empty());
}

TEST_CASE("A PDF beyond repair goes in an envelope, and AES refuses it") {
    const QByteArray ruin = "%PDF-1.7\nCANARY, and no objects";
    const Outcome outcome = encryptInMemory(ruin, under(Cipher::Xoodyak));
    CHECK(outcome.envelope);
    CHECK(codesOf(outcome.findings) == Codes{Code::EnvelopeForDamage});
    CHECK(opened(outcome.bytes) == ruin);
    CHECK(refusal([&] { sealed(ruin, under(Cipher::Aes256)); }).cause() == Cause::Damaged);
}

TEST_CASE("A signed PDF keeps its bytes, unless the user agrees to lose the signature") {
    const QByteArray signedPdf = awkward("signed");
    const Outcome kept = encryptInMemory(signedPdf, under(Cipher::Ascon));
    CHECK(kept.envelope);
    CHECK(opened(kept.bytes) == signedPdf);

    const Protection aes = under(Cipher::Aes256);
    CHECK(refusal([&] { sealed(signedPdf, aes); }).cause() == Cause::Signed);
    CHECK(encryptInMemory(signedPdf, aes, {}, {Code::SignatureBreaks})
              .findings.has(Code::SignatureBreaks));
}

TEST_CASE("Decrypting restores what PDF/A-1 asks for: version, ID and a classic table") {
    const QByteArray id = "/ID[<00112233><44556677>]";
    const QByteArray back = opened(sealed(Draft().finish(id), under(EACH_CIPHER.cipher)));
    CHECK(back.startsWith("%PDF-1.4\n%"));
    CHECK(back.contains(id));
    CHECK(back.contains("\nxref\n"));
    CHECK_FALSE(back.contains("/ObjStm"));
    CHECK_FALSE(back.contains("Featherlock"));
}

TEST_CASE("Nothing is left in clear beside the objects") {
    Draft draft;
    draft.addStream("CANARY data", "/Filter/Crypt/DecodeParms<</Name/Identity>>");
    draft.addStream("CANARY data", "/Type/Metadata/Note(CANARY string)% CANARY comment\n");
    draft.add("<</Key/CANARY % CANARY comment\n>>");
    const QByteArray plain = draft.finish("/Info<</Title(CANARY title)>>/Private(CANARY trailer)");
    const QByteArray encrypted = sealed(plain, under(EACH_CIPHER.cipher));
    CHECK_FALSE(encrypted.contains("CANARY"));
    CHECK_FALSE(encrypted.contains("/Identity"));
    const QByteArray back = opened(encrypted);
    CHECK(back.count("CANARY data") == 2);
    CHECK(back.contains("(CANARY title)"));
    CHECK(back.contains("/Private(CANARY trailer)"));
}

TEST_CASE("A list of filters with /Crypt in it survives a repair, whatever its parameters") {
    const QByteArray parameters =
        GENERATE("", "/DecodeParms[]", "/DecodeParms<</Name/Identity>>", "/DecodeParms[null null]");
    CAPTURE(parameters);
    Draft draft;
    draft.addStream("43414E415259>", "/Filter[/Crypt/ASCIIHexDecode]" + parameters);
    const Outcome outcome =
        encryptInMemory(draft.finish().replace("\nxref\n", "\nxerf\n"), under(Cipher::Aes256));
    CHECK(outcome.findings.has(Code::Repaired));
    const QByteArray back = opened(outcome.bytes);
    CHECK(back.contains("43414E415259>"));
    CHECK(contentsByQpdf(back).contains("/Filter[ /ASCIIHexDecode]"));
}

TEST_CASE("A reference to nothing does not come to mean one of our own objects") {
    Draft draft;
    draft.add("[5 0 R 6 0 R 7 0 R 8 0 R 9 0 R]");
    const QByteArray plain = draft.finish();
    CHECK(contentsByQpdf(sealed(plain, under(Cipher::Aes256)), "user") == contentsByQpdf(plain));
    CHECK(contentsByQpdf(opened(sealed(plain, under(Cipher::Ascon)))) == contentsByQpdf(plain));
}

TEST_CASE("No two outputs, strings or streams share a key stream") {
    const QByteArray zeros(64, '\0');
    Draft draft;
    draft.addStream(zeros + QByteArray(40000, '\0'));
    draft.addStream(zeros, "/A(the same string again)/B(the same string again)");
    const Protection protection = under(EACH_CIPHER.cipher);
    const QByteArray both = sealed(draft.finish(), protection) + sealed(draft.finish(), protection);

    qsizetype samples = 0;
    for (const QByteArray start : {">>\nstream\n", "/A<", "/B<"}) {
        for (qsizetype at = 0; (at = both.indexOf(start, at)) >= 0; ++samples) {
            const bool isXref = both.lastIndexOf("/XRef", at) > both.lastIndexOf(" obj\n", at);
            at += start.size();
            CHECK((isXref || both.count(both.mid(at, 16)) == 1));
        }
    }
    CHECK(samples >= 12);
    const qsizetype large = both.indexOf("stream\n", both.indexOf("/Length 400")) + 7;
    CHECK(both.count(both.mid(large + 16384, 16)) == 1);
}
