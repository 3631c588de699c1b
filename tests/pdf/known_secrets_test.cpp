#include "verbs.h"

#include <featherlock/known_secrets.h>

namespace {

struct Trying {
    Scratch folder;
    KnownSecrets known;
    KnownSecrets::Refused refused;
    int tries = 0;

    std::optional<KnownSecret> on(const QString& name, const Protection& protection) {
        const QString path = folder.put(name, sealed(Draft::holding("text"), protection));
        const auto use = [&](const Credentials& credentials) {
            ++tries;
            OpenDocument::open(path, credentials);
        };
        return known.tryOn(path, inspect(path), use, refused);
    }
};

} // namespace

TEST_CASE_METHOD(Trying, "The password of a neighbouring file is tried first, and each only once") {
    known.learn(folder.path("a.pdf"), knowing("user"));
    known.learn("/elsewhere/b.pdf", knowing("other"));
    known.learn("/elsewhere/c.pdf", {{}, {Identity::generate()}});
    CHECK(on("d.pdf", under(Cipher::Ascon)).value_or(KnownSecret()).notice() ==
          Finding(Code::OpenedWithKnownPassword, {"a.pdf"}));
    CHECK(tries == 1);
    CHECK_FALSE(on("e.pdf", under(Cipher::Ascon, "unknown")));
    CHECK_FALSE(on("e.pdf", under(Cipher::Ascon, "unknown")));
    CHECK(tries == 3);
}

TEST_CASE_METHOD(Trying, "A file costs only so many hashes, however many passwords are known") {
    for (int i = 0; i < 100; ++i)
        known.learn("x.pdf", knowing(QString::number(i)));
    CHECK(known.all().size() == KnownSecrets::maxHeld);
    CHECK_FALSE(on("a.pdf", under(Cipher::Ascon)));
    CHECK(tries == static_cast<int>(KnownSecrets::maxHashed));
}

TEST_CASE_METHOD(Trying, "Only what has opened a file is learned, and nothing after closing") {
    const QString plain = folder.put("plain.pdf", Draft::holding("text"));
    known.learn(plain, provenBy(OpenDocument::open(plain, knowing("idle")), knowing("idle")));
    CHECK(known.empty());
    Credentials agreed = knowing("user");
    agreed.ignorePermissions = true;
    known.learn(plain, agreed);
    const Credentials kept = known.all().at(0).credentials;
    CHECK_FALSE(kept.ignorePermissions);
    known.close();
    known.learn(plain, agreed);
    CHECK(known.empty());
    CHECK(known.hashes() == nullptr);
}
