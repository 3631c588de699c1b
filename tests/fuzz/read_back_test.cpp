// The read-back against results that a sound encryptor never makes, so from inside the library.
#include "operations/conversion.h"
#include "support/draft.h"
#include "support/files.h"

TEST_CASE("The read-back tries each password that was set, in its role") {
    using namespace featherlock;
    const CipherInfo cipher = GENERATE(from_range(ciphers().begin(), ciphers().end()));
    CAPTURE(cipher.name);
    const auto withPasswords = [&](const QString& user, const QString& owner) {
        Protection protection;
        protection.cipher = cipher.cipher;
        protection.kdfMemoryMib = Protection::minKdfMemoryMib;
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
        OperationContext context(control);
        const KeySetup keySetup = keySetupFor(withPasswords(user, owner), 0);
        return !errorFrom(
            [&] { keySetup.reopen(memorySource(result.toStdString()), {}, context); });
    };
    CHECK(readsBackFor("user", "owner"));
    CHECK(readsBackFor("user", ""));
    CHECK_FALSE(readsBackFor("other", "owner"));
    CHECK_FALSE(readsBackFor("user", "other"));
    CHECK_FALSE(readsBackFor("owner", "user"));
    CHECK_FALSE(readsBackFor("other", ""));
}
