// A file that is not what was encrypted, through every way into the library.
#include "certificates.h"
#include "podofo_calls.h"
#include "support/form.h"

#include <featherlock/editing.h>

namespace {

QByteArray alteredFault(const QString& name) {
    return readFile(sourceFile("tests/faults/" + name + ".pdf"));
}

struct AlteredInput : Scratch {
    const QString input = path("in.pdf");
    const QString output = path("out.pdf");
    Credentials credentials = knowing("user secret");

    Outcome toOutput(const Operation& operation, const Consent& consent = {}) const {
        return run({input, credentials}, operation, Destination::file(output, true), consent);
    }

    static Change keepingAllThatIsKnown() {
        Change wanted;
        wanted.dropped = Part::OwnerPassword;
        return wanted;
    }

    void checkThatEveryWayStopsAt(Code hazard) const {
        PoDoFo::PdfMemDocument document;
        const std::function<void()> ways[] = {
            [&] { toOutput(Decrypt()); },
            [&] { toOutput(Encrypt{inEnvelope()}); },
            [&] { toOutput(Encrypt{under(Cipher::Ascon)}); },
            [&] { toOutput(Encrypt{under(Cipher::Aes256)}); },
            [&] { toOutput(keepingAllThatIsKnown()); },
            [&] { toOutput(Verify(), Consent::to(Hazard::Altered)); },
            [&] { OpenDocument::open(input, credentials); },
            [&] { DecryptingDevice(input, credentials); },
            [&] { load(document, input, credentials); }};
        for (const auto& way : ways) {
            CAPTURE(&way - ways);
            const Error error = refusal(way);
            CHECK(error.exitStatus() == 4);
            CHECK(error.hazards().has(hazard));
        }
        CHECK(pagesIn(document) == 0);
        CHECK(listing() == "in.pdf");
    }

    /// Consent to showing it covers nothing that comes after.
    void checkThatShowingIsNoConsentToMore(Code hazard) const {
        const OpenDocument shown = OpenDocument::open(input, credentials, {hazard});
        CHECK(shown.findings().has(hazard));
        for (const Operation& operation : {Operation(Decrypt()), Operation(Encrypt{inEnvelope()}),
                                           Operation(keepingAllThatIsKnown()), Operation(Verify())})
            CHECK(refusal([&] { run({shown}, operation, Destination::file(output)); })
                      .hazards()
                      .has(hazard));
        CHECK(refusal([&] { shown.verify(); }).hazards().has(hazard));
        CHECK(refusal([&] { DecryptingDevice(input, credentials, {hazard}).verify(); })
                  .hazards()
                  .has(hazard));
        CHECK(listing() == "in.pdf");
    }
};

/// An entry of a file, and what a forger puts in its place. Each has the entry's length.
struct Forgery {
    QByteArray entry;
    QByteArrayList replacements;
};

/// The file with each choice of the forgeries, but for the choice of none.
QByteArrayList forgeriesOf(const QByteArray& file, const std::vector<Forgery>& forgeries) {
    QByteArrayList files{file};
    for (const Forgery& forgery : forgeries) {
        CAPTURE(forgery.entry);
        REQUIRE(file.contains(forgery.entry));
        for (const QByteArray& earlier : QByteArrayList(files)) {
            for (const QByteArray& replacement : forgery.replacements)
                files << QByteArray(earlier).replace(
                    forgery.entry, replacement.leftJustified(forgery.entry.size()));
        }
    }
    return files.sliced(1);
}

/// One more revision, with this object.
QByteArray withUpdate(const QByteArray& file, int number, const QByteArray& value) {
    const qsizetype trailer = file.indexOf("<<", file.lastIndexOf("trailer"));
    const qsizetype end = file.lastIndexOf(">>");
    const QByteArray object = QByteArray::number(number) + " 0 obj\n" + value + "\nendobj\n";
    return file + object + "xref\n" + QByteArray::number(number) + " 1\n" +
           QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \ntrailer\n" +
           file.sliced(trailer, end - trailer) + "/Size 99/Prev " +
           QByteArray::number(file.lastIndexOf("\nxref\n") + 1) + ">>\nstartxref\n" +
           QByteArray::number(file.size() + object.size()) + "\n%%EOF\n";
}

QByteArray withPageEntries(const QByteArray& envelope, const QByteArray& entries) {
    const qsizetype start = envelope.lastIndexOf(" 0 obj", envelope.lastIndexOf("/MediaBox"));
    const qsizetype line = envelope.lastIndexOf('\n', start) + 1;
    const qsizetype value = envelope.indexOf("<<", start);
    QByteArray page = envelope.sliced(value, envelope.indexOf("endobj", value) - value);
    return withUpdate(envelope, envelope.sliced(line, start - line).toInt(),
                      page.insert(2, entries));
}

} // namespace

TEST_CASE_METHOD(AlteredInput, "A forged file whose MAC was renamed is refused by every way in") {
    put("in.pdf", alteredFault("aes-altered-mac-renamed"));
    checkThatEveryWayStopsAt(Code::MacMissing);
    checkThatShowingIsNoConsentToMore(Code::MacMissing);
    const Outcome outcome = toOutput(Decrypt(), {Code::MacMissing});
    CHECK(outcome.changed);
    CHECK(readFile(output).contains("PAY 900"));
    PoDoFo::PdfMemDocument document;
    CHECK(load(document, input, credentials, {Code::MacMissing}).changed);
    CHECK(pagesIn(document) == 1);
}

TEST_CASE_METHOD(AlteredInput, "A file that has lost pages is refused by every way in") {
    put("in.pdf", alteredFault("revision-6-pages-cut"));
    checkThatEveryWayStopsAt(Code::PartlyReadable);
    checkThatShowingIsNoConsentToMore(Code::PartlyReadable);
    CHECK(toOutput(Decrypt(), {Code::PartlyReadable}).changed);
    CHECK(inspect(output).handler == Inspection::Handler::None);
}

TEST_CASE_METHOD(AlteredInput, "Filling in an altered form does not give it a new MAC unasked") {
    put("in.pdf", sealed(SampleForm().bytes(), under(Cipher::Aes256)) + "% added\n");
    const Editor editor(OpenDocument::open(input, knowing("user"), {Code::MacOutgrown}));
    const Edits edits{{{"name", {"New"}}}};
    CHECK(refusal([&] { editor.save(edits, Destination::file(output)); })
              .hazards()
              .has(Code::MacOutgrown));
    CHECK(listing() == "in.pdf");
    CHECK(editor.save(edits, Destination::file(output), {Code::MacOutgrown}).changed);
    CHECK_NOTHROW(verify(output, knowing("user")));
}

TEST_CASE("However a MAC and its traces are removed, the password does not decrypt the file") {
    const QByteArray file = sealed(Draft::holding("PAY 100"), under(Cipher::Aes256));
    const QByteArray perms = file.mid(file.indexOf("/Perms<"), 39);
    const QByteArrayList forged =
        forgeriesOf(file, {{"/AuthCode", {"/Other"}},
                           {"/KDFSalt", {"/Salt"}},
                           {"/P -4100", {"/P -4"}},
                           {"/Extensions", {"/Unknown"}},
                           {perms, {"/Gone<", "/Perms<" + QByteArray(32, '0')}},
                           {"/R 6", {"/R 5", "/R 7"}},
                           {"/V 5", {"/V 4", "/V 6"}}});
    for (const QByteArray& one : forged) {
        CAPTURE(one.left(800), one.contains("/AuthCode"));
        // An older revision hashes the password in another way.
        CHECK(refusal([&] { opened(one); }).exitStatus() == (one.contains("/R 5") ? 3 : 4));
    }
}

TEST_CASE("However a MAC and its traces are removed, a certificate does not decrypt the file") {
    const QByteArray file = sealed(Draft::holding("PAY 100"), toCertificates({"p256"}));
    const Credentials key = holdingKey("p256.p12");
    const QByteArrayList forged = forgeriesOf(file, {{"/AuthCode", {"/Other"}},
                                                     {"/KDFSalt", {"/Salt"}},
                                                     {"/Extensions", {"/Unknown"}},
                                                     {"/Length 256", {"/Length 128"}},
                                                     {"/AESV3", {"/AESV2", "/V2", "/None"}},
                                                     {"/EncryptMetadata true", {"/EFF/Identity"}},
                                                     {"/V 5", {"/V 4", "/V 6"}}});
    for (const QByteArray& one : forged) {
        CAPTURE(one.mid(one.indexOf("/CF"), 90), one.mid(one.indexOf("/Filter/Adobe"), 250),
                one.contains("/AuthCode"));
        CHECK(refusal([&] { opened(one, key); }).exitStatus() == 4);
    }
}

TEST_CASE_METHOD(AlteredInput, "What was added to a cover is never dropped without a word",
                 "[readers]") {
    Protection protection = inEnvelope();
    protection.userPassword = credentials.password;
    const Scratch other;
    const QString cover = other.put("cover.pdf", sealed(Draft::holding("inside"), protection));
    const QString extra = other.put("extra.pdf", SampleForm().bytes());
    SECTION("a page, in a stored file") {
        put("in.pdf", alteredFault("envelope-with-added-page"));
    }
    SECTION("a page") {
        outputOf("qpdf", {cover, "--pages", ".", extra, "1", "--", input});
    }
    SECTION("a stamp") {
        outputOf("qpdf", {cover, "--overlay", extra, "--", input});
    }
    SECTION("an attachment") {
        outputOf("qpdf", {cover, "--add-attachment", extra, "--", input});
    }
    SECTION("a comment") {
        put("in.pdf", withPageEntries(readFile(cover),
                                      "/Annots[<</Subtype/Text/Rect[0 0 9 9]/Contents(Agreed)>>]"));
    }
    SECTION("a signature") {
        put("in.pdf",
            withUpdate(readFile(cover), 90, "<</Type/Sig/ByteRange[0 1 2 3]/Contents<00>>>"));
    }
    const QByteArray before = readFile(input);
    for (const Operation& operation : {Operation(Change()), Operation(Encrypt{inEnvelope()})}) {
        CHECK(codesOf(refusal([&] { toOutput(operation); }).hazards()) ==
              Codes{Code::CoverAdditionsLost});
        CHECK(listing() == "in.pdf");
    }

    for (const Findings& findings :
         {run({input, credentials}, Decrypt(), movingTo(output)).findings,
          verify(input, credentials).findings, OpenDocument::open(input, credentials).findings(),
          DecryptingDevice(input, credentials).outcome().findings})
        CHECK(findings.has(Code::CoverAdditions));
    CHECK(refusal([&] {
              run({input, credentials}, Decrypt(), Destination::inPlace());
          })
              .findings()
              .has(Code::OriginalNeeded));
    CHECK(toOutput(Change(), {Code::CoverAdditionsLost}).findings.has(Code::CoverAdditionsLost));
    CHECK(readFile(input) == before);
}

TEST_CASE_METHOD(AlteredInput, "A cover that was only saved again stops no new file", "[readers]") {
    credentials = knowing("user");
    Protection protection = inEnvelope();
    protection.coverNote = GENERATE("", "Пароль пришлю отдельно");
    const QByteArray plain = Draft::holding("inside");
    const Scratch other;
    const QString cover = other.put("cover.pdf", sealed(plain, protection));
    SECTION("by qpdf") {
        outputOf("qpdf",
                 {GENERATE("--object-streams=generate", "--linearize", "--qdf"), cover, input});
    }
    SECTION("with an update that adds nothing") {
        put("in.pdf", withPageEntries(readFile(cover), "/Rotate 90"));
    }
    CHECK(codesOf(toOutput(Change()).findings) == Codes{Code::ProtectionUnchanged});
    CHECK(opened(readFile(output)) == plain);
    CHECK(OpenDocument::open(input, credentials).findings().empty());
    // What else the other program did is not known, so its file stays.
    CHECK(refusal([&] {
              changeInPlace({input, credentials}, {});
          })
              .findings()
              .has(Code::CoverSavedAgain));
}
