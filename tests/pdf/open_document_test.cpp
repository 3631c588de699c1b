#include "verbs.h"

#include <featherlock/open_document.h>

#include <random>

TEST_CASE("Any range read on demand is that of the decrypted file") {
    const Scratch scratch;
    const CipherInfo cipher = EACH_CIPHER;
    Protection protection = under(cipher.cipher);
    protection.envelope = cipher.extended && GENERATE(false, true);
    const QByteArray file = sealed(Draft::holding(noise(100'000)), protection);
    const QByteArray plain = opened(file);
    const auto device =
        OpenDocument::open(scratch.put("a.pdf", file), knowing("user")).createDevice();
    REQUIRE(device->size() == plain.size());

    std::mt19937 random(7);
    for (int i = 0; i < 200; ++i) {
        const qint64 offset = qint64(random()) % plain.size();
        const qint64 size = qint64(random()) % (i % 2 ? 40 : 40'000);
        CAPTURE(cipher.name, offset, size);
        REQUIRE(device->seek(offset));
        REQUIRE(device->read(size) == plain.mid(offset, size));
    }
    CHECK(scratch.listing() == "a.pdf");
}

TEST_CASE("A failed tag is remembered, and ends all reading") {
    const Scratch scratch;
    QByteArray file = sealed(Draft::holding(noise(1'000'000)), under(Cipher::Ascon));
    file[900'000] = char(~file[900'000]);
    const OpenDocument document = OpenDocument::open(scratch.put("a.pdf", file), knowing("user"));
    CHECK(document.createDevice()->read(4) == "%PDF");
    CHECK_FALSE(document.failure());

    SECTION("met by a reader") {
        CHECK(document.createDevice()->readAll().size() < 900'000);
    }
    SECTION("met by the background pass") {
        CHECK(refusal([&] { document.verify(); }).cause() == Cause::Damaged);
    }
    REQUIRE(document.failure());
    CHECK(document.failure()->cause() == Cause::Damaged);
    CHECK(document.createDevice()->read(4).isEmpty());
}

TEST_CASE("Restrictions bind the user, and not the owner") {
    const Scratch scratch;
    const QString path =
        scratch.put("a.pdf", sealed(Draft().finish(), restricted(EACH_CIPHER.cipher)));
    CHECK(OpenDocument::open(path, knowing("user")).denied().testFlag(Permission::Print));
    CHECK_FALSE(OpenDocument::open(path, knowing("user")).denied().testFlag(Permission::Copy));
    CHECK(OpenDocument::open(path, knowing("owner")).denied().toInt() == 0);
}
