#include "verbs.h"

#include <QFileInfo>

TEST_CASE("Each recipient opens the file, beside the password, and a stranger does not") {
    const Identity first = Identity::generate(), second = Identity::generate();
    const auto holding = [](std::vector<Identity> keys) {
        return Credentials{{}, std::move(keys)};
    };
    Protection protection = inEnvelope(EACH_EXTENDED_CIPHER);
    protection.recipients = {first.recipient(), second.recipient()};
    const QByteArray plain = Draft().finish();
    const QByteArray file = sealed(plain, protection);
    CHECK(opened(file, holding({first})) == plain);
    CHECK(opened(file, holding({Identity::generate(), second})) == plain);
    CHECK(opened(file) == plain);
    CHECK(refusal([&] { opened(file, holding({Identity::generate()})); }).exitStatus() == 3);

    protection.userPassword.reset();
    CHECK(
        refusal([&] { opened(sealed(plain, protection)); }).findings().has(Code::PrivateKeyNeeded));
}

TEST_CASE("A typing error in a public key is caught") {
    const Recipient recipient =
        Identity::load(sourceFile("tests/stored/keys/plain.key")).recipient();
    const QString text = recipient.toString();
    CHECK(Recipient::parse(' ' + text + "\r\n") == recipient);
    for (qsizetype at = 0; at < text.size(); ++at) {
        CAPTURE(at);
        QString mistyped = text;
        mistyped[at] = text[at] == u'a' ? u'b' : u'a';
        CHECK(refusal([&] { Recipient::parse(mistyped); }).cause() == Cause::Usage);
        CHECK(refusal([&] { Recipient::parse(QString(text).remove(at, 1)); }).exitStatus() == 2);
    }
}

TEST_CASE("A public key that would share its secret with everyone is refused") {
    Protection protection = under(Cipher::Ascon);
    protection.recipients = {Recipient(Recipient::PublicKey())};
    CHECK(refusal([&] { sealed(Draft().finish(), protection); }).cause() == Cause::Usage);
}

TEST_CASE("A key file is private, is never replaced, and can have a passphrase") {
    const Scratch scratch;
    const QString path = scratch.path("my.key");
    const Identity identity = Identity::generate();
    identity.save(path, Password(u"phrase"));
    CHECK(isPrivate(path));
    CHECK(refusal([&] { Identity::generate().save(path); }).exitStatus() == 1);
    CHECK(Identity::recipientOf(path) == identity.recipient());
    CHECK(refusal([&] { Identity::load(path); }).cause() == Cause::PasswordNeeded);
    CHECK(refusal([&] { Identity::load(path, Password(u"x")); }).cause() == Cause::WrongPassword);

    const QString mailed =
        scratch.put("mailed.key", "\xEF\xBB\xBF" + readFile(path).replace('\n', "\r\n"));
    CHECK(Identity::load(mailed, Password(u"phrase")).secretKey() == identity.secretKey());
}

TEST_CASE_METHOD(Scratch, "A password or key that played no part is pointed out") {
    const Identity ann = Identity::generate(), bob = Identity::generate();
    Protection protection = restricted(Cipher::Xoodyak);
    protection.envelope = true;
    protection.recipients = {ann.recipient()};
    const QString file = put("a.pdf", sealed(Draft().finish(), protection));
    Credentials both = knowing("not this");
    both.identities = {ann};
    CHECK(verify(file, both).findings.has(Code::PasswordUnused));
    both = knowing("user");
    both.identities = {bob};
    CHECK(verify(file, both).findings.has(Code::KeyUnused));
}
