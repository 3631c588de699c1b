// The read-back against results that a sound encryptor never makes, so from inside the library.
#include "flow/conversion.h"
#include "support/draft.h"
#include "support/files.h"

TEST_CASE("The read-back tries each password that was set, in its role") {
    using namespace featherlock;
    const CipherInfo cipher = GENERATE(from_range(ciphers().begin(), ciphers().end()));
    CAPTURE(cipher.name);
    const auto withPasswords = [&](const QString& user, const QString& owner) {
        Protection protection;
        protection.cipher = cipher.cipher;
        protection.kdfMemoryMib = Protection::leastKdfMemoryMib;
        protection.userPassword = Password(user);
        if (!owner.isEmpty())
            protection.ownerPassword = Password(owner);
        return protection;
    };
    const QByteArray result = run({Draft::holding("text")}, Encrypt{withPasswords("user", "owner")},
                                  Destination::memory())
                                  .bytes;
    const auto readsBackFor = [&](const QString& user, const QString& owner) {
        const Control control;
        VerbCall call(control);
        const Locking locking = lockingFor(withPasswords(user, owner), 0);
        return !errorFrom([&] { locking.reopen(memorySource(result.toStdString()), {}, call); });
    };
    CHECK(readsBackFor("user", "owner"));
    CHECK(readsBackFor("user", ""));
    CHECK_FALSE(readsBackFor("other", "owner"));
    CHECK_FALSE(readsBackFor("user", "other"));
    CHECK_FALSE(readsBackFor("owner", "user"));
    CHECK_FALSE(readsBackFor("other", ""));
}
