// Damaged input is kept whole or refused, and other programs' layouts are read for what they are.
#include "by_qpdf.h"
#include "verbs.h"

namespace {

QByteArray faulty(const QString& name) {
    return readFile(sourceFile("tests/faults/" + name + ".pdf"));
}

struct Trial {
    Outcome outcome;
    QByteArray encrypted;
    QByteArray back;

    Trial(const QByteArray& plain, Cipher cipher)
        : outcome(encryptInMemory(plain, under(cipher))), encrypted(outcome.bytes),
          back(opened(encrypted)) {}
    Codes said() const { return codesOf(outcome.findings); }
};

void checkOnlyAnEnvelopeTakes(const QByteArray& plain, Code damage) {
    const Error error = refusal([&] { sealed(plain, under(Cipher::Aes128)); });
    CHECK(error.cause() == Cause::Damaged);
    CHECK(error.envelopeHelps());
    CHECK(says(error.message(), damage));
    const Trial trial(plain, Cipher::Ascon);
    CHECK(trial.back == plain);
    CHECK_FALSE(trial.outcome.findings.has(Code::Repaired));
}

QByteArray withStartMoved(QByteArray file, int by) {
    const qsizetype at = file.lastIndexOf("startxref\n") + 10;
    const qsizetype digits = file.indexOf('\n', at) - at;
    return file.replace(at, digits, QByteArray::number(file.mid(at, digits).toInt() + by));
}

/// One more revision, which spells object 4 anew or, with no value, deletes it.
QByteArray updated(const QByteArray& file, const QByteArray& value) {
    const QByteArray object = value.isEmpty() ? "" : "4 0 obj\n" + value + "\nendobj\n";
    const QByteArray row =
        value.isEmpty() ? "0000000000 00001 f \n"
                        : QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
    return file + object + "xref\n4 1\n" + row + "trailer\n<</Size 9/Root 1 0 R/Prev " +
           QByteArray::number(file.lastIndexOf("\nxref\n") + 1) + ">>\nstartxref\n" +
           QByteArray::number(file.size() + object.size()) + "\n%%EOF\n";
}

QByteArray contract(const QByteArray& sum = "(100)") {
    Draft draft;
    draft.add(sum);
    draft.addStream("endstream\nendobj\n1 0 obj\n(inside)\nendobj\n");
    return draft.finish();
}

QByteArray inEachLayout(int which) {
    const QByteArray layouts[] = {contract(), packedByQpdf(contract()),
                                  updated(contract(), "(900)"), updated(contract(), {}),
                                  readFile(sourceFile("tests/cases/hybrid-xref.pdf"))};
    return layouts[which];
}

} // namespace

TEST_CASE("Damage: wrong cross-references go in an envelope, or under AES are repaired whole") {
    const QByteArray sound = inEachLayout(GENERATE(range(0, 5)));
    QList<QByteArray> copies{withStartMoved(sound, 7), withStartMoved(sound, -9),
                             sound.left(sound.lastIndexOf("startxref")),
                             QByteArray(sound).insert(sound.indexOf("endobj") + 6, "\n%moved")};
    const QByteArray link = sound.contains("/XRefStm") ? "/XRefStm" : "/Prev";
    if (sound.contains(link))
        copies << QByteArray(sound).replace(link, link.toUpper());
    for (const QByteArray& damaged : copies) {
        CAPTURE(damaged);
        const Trial kept(damaged, Cipher::Xoodyak);
        CHECK(kept.back == damaged);
        CHECK(kept.said() == Codes{Code::EnvelopeForDamage});
        const Trial mended(damaged, Cipher::Aes128);
        CHECK(mended.outcome.findings.has(Code::Repaired));
        CHECK(contentsByQpdf(mended.encrypted, "user") == contentsByQpdf(sound));
        CHECK(isWellFormed(mended.encrypted, "user"));
    }
}

TEST_CASE("Damage: bytes before and after a PDF are ordinary, at any length") {
    const QByteArray sound = inEachLayout(GENERATE(range(0, 5)));
    const QByteArray page = "<html>" + QByteArray("<p>Thank you.</p>").repeated(9000);
    for (const Cipher cipher : {Cipher::Ascon, Cipher::Aes128}) {
        const Trial padded(sound + QByteArray(100'000, '\0'), cipher);
        CHECK(padded.said().empty());
        CHECK(contentsByQpdf(padded.back) == contentsByQpdf(sound));
        const Trial wrapped(page + sound + page, cipher);
        CHECK_FALSE(wrapped.outcome.envelope);
        CHECK(wrapped.outcome.findings == Findings{Finding(Code::StrayBytes, 2 * page.size())});
        CHECK(contentsByQpdf(wrapped.back) == contentsByQpdf(sound));
    }
}

TEST_CASE("Damage: a text that merely mentions the header is no PDF") {
    const QByteArray text = QByteArray(2000, 'x') + " starts with %PDF-1.7";
    CHECK(refusal([&] { sealed(text, under(Cipher::Ascon)); }).cause() == Cause::NotPdf);
}

TEST_CASE("Damage: cut at any length, a file comes back whole under AES or is refused") {
    const QByteArray first = contract();
    const QByteArray sound = GENERATE_COPY(updated(first, "(900)"), packedByQpdf(first));
    int refused = 0;
    for (qsizetype size = 9; size < sound.size(); size += 3) {
        CAPTURE(size);
        QByteArray encrypted;
        const std::optional<Error> error =
            errorFrom([&] { encrypted = sealed(sound.left(size), under(Cipher::Aes128)); });
        refused += error.has_value();
        // Until an update's first object begins, what is left is the first revision.
        const bool isFirst = sound.startsWith(first) && size < first.size() + 7;
        if (error)
            CHECK(error->cause() == Cause::Damaged);
        else
            CHECK(contentsByQpdf(encrypted, "user") == contentsByQpdf(isFirst ? first : sound));
    }
    CHECK(refused > 100);
}

TEST_CASE("Damage: AES refuses what has lost something, and offers the envelope") {
    const QByteArray sound = contract();
    checkOnlyAnEnvelopeTakes(QByteArray(sound).replace("3 0 obj", "??? ???"), Code::PagesMissing);
    checkOnlyAnEnvelopeTakes(QByteArray(sound).replace("4 0 obj", "??? ???"), Code::ObjectGarbled);
    checkOnlyAnEnvelopeTakes(QByteArray(sound).replace("/Kids[3 0 R]", "/Kids[8 0 R]"),
                             Code::PagesMissing);
    const QByteArray object = "4 0 obj\n(900)\nendobj\n";
    checkOnlyAnEnvelopeTakes(
        updated(sound, "(900)").replace(object, QByteArray(object.size(), '\0')),
        Code::NewestVersionMissing);
    QByteArray packed = packedByQpdf(sound, true);
    const qsizetype data = packed.indexOf("stream\n", packed.indexOf("/ObjStm")) + 7;
    checkOnlyAnEnvelopeTakes(packed.replace(data, 8, "????????"), Code::DamagedForAes);
}

TEST_CASE("Damage: a later revision that the last startxref passes over is not dropped") {
    const QByteArray first = contract();
    const QByteArray both = updated(first, "(900)");
    checkOnlyAnEnvelopeTakes(both.left(both.lastIndexOf("startxref")) +
                                 first.mid(first.lastIndexOf("startxref")),
                             Code::LaterVersionUnlisted);
}

TEST_CASE("Damage: nothing between the last section and a repeated startxref is lost unseen") {
    const QByteArray first = contract();
    const QByteArray ending = first.mid(first.lastIndexOf("startxref"));
    checkOnlyAnEnvelopeTakes(first + "70 0 obj\n(new)\nendobj\n" + ending,
                             Code::LaterVersionUnlisted);
    CHECK(Trial(first + "other data\n" + ending, Cipher::Aes256).outcome.findings ==
          Findings{Finding(Code::StrayBytes, 11)});
    CHECK(Trial(first + ending, Cipher::Aes256).said().empty());
}

TEST_CASE("Damage: two files joined are not taken for one, even with the same offsets") {
    checkOnlyAnEnvelopeTakes(faulty("plain-then-encrypted"), Code::TwoFilesJoined);
    checkOnlyAnEnvelopeTakes(contract("(100)") + contract("(900)"), Code::TwoFilesJoined);
    const Error error =
        refusal([] { opened(faulty("plain-then-encrypted"), knowing("open sesame")); });
    CHECK(error.findings().has(Code::TwoFilesJoined));
}

TEST_CASE("Damage: a misspelt /Prev loses no page, and no original is removed after a repair") {
    const Scratch scratch;
    const Files files{scratch.put("in.pdf", faulty("prev-misspelt")), scratch.path("out.pdf")};
    CHECK_FALSE(
        run({files.input}, Encrypt{under(Cipher::Aes256)}, movingTo(files.output)).originalRemoved);
    CHECK(readFile(files.input) == faulty("prev-misspelt"));
    const QByteArray back = opened(readFile(files.output));
    CHECK(contentsByQpdf(back) ==
          contentsByQpdf(faulty("prev-misspelt").replace("/Prew", "/Prev")));

    CHECK(run({files.input}, Encrypt{under(Cipher::Ascon)}, movingTo(files.output, true))
              .originalRemoved);
    CHECK(opened(readFile(files.output)) == faulty("prev-misspelt"));
}

TEST_CASE("Damage: an update before padding is the revision that comes back") {
    const QByteArray contents =
        contentsByQpdf(Trial(faulty("update-padded"), EACH_CIPHER.cipher).back);
    CHECK(contents.contains("/Count 2"));
    CHECK(contents.contains("NEW 900"));
    CHECK_FALSE(contents.contains("OLD 100"));
}

TEST_CASE("Damage: a stray word stays as it is") {
    const QByteArray plain = contract("<</BaseFont/Arial,Unicode MS/Type MCR>>");
    CHECK(Trial(plain, Cipher::Ascon).back == plain);
    CHECK(Trial(plain, Cipher::Aes128).back.contains("<</BaseFont/Arial,Unicode MS/Type MCR>>"));
    const QByteArray glued = contract("74191").replace("74191\nendobj", "74191endobj ");
    CHECK(Trial(glued, Cipher::Aes256).back.contains("74191endobj"));
}

TEST_CASE("Damage: encrypted files with updates or bytes after them decrypt") {
    const QString name =
        GENERATE("xref-stream-then-junk", "update-without-encrypt", "update-with-new-encrypt");
    CAPTURE(name);
    CHECK(inspect(sourceFile("tests/faults/" + name + ".pdf")).needsPassword);
    const Outcome outcome =
        decryptInMemory(faulty(name), knowing("open sesame"), {Code::AddedInClear});
    const QByteArray& plain = outcome.bytes;
    CHECK(outcome.changed == (name == "update-without-encrypt"));
    CHECK(plain.contains("CANARY page text"));
    CHECK_FALSE(plain.contains("/Standard"));
    CHECK(isWellFormed(plain));
    CHECK_FALSE(outcome.findings.has(Code::Repaired));
    if (name == "update-with-new-encrypt")
        CHECK(outcome.notices.isEmpty());
}

TEST_CASE(
    "Damage: an encrypted file is repaired when decrypting, and never called so after a loss") {
    const QByteArray sound = encryptedByQpdf(packedByQpdf(contract()), 4, true, true, "user");
    const Outcome mended = decryptInMemory(withStartMoved(sound, 7), knowing("owner"));
    CHECK(mended.findings.has(Code::Repaired));
    CHECK(contentsByQpdf(mended.bytes) == contentsByQpdf(contract()));

    QByteArray lacking = encryptedByQpdf(contract(), 4, true, true, "user");
    lacking.replace(lacking.lastIndexOf(" 0 obj", lacking.indexOf("/Length")), 6, "??????");
    const Outcome outcome = decryptInMemory(lacking, knowing("owner"), {Code::PartlyReadable});
    CHECK_FALSE(outcome.findings.has(Code::Repaired));
    CHECK(outcome.findings.has(Code::PartlyReadable));
    const Error error =
        refusal([&] { encryptInMemory(lacking, under(Cipher::Ascon), knowing("owner")); });
    CHECK(error.cause() == Cause::Damaged);
}

TEST_CASE("A signature counts whether or not its values are direct") {
    const Error error =
        refusal([] { sealed(faulty("signature-with-indirect-values"), under(Cipher::Aes256)); });
    CHECK(error.cause() == Cause::Signed);
    CHECK(codesOf(error.hazards()) == Codes{Code::SignatureBreaks});
}

TEST_CASE("Usage rights are not called a signature") {
    const QByteArray form = faulty("xfa-with-usage-rights");
    const Error error = refusal([&] { sealed(form, under(Cipher::Aes256)); });
    CHECK(error.cause() == Cause::Signed);
    CHECK(codesOf(error.hazards()) == Codes{Code::UsageRightsBreak});
    const Trial trial(form, Cipher::Ascon);
    CHECK(trial.back == form);
    CHECK(trial.said() == Codes{Code::EnvelopeForUsageRights});
}

TEST_CASE("AES says that its output is not PDF/A") {
    CHECK(Trial(faulty("archival-claim"), Cipher::Aes256).said() == Codes{Code::NoLongerArchival});
    CHECK(Trial(packedByQpdf(faulty("archival-claim"), true), Cipher::Aes128).said() ==
          Codes{Code::NoLongerArchival});
    CHECK(Trial(faulty("archival-claim"), Cipher::Ascon).said().empty());
}

TEST_CASE("No name gives away a form value, a destination or a colour") {
    const CipherInfo cipher = EACH_CIPHER;
    const QByteArray plain = faulty("names-in-clear");
    const Trial trial(plain, cipher.cipher);
    CHECK_FALSE(trial.encrypted.contains("CANARY"));
    CHECK(valuesByQpdf(trial.back) == valuesByQpdf(plain));
    if (!cipher.extended)
        CHECK(valuesByQpdf(trial.encrypted, "user") == valuesByQpdf(plain));
}

TEST_CASE("A reference to another generation of an object stays null") {
    const QByteArray plain = faulty("names-in-clear").replace("/Kids[15 1 R]", "/Kids[15 0 R]");
    CHECK(valuesByQpdf(Trial(plain, Cipher::Ascon).back) == valuesByQpdf(plain));
}
