// The limits on key slots and hashing cost have stored files.
#include "by_qpdf.h"
#include "verbs.h"

namespace {

QByteArray nested(int depth) {
    Draft draft;
    draft.add(QByteArray(depth, '[') + QByteArray(depth, ']'));
    return draft.finish();
}

QByteArray withXrefStream(const QByteArray& entries, const QByteArray& data) {
    return "%PDF-1.7\n1 0 obj\n<</Type/XRef/Root 2 0 R" + entries + "/Length " +
           QByteArray::number(data.size()) + ">>\nstream\n" + data +
           "\nendstream\nendobj\nstartxref\n9\n%%EOF\n";
}

bool isOverLimit(const QByteArray& plain, Code limit) {
    const Error error = refusal([&] { sealed(plain, under(Cipher::Ascon)); });
    UNSCOPED_INFO(error.what());
    return error.cause() == Cause::Limit && error.findings().has(limit);
}

} // namespace

TEST_CASE("Objects nest 256 deep, and no deeper") {
    CHECK(opened(sealed(nested(256), under(EACH_CIPHER.cipher))).contains(QByteArray(256, '[')));
    CHECK(isOverLimit(nested(257), Code::NestsTooDeep));
    CHECK(isOverLimit(nested(1'000'000), Code::NestsTooDeep));
}

TEST_CASE("What is over a limit of structure still fits an envelope") {
    CHECK(opened(sealed(nested(257), inEnvelope())) == nested(257));
}

TEST_CASE("A claim of too many objects is refused before any is read") {
    CHECK(isOverLimit(Draft().finish().replace("xref\n0 4", "xref\n0 9000000"),
                      Code::TooManyObjects));
    CHECK(isOverLimit(withXrefStream("/Size 2000000000/W[1 4 1]", "x"), Code::TooManyObjects));
}

TEST_CASE("A structure stream that inflates too far is refused") {
    const QByteArray bomb = qCompress(QByteArray(129 << 20, '\0'), 1).mid(4);
    const QByteArray file = withXrefStream("/Size 3/W[1 4 1]/Filter/FlateDecode", bomb);
    CHECK(isOverLimit(file, Code::InflatesTooFar));
    CHECK(isOverLimit("junk" + file, Code::InflatesTooFar));
    CHECK(isOverLimit(QByteArray(file).replace("startxref\n9", "startxref\n5"),
                      Code::InflatesTooFar));
}

TEST_CASE("A host's own libqpdf still decodes what we refuse") {
    const QByteArray zeros(129 << 20, '\0');
    const QByteArray bomb = qCompress(zeros, 1).mid(4);
    const QByteArray runs = QByteArray("\x02"
                                       "abc\xFE!\x80");
    CHECK(isOverLimit(withXrefStream("/Size 3/W[1 4 1]/Filter/FlateDecode", bomb),
                      Code::InflatesTooFar));
    const QByteArray rare = withXrefStream("/Size 3/W[1 4 1]/Filter/RunLengthDecode", runs);
    CHECK(refusal([&] { sealed(rare, under(Cipher::Aes256)); }).cause() == Cause::Unsupported);

    Draft draft;
    draft.addStream(bomb, "/Filter/FlateDecode");
    draft.addStream(runs, "/Filter/RunLengthDecode");
    const QByteArray hosts = draft.finish();
    CHECK(decodedByQpdf(hosts, 4).size() == zeros.size());
    CHECK(decodedByQpdf(hosts, 5) == "abc!!!");
}

TEST_CASE("Cross-reference sections that form a loop come to an end") {
    const QByteArray plain = Draft().finish();
    const QByteArray loop = "/Prev " + QByteArray::number(plain.indexOf("xref\n"));
    CHECK(
        encryptInMemory(Draft().finish(loop), under(Cipher::Aes256)).findings.has(Code::Repaired));
}

#ifndef Q_OS_WIN // There such a file would not be sparse.
TEST_CASE("A file over 8 GiB is refused") {
    const Scratch scratch;
    const QString path = scratch.put("huge.pdf", Draft().finish());
    REQUIRE(QFile::resize(path, (qint64(8) << 30) + 1));
    for (const Protection& protection : {under(Cipher::Aes256), inEnvelope()}) {
        const Error error = refusal([&] { encrypt({path, scratch.path("out.pdf")}, protection); });
        CHECK(error.cause() == Cause::Limit);
        CHECK(error.findings().has(Code::FileTooLarge));
    }
    CHECK(scratch.listing() == "huge.pdf");
}
#endif

TEST_CASE("An envelope, which does not index a long input, still sees that it is encrypted") {
    Draft draft;
    for (int i = 0; i < 5100; ++i)
        draft.add("0");
    const QByteArray plain = draft.finish();
    CHECK(opened(sealed(plain, inEnvelope())) == plain);
    for (const QByteArray& input :
         {sealed(plain, under(Cipher::Aes128)), sealed(plain, under(Cipher::Ascon)),
          readFile(sourceFile("tests/stored/good/saved-again.pdf"))})
        CHECK(refusal([&] { sealed(input, inEnvelope()); }).cause() == Cause::PasswordNeeded);
}
