// PDFs that another program has encrypted.
#include "by_qpdf.h"
#include "verbs.h"

#include <QRegularExpression>

namespace {

struct Foreign {
    int revision;
    QString cipher;
    bool hidesMetadata = true;
};

QByteArray foreignOriginal() {
    Draft draft;
    draft.addStream("<x:xmpmeta>CANARY metadata</x:xmpmeta>", "/Type/Metadata/Subtype/XML");
    draft.addStream(noise(5000), "/Note(CANARY string)");
    return draft.finish();
}

QByteArray encryptedElsewhere(const Foreign& form, const char* user = "user") {
    return encryptedByQpdf(foreignOriginal(), form.revision, form.cipher == "aes-128",
                           form.hidesMetadata, user);
}

/// Changes the encryption dictionary, which libqpdf writes last, and mends the offset after it.
QByteArray edited(const QByteArray& file, const QString& pattern, const QString& replacement) {
    const qsizetype start = file.lastIndexOf(" 0 obj\n");
    QString tail = QString::fromLatin1(file.mid(start));
    const QString before = tail;
    tail.replace(QRegularExpression(pattern), replacement);
    REQUIRE(tail != before);
    tail.replace(QRegularExpression("startxref\n\\d+"),
                 "startxref\n" + QString::number(start + tail.indexOf("xref\n0 ")));
    return file.left(start) + tail.toLatin1();
}

bool holdsTheOriginal(const QByteArray& plain) {
    return plain.contains("CANARY metadata") && plain.contains(noise(5000)) &&
           contentsByQpdf(plain).contains("(CANARY string)") && !plain.contains("/Encrypt");
}

} // namespace

TEST_CASE("Revisions 2 to 6 are described, decrypted and encrypted afresh") {
    const Foreign form = GENERATE(values<Foreign>({{2, "rc4-40"},
                                                   {3, "rc4-128"},
                                                   {4, "rc4-128"},
                                                   {4, "aes-128"},
                                                   {4, "aes-128", false},
                                                   {5, "aes-256"},
                                                   {6, "aes-256"},
                                                   {6, "aes-256", false}}));
    CAPTURE(form.revision, form.cipher, form.hidesMetadata);
    const Scratch scratch;
    const QByteArray file = encryptedElsewhere(form);
    const Inspection found = inspect(scratch.put("a.pdf", file));
    CHECK(found.revision == form.revision);
    CHECK(found.cipherName == form.cipher);
    CHECK(found.needsPassword);
    CHECK(found.denied.testFlag(Permission::Print));
    CHECK_FALSE(found.denied.testFlag(Permission::Copy));

    CHECK(holdsTheOriginal(opened(file, knowing("owner"))));
    CHECK(refusal([&] { opened(file); }).cause() == Cause::NotPermitted);
    CHECK(refusal([&] { opened(file, knowing("wrong")); }).cause() == Cause::WrongPassword);
    CHECK(refusal([&] { verify(scratch.path("a.pdf"), knowing("owner")); }).exitStatus() == 5);

    const QByteArray switched =
        encryptInMemory(file, under(Cipher::Xoodyak, "new"), knowing("owner")).bytes;
    CHECK_FALSE(switched.contains("CANARY"));
    CHECK(holdsTheOriginal(opened(switched, knowing("new"))));
    CHECK_FALSE(inspect(scratch.put("b.pdf", encryptedElsewhere(form, ""))).needsPassword);
}

TEST_CASE("Careless encryption dictionaries decrypt") {
    const Foreign form = GENERATE(values<Foreign>({{4, "aes-128"}, {6, "aes-256"}}));
    const QByteArray file = encryptedElsewhere(form);
    const Credentials owner = knowing("owner");
    const int signedBits = file.mid(file.lastIndexOf("/P -") + 3).split(' ')[0].toInt();
    CHECK(holdsTheOriginal(
        opened(edited(file, "/P -\\d+", "/P " + QString::number(quint32(signedBits))), owner)));
    CHECK(holdsTheOriginal(
        opened(edited(file, "(/[OU] <\\w+)>", "\\1" + QString(158, '0') + '>'), owner)));
    CHECK(holdsTheOriginal(opened(edited(file, "/Length \\d+", ""), owner)));
    if (form.revision == 6)
        CHECK(holdsTheOriginal(opened(edited(file, "/ID \\[.*?\\]", ""), owner)));
}

TEST_CASE("A handler that we lack is named") {
    const QByteArray file =
        edited(encryptedElsewhere({6, "aes-256"}), "/Standard", "/Adobe.PubSec");
    const Error error = refusal([&] { opened(file); });
    CHECK(error.cause() == Cause::Unsupported);
    CHECK(error.findings() == Findings{{Code::HandlerUnsupported, {"Adobe.PubSec"}}});
    CHECK(refusal([&] { sealed(file, under(Cipher::Ascon)); }).cause() == Cause::Unsupported);
}

TEST_CASE("Our own output changes its password and cipher, envelopes too") {
    const QByteArray plain = foreignOriginal();
    const Cipher to = EACH_CIPHER.cipher;
    for (const Protection& from : {under(Cipher::Ascon), under(Cipher::Aes128), inEnvelope()}) {
        const QByteArray first = sealed(plain, from);
        CHECK(refusal([&] { sealed(first, under(to)); }).cause() == Cause::PasswordNeeded);
        const QByteArray second = encryptInMemory(first, under(to, "new"), knowing("user")).bytes;
        CHECK(refusal([&] { opened(second); }).cause() == Cause::WrongPassword);
        CHECK(contentsByQpdf(opened(second, knowing("new"))) == contentsByQpdf(plain));
    }
}
