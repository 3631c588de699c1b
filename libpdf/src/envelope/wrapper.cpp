#include "envelope/wrapper.h"

#include "base/bytes.h"
#include "syntax/podofo.h"

namespace featherlock::envelope {
namespace {

/// The same for every file, so that it says nothing about this one.
constexpr std::string_view coverContents = R"(0.11 0.27 0.45 rg 0 692 595 150 re f
1 g 1 G 5 w 72 738 44 34 re f 81 772 m 81 781 l 81 799 107 799 107 781 c 107 772 l S
BT /Bold 26 Tf 136 752 Td (This document is encrypted) Tj ET
0.13 g BT /Plain 12 Tf 18 TL 72 650 Td
(You are looking at a cover page. The document itself is attached to it, encrypted with) Tj
(Featherlock, and this PDF reader cannot show it.) '
/Bold 14 Tf 0 -48 Td (Open it with Featherlock) Tj
/Plain 12 Tf 0 -24 Td (Open this file in Featherlock, for Windows, macOS or Linux. Type the password that) Tj
(the sender gave you, or choose your private key.) '
/Bold 14 Tf 0 -48 Td (Or in your browser, with nothing to install) Tj
/Plain 12 Tf 0 -24 Td (The Featherlock browser reader is one HTML file that works offline. Open it, drop this) Tj
(file on it, and type the password.) '
/Bold 12 Tf 0 -30 Td (Take the reader only from a source that you trust.) Tj
/Plain 12 Tf (It sees your password and the document, and so would a forged copy.) '
0.4 g /Plain 10 Tf 14 TL 0 -56 Td (Anyone can change this page: it is not protected. Never type the password into a web site) Tj
(that a cover page or a message sends you to.) ' ET)";

DictionaryBuilder& standardFont(DictionaryBuilder&& font, const char* name) {
    return font.name("Type", "Font").name("Subtype", "Type1").name("BaseFont", name);
}

} // namespace

void finishWrapper(FileWriter& writer) {
    enum Number : std::uint32_t { Catalog = 2, Pages, Page, Contents, FileSpec };
    const auto listOf = [](Number number) { return '[' + ObjectId{number, 0}.reference() + ']'; };
    const auto write = [&](Number number, const DictionaryBuilder& dictionary) {
        writer.value({number, 0}, dictionary.text());
    };
    using Entries = DictionaryBuilder;
    const std::string name = "(featherlock-payload.pdf)";
    const std::string names = '[' + name + ObjectId{FileSpec, 0}.reference() + ']';

    write(Catalog,
          Entries()
              .name("Type", "Catalog")
              .reference("Pages", Pages)
              .spelled("AF", listOf(FileSpec))
              .dictionary("Collection", Entries().name("View", "H").spelled("D", name))
              .dictionary("Names", Entries().dictionary("EmbeddedFiles",
                                                        Entries().spelled("Names", names))));
    write(Pages, Entries().name("Type", "Pages").integer("Count", 1).spelled("Kids", listOf(Page)));

    Entries fonts;
    fonts.dictionary("Plain", standardFont(Entries(), "Helvetica"))
        .dictionary("Bold", standardFont(Entries(), "Helvetica-Bold"));
    write(Page, Entries()
                    .name("Type", "Page")
                    .reference("Parent", Pages)
                    .spelled("MediaBox", "[0 0 595 842]")
                    .reference("Contents", Contents)
                    .dictionary("Resources", Entries().dictionary("Font", fonts)));
    writer.stream({Contents, 0}, "", coverContents);

    Entries handler;
    handler.name("Type", "EncryptedPayload").name("Subtype", "Featherlock").name("Version", "1.0");
    write(FileSpec,
          Entries()
              .name("Type", "Filespec")
              .spelled("F", name)
              .spelled("UF", name)
              .spelled("Desc", "(The encrypted document. Open it with Featherlock.)")
              .name("AFRelationship", "EncryptedPayload")
              .dictionary("EP", handler)
              .dictionary(
                  "EF",
                  Entries().reference("F", payloadId.number).reference("UF", payloadId.number)));

    const std::string id = hexString(randomBytes(16));
    writer.finishWithTable("/Root " + ObjectId{Catalog, 0}.reference() + "/ID[" + id + id + ']');
}

} // namespace featherlock::envelope
