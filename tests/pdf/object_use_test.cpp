// What an object is for follows from how the document uses it, and only what is needed to decode
// and draw stays in clear.
#include "by_qpdf.h"
#include "careless_writer.h"
#include "verbs.h"

namespace {

const QByteArray pageText = "BT 9 9 Td (CANARY page text) Tj ET";

Protection objectByObject(Cipher cipher) {
    Protection protection = under(cipher);
    protection.envelope = false;
    return protection;
}

/// The data of the stream that the catalog's /Extra starts with, which is object 4.
QByteArray firstExtraData(const QByteArray& pdf) {
    return decodedByQpdf(pdf, 4);
}

/// Lets a test spell the catalog itself.
class CatalogDraft : public Draft {
public:
    QByteArray withCatalogEntries(const QByteArray& entries) {
        objects_[0] = "<</Type/Catalog/Pages 2 0 R" + entries + ">>";
        return asFile({});
    }
};

/// The number of the first object whose dictionary has these bytes.
int numberOfObjectWith(const QByteArray& pdf, const QByteArray& bytes) {
    const qsizetype end = pdf.lastIndexOf(" 0 obj", pdf.indexOf(bytes));
    const qsizetype start = pdf.lastIndexOf('\n', end) + 1;
    return pdf.mid(start, end - start).toInt();
}

/// Puts a reference in the place of a name that is long enough, so that no offset changes.
QByteArray referringTo(QByteArray pdf, int number) {
    REQUIRE(pdf.count("/Placeholder") == 1);
    return pdf.replace("/Placeholder",
                       (' ' + QByteArray::number(number) + " 0 R").leftJustified(12));
}

} // namespace

TEST_CASE("Use: a page's contents survive, though they are typed as cross-references") {
    const CipherInfo cipher = EACH_CIPHER;
    const QByteArray plain = readFile(sourceFile("tests/faults/page-stream-typed-xref.pdf"));
    const QByteArray encrypted = sealed(plain, objectByObject(cipher.cipher));
    CHECK_FALSE(encrypted.contains("PAGE TEXT"));
    CHECK(decodedByQpdf(opened(encrypted), 4) == decodedByQpdf(plain, 4));
    if (cipher.extended) {
        CHECK(encrypted.count("/XRef") == 1);
        CHECK(valuesByQpdf(opened(encrypted)) == valuesByQpdf(plain));
        CHECK(opened(sealed(plain, inEnvelope(cipher.cipher))) == plain);
    } else {
        CHECK(valuesByQpdf(encrypted, "user") ==
              valuesByQpdf(QByteArray(plain).replace("/Type/XRef", "          ")));
    }
}

TEST_CASE("Use: a stream that the document refers to is kept, whatever it says it is") {
    const CipherInfo cipher = EACH_CIPHER;
    const QByteArray entries = GENERATE(
        "/Type/XRef", "/Type/XRef/W[1 2 1]/Size 9", "/Type/X#52ef", "/Type/XRef/Type/XRef",
        "/Type/ObjStm", "/Type/ObjStm/N 0/First 0", "/Type/ObjStm/N 0/First 0/Featherlock true",
        "/Type/Metadata/Subtype/XML", "/Type/EmbeddedFile", "/Type/Catalog", "/Linearized 1");
    CAPTURE(cipher.name, entries);
    Draft draft;
    draft.addStream(pageText, entries);
    const QByteArray plain = draft.finish();
    const QByteArray encrypted = sealed(plain, objectByObject(cipher.cipher));
    CHECK_FALSE(encrypted.contains("CANARY"));
    const QByteArray back = opened(encrypted);
    CHECK(firstExtraData(back) == pageText);
    if (!cipher.extended)
        CHECK(valuesByQpdf(encrypted, "user") == valuesByQpdf(back));

    // The type may be an object of its own by now.
    const QByteArray again = sealed(back, objectByObject(Cipher::Aes128));
    CHECK(valuesByQpdf(again, "user") == valuesByQpdf(opened(again)));
    CHECK(firstExtraData(opened(again)) == pageText);
}

TEST_CASE("Use: a repair keeps a stream with a misleading type") {
    Draft draft;
    draft.addStream(pageText, GENERATE("/Type/XRef/Encrypt 2 0 R", "/Type/ObjStm"));
    QByteArray damaged = draft.finish();
    if (GENERATE(false, true))
        damaged.replace("\nxref\n", "\nxerf\n");
    else // Its row calls the stream free.
        damaged.replace(damaged.lastIndexOf(" n \n"), 2, " f");
    CHECK(firstExtraData(opened(sealed(damaged, objectByObject(Cipher::Aes128)))) == pageText);
}

TEST_CASE("Use: another program's encrypted stream with a misleading type is decrypted") {
    CarelessWriter writer(4, 4, 16);
    writer.addStream(writer.aes(pageText), GENERATE("/Type/XRef", "/Type/XRef/W[1 2 1]",
                                                    "/Type/ObjStm/N 1/First 4", "/Type/Metadata"));
    CHECK(firstExtraData(opened(writer.finish(CarelessWriter::allUnder("AESV2")))) == pageText);
}

TEST_CASE("Use: a page in clear is reported, though it is typed as metadata") {
    const bool aes = GENERATE(false, true);
    CarelessWriter writer(4, 4, 16, "user", false);
    writer.addStream(pageText, "/Type/Metadata");
    writer.add("<</Type/Page/Contents 4 0 R>>");
    writer.addStream(aes ? writer.aes(pageText) : writer.rc4(pageText));
    const QByteArray file =
        writer.finish(CarelessWriter::allUnder(aes ? "AESV2" : "V2") + "/EncryptMetadata false");
    CHECK(refusal([&] { opened(file); }).findings().has(Code::StreamsInClear));
    CHECK(firstExtraData(
              decryptInMemory(file, knowing("user"), Consent::to(Hazard::Altered)).bytes) ==
          pageText);
}

TEST_CASE("Use: the first object is kept if it is used, though it says /Linearized") {
    class Reordered : public SpelledObjects {
    public:
        using SpelledObjects::asFile;
    } objects;
    objects.add("<</Linearized 1/Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]>>");
    objects.add("<</Type/Pages/Count 1/Kids[1 0 R]>>");
    objects.add("<</Type/Catalog/Pages 2 0 R>>");
    const QByteArray plain = objects.asFile({}).replace("/Root 1 0 R", "/Root 3 0 R");
    CHECK(contentsByQpdf(opened(sealed(plain, objectByObject(EACH_CIPHER.cipher)))) ==
          contentsByQpdf(plain));
}

TEST_CASE("Use: a real cross-reference or object stream is kept if the document refers to it") {
    const QByteArray type = GENERATE("/XRef", "/ObjStm");
    CAPTURE(type);
    Draft draft;
    draft.add("(CANARY string)");
    draft.addStream("data", "/Other/Placeholder");
    const QByteArray packed = packedByQpdf(draft.finish());
    const int number = numberOfObjectWith(packed, type);
    const QByteArray plain = referringTo(packed, number);
    const QByteArray encrypted = sealed(plain, objectByObject(Cipher::Ascon));
    CHECK_FALSE(encrypted.contains("CANARY"));
    CHECK(valuesByQpdf(opened(encrypted)) == valuesByQpdf(plain));

    const QByteArray foreign = encryptedByQpdf(packed, 4, true, true, "user");
    const int foreignNumber = numberOfObjectWith(foreign, type);
    const QByteArray back = opened(referringTo(foreign, foreignNumber), knowing("owner"));
    CHECK(contentsByQpdf(back).contains("CANARY string"));
    CHECK(decodedByQpdf(back, foreignNumber).size() > 20);
    CHECK_FALSE(back.contains("/Standard"));
}

TEST_CASE("Use: an object stream is one because rows lead into it, with or without its type") {
    Draft draft;
    draft.add("(CANARY string)");
    const QByteArray sound = packedByQpdf(draft.finish());
    const QByteArray plain = QByteArray(sound).replace("/Type /ObjStm", "             ");
    REQUIRE(plain != sound);
    CHECK(contentsByQpdf(opened(sealed(plain, objectByObject(EACH_CIPHER.cipher)))) ==
          contentsByQpdf(sound));
}

TEST_CASE("Use: an object that took an earlier encryption dictionary's number is kept") {
    const QByteArray first = encryptedByQpdf(Draft().finish(), 4, true, true, "user");
    REQUIRE(numberOfObjectWith(first, "/Standard") == 4);
    // An update decrypts the file by replacing every object.
    Draft draft;
    draft.add("[/CANARY]");
    const QByteArray later = draft.finish();
    QByteArray file = first;
    QByteArray table = "xref\n1 4\n";
    for (int number = 1; number <= 4; ++number) {
        const qsizetype start = later.indexOf(QByteArray::number(number) + " 0 obj");
        table += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += later.mid(start, later.indexOf("endobj\n", start) + 7 - start);
    }
    file += table + "trailer\n<</Size 5/Root 1 0 R/Prev " +
            QByteArray::number(first.lastIndexOf("\nxref\n") + 1) + ">>\nstartxref\n" +
            QByteArray::number(file.size()) + "\n%%EOF\n";
    CHECK(contentsByQpdf(opened(sealed(file, objectByObject(Cipher::Ascon)))) ==
          contentsByQpdf(later));
}

TEST_CASE("Use: a comment's text is decrypted, though the comment has a /ByteRange") {
    CarelessWriter writer(4, 4, 16);
    writer.add("<</Subtype/Text/Rect[0 0 9 9]/ByteRange[0 1]/Contents" +
               inHex(writer.aes("CANARY comment")) + ">>");
    CHECK(contentsByQpdf(opened(writer.finish(CarelessWriter::allUnder("AESV2"))))
              .contains("CANARY comment"));
}

TEST_CASE("In clear: a picture's coordinates and private names are hidden") {
    const CipherInfo cipher = EACH_CIPHER;
    const QByteArray plain = readFile(sourceFile("tests/faults/values-in-stream-dictionary.pdf"));
    const QByteArray encrypted = sealed(plain, objectByObject(cipher.cipher));
    for (const char* secret : {"CANARY", "48.77777", "/GPTS"})
        CHECK_FALSE(encrypted.contains(secret));
    CHECK(encrypted.contains("/Subtype/Image/Width 1/Height 1/BitsPerComponent 8"
                             "/ColorSpace/DeviceGray"));
    CHECK(valuesByQpdf(opened(encrypted)) == valuesByQpdf(plain));
    if (!cipher.extended)
        CHECK(valuesByQpdf(encrypted, "user") == valuesByQpdf(plain));
}

TEST_CASE("In clear: no private value of a stream or of the catalog, of any kind or depth") {
    const CipherInfo cipher = EACH_CIPHER;
    CatalogDraft draft;
    QByteArray streams;
    for (const char* entries :
         {"/Account 7654321", "/Size 7654321", "/Place[7654321 2]", "/Positive true",
          "/Type/CANARY", "/Subtype/CANARY", "/Params<</Size 7654321>>", "/Owner<</CANARY 1>>",
          "/DecodeParms<</Predictor 1/CANARY 7654321>>", "/Width 1/ColorSpace[/Separation/CANARY]",
          "/Width 1/Intent/CANARY", "/BBox[0 0 1 1]/Group<</S/Transparency/Mine 7654321>>",
          "/BBox[0 0 1 1]/Resources<</XObject<</CANARY 3 0 R>>>>", "/Twice 7654321/Twice 1"})
        streams += draft.addStream("data", entries) + ' ';
    const QByteArray declaration = "<</BaseVersion/1.7/ExtensionLevel 3/Mine/CANARY>>";
    const QByteArray extensions = GENERATE_COPY("<</ADBE" + declaration + "/Mine 7654321>>",
                                                "<</ISO_[" + declaration + "]>>");
    const bool indirect = GENERATE(false, true);
    CAPTURE(cipher.name, extensions, indirect);
    const QByteArray plain = draft.withCatalogEntries(
        "/Extra[" + streams + "]/Account 7654321/Patient/CANARY/PageMode/CANARY/Positive true" +
        "/Extensions " + (indirect ? draft.add(extensions) : extensions));
    const QByteArray encrypted = sealed(plain, objectByObject(cipher.cipher));
    for (const char* secret : {"CANARY", "7654321", "/Positive true"})
        CHECK_FALSE(encrypted.contains(secret));
    CHECK(valuesByQpdf(opened(encrypted)) == valuesByQpdf(plain));
    if (cipher.cipher == Cipher::Aes128)
        CHECK(valuesByQpdf(encrypted, "user") == valuesByQpdf(plain));
}

TEST_CASE("In clear: no string that only looks like a signature's") {
    const QByteArray entries = "/ByteRange[0 1]/Contents(CANARY)";
    CatalogDraft draft;
    const QByteArray plain =
        draft.withCatalogEntries("/Extra " + draft.addStream("data", entries) + entries);
    const Protection protection = objectByObject(Cipher::Aes128);
    const QByteArray encrypted =
        encryptInMemory(plain, protection, {}, Consent::to(Hazard::Signature)).bytes;
    CHECK_FALSE(encrypted.contains("CANARY"));
    CHECK(valuesByQpdf(encrypted, "user") == valuesByQpdf(plain));
}

TEST_CASE("In clear: nothing private in the dictionary of the input's object stream") {
    const QByteArray sound = packedByQpdf(Draft().finish());
    // As long as it was, so that no offset changes.
    QByteArray plain = sound;
    const qsizetype start = plain.indexOf("<< /Type /ObjStm");
    const qsizetype size = plain.indexOf(">>", start) - start;
    plain.replace(start, size,
                  (plain.mid(start, size).replace(" /", "/") + "/A/B").leftJustified(size));
    REQUIRE(plain.size() == sound.size());
    const QByteArray encrypted = sealed(plain, objectByObject(EACH_CIPHER.cipher));
    CHECK_FALSE(encrypted.contains("/A/B"));
    CHECK(contentsByQpdf(opened(encrypted)) == contentsByQpdf(sound));
}
