#include "by_qpdf.h"
#include "podofo_calls.h"
#include "verbs.h"

#include <QFile>
#include <QScopeGuard>

#include <openssl/err.h>
#include <openssl/provider.h>

#include <unistd.h>

using namespace PoDoFo;

namespace {

const QByteArray largeStream = noise(600'000);

QString savedByPodofo(const Scratch& folder, const Protection& protection) {
    PdfMemDocument document;
    fill(document, largeStream);
    setTitle(document, "A private title");
    save(document, folder.path("saved.pdf"), protection);
    return folder.path("saved.pdf");
}

constexpr bool isOld = PODOFO_VERSION_MAJOR == 0;

/// The plain file after `load`, `edit` and `save`.
QByteArray afterPodofo(const QByteArray& plain,
                       const std::function<void(PdfMemDocument&)>& edit = {}) {
    const PodofoLog quiet(false);
    const Scratch folder;
    const QString path = folder.put("file.pdf", sealed(plain, inEnvelope()));
    PdfMemDocument document;
    load(document, path, knowing("user"));
    if (edit)
        edit(document);
    save(document, path, inEnvelope(), true);
    return opened(readFile(path));
}

QByteArray xmpWith(const QByteArray& more) {
    return R"(<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF )"
           R"(xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description )"
           R"(rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title><rdf:Alt>)"
           R"(<rdf:li xml:lang="x-default">Old title</rdf:li></rdf:Alt></dc:title>)"
           "<dc:creator><rdf:Seq><rdf:li>First</rdf:li><rdf:li>Second</rdf:li></rdf:Seq>"
           "</dc:creator>" +
           more + "</rdf:Description></rdf:RDF></x:xmpmeta>";
}

QByteArray describedBy(const QByteArray& xmp) {
    struct Described : SpelledObjects {
        using SpelledObjects::asFile;
    } file;
    file.add("<</Type/Catalog/Pages 2 0 R/Metadata 3 0 R>>");
    file.add("<</Type/Pages/Count 1/Kids[4 0 R]>>");
    file.addStream(xmp, "/Type/Metadata/Subtype/XML");
    file.add("<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Resources<<>>>>");
    return file.asFile({});
}

QByteArray standardErrorOf(const std::function<void()>& work) {
    const Scratch folder;
    QFile file(folder.path("errors"));
    REQUIRE(file.open(QIODevice::WriteOnly));
    const int earlier = dup(STDERR_FILENO);
    const auto restore = qScopeGuard([&] {
        dup2(earlier, STDERR_FILENO);
        close(earlier);
    });
    REQUIRE(dup2(file.handle(), STDERR_FILENO) != -1);
    work();
    std::fflush(stderr);
    return readFile(file.fileName());
}

} // namespace

TEST_CASE("PoDoFo saves and loads under every cipher, and in an envelope") {
    const PodofoLog quiet(false);
    const Protection protection =
        GENERATE(under(Cipher::Ascon), under(Cipher::Xoodyak), under(Cipher::AsconV12),
                 under(Cipher::Aes256), under(Cipher::Aes128), inEnvelope());
    const Scratch folder;
    const QString path = savedByPodofo(folder, protection);
    CHECK(folder.listing() == "saved.pdf");
    CHECK(inspect(path).cipherName == cipherInfo(protection.cipher).name);
    CHECK_FALSE(readFile(path).contains(largeStream.first(32)));
    CHECK(isWellFormed(opened(readFile(path))));

    PdfMemDocument document;
    CHECK(load(document, path, knowing("user")).envelope == protection.envelope);
    writeFile(path, "gone");
    CHECK(titleOf(document) == "A private title");
    CHECK(streamIn(document) == largeStream);
}

TEST_CASE("PoDoFo streams a document through the devices") {
    const PodofoLog quiet(false);
    const Scratch folder;
    const auto device =
        std::make_shared<EncryptingDevice>(folder.path("streamed.pdf"), under(Cipher::Ascon));
    CHECK(refusal([&] { device->commit(); }).cause() == Cause::Usage);
    streamInto(device, [&](PdfDocument& streamed) {
        fill(streamed, largeStream);
        CHECK(refusal([&] { device->commit(); }).cause() == Cause::Usage);
    });
    CHECK(folder.listing() == "");
    CHECK_FALSE(device->commit().envelope);

    PdfMemDocument document;
    loadOnDemand(document, folder.path("streamed.pdf"), knowing("user"));
    CHECK(streamIn(document).startsWith(largeStream));
}

TEST_CASE("PoDoFo gets nothing that was altered") {
    const PodofoLog quiet(false);
    const Scratch folder;
    const QString path = savedByPodofo(folder, GENERATE(under(Cipher::Ascon), inEnvelope()));
    QByteArray bytes = readFile(path);
    bytes[bytes.size() / 2] ^= 1;
    writeFile(path, bytes);

    PdfMemDocument document;
    CHECK(refusal([&] { load(document, path, knowing("user")); }).cause() == Cause::Damaged);
    CHECK(pagesIn(document) == 0);

    loadOnDemand(document, path, knowing("user"));
    CHECK(pagesIn(document) == 1);
    CHECK(refusal([&] { streamIn(document); }).cause() == Cause::Damaged);
}

TEST_CASE("PoDoFo loads only what decrypt would give") {
    const PodofoLog quiet(false);
    const Scratch folder;
    const QString path = savedByPodofo(folder, restricted(GENERATE(Cipher::Ascon, Cipher::Aes128)));
    PdfMemDocument document;
    const auto causeFor = [&](const QString& file, const Credentials& credentials) {
        return refusal([&] { load(document, file, credentials); }).cause();
    };
    CHECK(causeFor(path, {}) == Cause::PasswordNeeded);
    CHECK(causeFor(path, knowing("wrong")) == Cause::WrongPassword);
    CHECK(causeFor(path, knowing("user")) == Cause::NotPermitted);
    CHECK(causeFor(folder.put("plain.pdf", Draft().finish()), {}) == Cause::NotEncrypted);
    CHECK(causeFor(folder.path("missing.pdf"), {}) == Cause::System);
    CHECK(load(document, path, knowing("owner")).role == Role::Owner);
    Credentials overriding = knowing("user");
    overriding.ignorePermissions = true;
    CHECK(load(document, path, overriding).role == Role::User);

    const QByteArray misleading = Draft().finish().replace("startxref\n", "startxref\n1\n%");
    const QString odd = folder.put("odd.pdf", sealed(misleading, inEnvelope()));
    CHECK(causeFor(odd, knowing("user")) == Cause::Unsupported);
    CHECK(refusal([&] { save(document, path, under(Cipher::Ascon), true); }).cause() ==
          Cause::Usage);
}

TEST_CASE("PoDoFo's save replaces a file only when told to, and never with its own encryption") {
    const Scratch folder;
    const QString path = folder.put("taken.pdf", "earlier");
    PdfMemDocument document;
    fill(document, largeStream);
    CHECK(refusal([&] { save(document, path, under(Cipher::Ascon)); }).cause() ==
          Cause::OutputExists);
    CHECK(refusal([&] { EncryptingDevice(path, Protection(), true); }).cause() == Cause::Usage);
    CHECK(readFile(path) == "earlier");
    save(document, path, under(Cipher::Ascon), true);
    CHECK(inspect(path).cipherName == "ascon");

    document.SetEncrypted("user", "owner");
    CHECK(refusal([&] { save(document, path, under(Cipher::Ascon), true); }).cause() ==
          Cause::Usage);
}

TEST_CASE("PoDoFo keeps of a file what the manual says") {
    Draft draft;
    draft.add("[0.123456789 (a\\qb) (\xFF\xFE\x01\x02)]");
    draft.addStream("plain stream");
    const QByteArray trailer = "/Private 1/ID[<0102><0304>]/Info " + draft.add("<<>>");
    const QByteArray plain = draft.finish(trailer).replace("-1.4", "-2.0");
    const QByteArray saved = afterPodofo(plain);
    CHECK(isWellFormed(saved));
    CHECK(saved.contains("0.123457"));
    CHECK(saved.contains(isOld ? "(ab)" : "(aqb)"));
    CHECK(saved.contains("\xFF\xFE\x01\x02") == !isOld);
    CHECK(saved.startsWith(isOld ? "%PDF-1.3" : "%PDF-2.0"));
    CHECK(saved.contains("/ModDate") == isOld);
    CHECK(saved.contains("plain stream") == isOld);
    CHECK(decodedByQpdf(saved, 5) == "plain stream");
    CHECK_FALSE(saved.contains("/Private"));
    CHECK_FALSE(saved.contains("<0102>"));

    Draft loose;
    loose.add("(unused)");
    CHECK(afterPodofo(loose.finish().replace("[4 0 R ]", "[      ]")).contains("unused") == isOld);
}

TEST_CASE("PoDoFo saves no old copy of a value that was in an object stream") {
    Draft draft;
    const QByteArray packed = packedByQpdf(draft.finish("/Info " + draft.add("<</Title(Old)>>")));
    REQUIRE(packed.contains("/ObjStm"));
    const QByteArray saved = afterPodofo(packed, [](auto& document) { setTitle(document, "New"); });
    CHECK(isWellFormed(saved));
    CHECK(saved.contains("(New)"));
    CHECK_FALSE(saved.contains("stream"));
}

TEST_CASE("PoDoFo leaves XMP metadata as it was, and quotes none of it") {
    const QByteArray xmp =
        xmpWith(GENERATE("", "<dc:source>A & B</dc:source>", "<no:prefix/>",
                         R"(<own xmlns="relative"/>)", R"(<a xmlns:a="b: c"/>)"));
    QByteArray saved;
    CHECK(standardErrorOf([&] { saved = afterPodofo(describedBy(xmp)); }) == QByteArray());
    CHECK(saved.contains(xmp));
    CHECK(saved.contains("/Metadata 3 0 R"));
}

TEST_CASE("PoDoFo 1.x puts a new title into the XMP metadata too") {
    const QByteArray saved = afterPodofo(describedBy(xmpWith("")),
                                         [](auto& document) { setTitle(document, "New title"); });
    CHECK(saved.contains("Old title") == isOld);
    CHECK(saved.count("New title") == (isOld ? 1 : 2));
}

TEST_CASE("PoDoFo decodes ASCII85 up to its end mark") {
    // The rows of a cross-reference stream, which are 4 bytes each, and so 5 digits.
    QByteArray file = "%PDF-1.5\n", rows = "z";
    const auto addObject = [&](int number) {
        QByteArray digits;
        for (qsizetype row = 1 << 24 | file.size() << 8; digits.size() < 5; row /= 85)
            digits.prepend(char('!' + row % 85));
        rows += digits;
        file += QByteArray::number(number) + " 0 obj\n";
    };
    addObject(1);
    file += "<</Type/Catalog/Pages 2 0 R>>\nendobj\n";
    addObject(2);
    file += "<</Type/Pages/Count 1/Kids[3 0 R]>>\nendobj\n";
    addObject(3);
    file += "<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Resources<<>>>>\nendobj\n";
    const QByteArray start = QByteArray::number(file.size());
    addObject(4);
    const bool sound = GENERATE(true, false);
    rows += (sound ? "~>" : "{~>") + QByteArray(5000, '{');
    file += "<</Type/XRef/Size 5/Root 1 0 R/W[1 2 1]/Filter/ASCII85Decode/Length " +
            QByteArray::number(rows.size()) + ">>\nstream\n" + rows +
            "\nendstream\nendobj\nstartxref\n" + start + "\n%%EOF\n";
    const Outcome outcome = run({file}, Encrypt{under(Cipher::Aes128)}, Destination::memory());
    CHECK(outcome.findings.has(Code::Repaired) == !sound);
}

TEST_CASE("PoDoFo's fonts on the cover are marked as nonsymbolic, so that their encoding counts") {
    CHECK(sealed(Draft().finish(), inEnvelope()).count("/Flags 32/") == 2);
}

TEST_CASE("A host's PoDoFo keeps its switches, and its log stays empty") {
    const bool on = GENERATE(true, false);
    const PodofoLog log(on);

    Protection protection = inEnvelope();
    protection.coverNote = on ? "On" : "Off";
    const QByteArray packed = readFile(sourceFile("tests/cases/info-in-object-stream.pdf"));
    opened(sealed(packed, protection));
    opened(sealed(packed, under(Cipher::Ascon)));

    CHECK(log.lines == 0);
    CHECK(PodofoLog::isTurned(on));
}

TEST_CASE("A host's OpenSSL keeps its providers and its error queue") {
    // This host has chosen to have no algorithms at all.
    const std::shared_ptr<OSSL_LIB_CTX> context(OSSL_LIB_CTX_new(), OSSL_LIB_CTX_free);
    const std::shared_ptr<OSSL_PROVIDER> none(OSSL_PROVIDER_load(context.get(), "null"),
                                              OSSL_PROVIDER_unload);
    const std::shared_ptr<OSSL_LIB_CTX> restore(OSSL_LIB_CTX_set0_default(context.get()),
                                                OSSL_LIB_CTX_set0_default);
    ERR_clear_error();
    ERR_raise(ERR_LIB_USER, 77);

    for (const Cipher cipher : {Cipher::Aes128, Cipher::Aes256})
        CHECK(opened(sealed(Draft::holding("held"), under(cipher))).contains("held"));
    CHECK(afterPodofo(Draft().finish()).contains("/ID")); // PoDoFo makes that with MD5.

    CHECK_FALSE(OSSL_PROVIDER_available(nullptr, "default"));
    CHECK_FALSE(OSSL_PROVIDER_available(nullptr, "legacy"));
    CHECK(ERR_GET_REASON(ERR_get_error()) == 77);
    CHECK(ERR_get_error() == 0);
}

TEST_CASE("PoDoFo's save keeps a stream that is in use, whatever it says it is") {
    const Scratch folder;
    Draft draft;
    draft.addStream("in use", GENERATE("/Type/XRef", "/Type/ObjStm"));
    PoDoFo::PdfMemDocument document;
    load(document, folder.put("in.pdf", sealed(draft.finish(), inEnvelope())), knowing("user"));
    save(document, folder.path("out.pdf"), inEnvelope());
    CHECK(decodedByQpdf(opened(readFile(folder.path("out.pdf"))), 4) == "in use");
}
