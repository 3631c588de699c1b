#include "verbs.h"

namespace {

/// Has a key slot beside the password's, so that thousands of attempts need no hashing.
struct Target {
    Credentials key;
    Protection protection;
    QByteArray plain;
    QByteArray file;

    Target(Protection wish, QByteArray document)
        : protection(std::move(wish)), plain(std::move(document)) {
        key.identities = {Identity::generate()};
        protection.recipients = {key.identities[0].recipient()};
        file = sealed(plain, protection);
        REQUIRE_FALSE(isRefused(file));
    }

    bool isRefused(const QByteArray& changed) const { return isRefused(changed, key); }

    bool isRefused(const QByteArray& changed, const Credentials& credentials) const {
        QByteArray output;
        try {
            output = opened(changed, credentials);
        } catch (const Error& error) {
            return error.exitStatus() >= 3;
        }
        if (protection.envelope)
            REQUIRE(output == plain);
        return false;
    }

    QByteArray flipped(qsizetype at, int bit) const {
        QByteArray changed = file;
        changed[at] = char(changed[at] ^ (1 << bit));
        return changed;
    }

    /// Where the data of the stream with this number starts.
    qsizetype dataOf(int number) const {
        return file.indexOf("stream\n",
                            file.indexOf('\n' + QByteArray::number(number) + " 0 obj")) +
               7;
    }
};

QByteArray smallDocument() {
    Draft draft;
    draft.addStream("Pay 100 to the bearer.", "/Note(first)");
    draft.addStream("Pay 900 to the bearer.", "/Note(other)");
    draft.addStream("");
    return draft.finish();
}

QByteArray exchanged(QByteArray file, qsizetype a, qsizetype b, qsizetype size) {
    std::swap_ranges(file.begin() + a, file.begin() + a + size, file.begin() + b);
    return file;
}

} // namespace

TEST_CASE("A change to any byte is refused") {
    const Target target(under(EACH_EXTENDED_CIPHER), smallDocument());
    for (qsizetype at = 0; at < target.file.size(); ++at) {
        // The second turns a letter into its other case, which PDF often reads as the same.
        for (const int bit : {0, 5, 7}) {
            CAPTURE(at, bit);
            REQUIRE(target.isRefused(target.flipped(at, bit)));
        }
    }
}

TEST_CASE("A change to any byte of the password's slot is refused") {
    const Target target(under(Cipher::Ascon), smallDocument());
    const qsizetype start = target.file.indexOf("/Type/Password");
    REQUIRE(start > 0);
    for (qsizetype at = start; at < target.file.indexOf("/Type/X25519"); ++at) {
        CAPTURE(at);
        REQUIRE(target.isRefused(target.flipped(at, 0), knowing("user")));
    }
}

TEST_CASE("A file cut at any length is refused") {
    const Target target(under(EACH_EXTENDED_CIPHER), smallDocument());
    for (qsizetype size = 0; size < target.file.size(); ++size) {
        CAPTURE(size);
        REQUIRE(target.isRefused(target.file.left(size)));
    }
}

TEST_CASE("A change to an envelope is refused, or leaves the identical original") {
    const Target target(inEnvelope(), smallDocument());
    const qsizetype begin = target.file.indexOf("%PDF-1.7");
    const qsizetype end = target.file.indexOf("%%EOF\n") + 6;
    REQUIRE(begin > 0);
    for (qsizetype at = 0; at < target.file.size(); ++at) {
        CAPTURE(at);
        const bool changeRefused = target.isRefused(target.flipped(at, 0));
        const bool cutRefused = target.isRefused(target.file.left(at));
        REQUIRE((changeRefused || at < begin || at >= end));
        REQUIRE((cutRefused || at >= end));
    }
}

TEST_CASE("An appended update is refused") {
    const Target target(under(EACH_EXTENDED_CIPHER), smallDocument());
    const QByteArray& file = target.file;
    const QByteArray previous = file.mid(file.lastIndexOf("startxref\n") + 10).split('\n')[0];
    const QByteArray object = "1 0 obj\n<</Type/Catalog/Pages 2 0 R/OpenAction 4 0 R>>\nendobj\n";
    const QByteArray update =
        object + "xref\n1 1\n" + QByteArray::number(file.size()).rightJustified(10, '0') +
        " 00000 n \ntrailer\n<</Size 99/Root 1 0 R/Prev " + previous + ">>\nstartxref\n" +
        QByteArray::number(file.size() + object.size()) + "\n%%EOF\n";
    CHECK(target.isRefused(file + update));
    CHECK(target.isRefused(file + '\n'));
    CHECK(target.isRefused('\n' + file));
}

TEST_CASE("Two objects that change places are refused") {
    const Target target(under(EACH_EXTENDED_CIPHER), smallDocument());
    const QByteArray& file = target.file;
    const qsizetype first = file.indexOf("\n4 0 obj"), second = file.indexOf("\n5 0 obj");
    CHECK(target.isRefused(exchanged(file, first, second, second - first)));
    CHECK(target.isRefused(exchanged(file, first + 2, second + 2, second - first - 2)));
    CHECK(target.isRefused(exchanged(file, target.dataOf(4), target.dataOf(5), 22 + 16)));
    CHECK(target.isRefused(exchanged(file, target.dataOf(4), target.dataOf(5), 22)));
}

TEST_CASE("A chunk from another place or another file is refused") {
    constexpr qsizetype chunk = 16384, tag = 16;
    const Target target(under(EACH_EXTENDED_CIPHER), Draft::holding(noise(3 * chunk)));
    const qsizetype data = target.dataOf(4), tags = data + 3 * chunk;
    REQUIRE(target.file.mid(tags + 3 * tag).startsWith("\nendstream"));

    const QByteArray swapped = exchanged(target.file, data, data + chunk, chunk);
    CHECK(target.isRefused(swapped));
    CHECK(target.isRefused(exchanged(swapped, tags, tags + tag, tag)));

    const QByteArray twin = sealed(target.plain, target.protection);
    REQUIRE(twin.size() == target.file.size());
    QByteArray mixed = target.file;
    CHECK(target.isRefused(mixed.replace(data, chunk, twin.mid(data, chunk))));
    CHECK(target.isRefused(mixed.replace(tags, tag, twin.mid(tags, tag))));
}
