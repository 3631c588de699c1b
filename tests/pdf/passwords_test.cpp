#include "by_qpdf.h"
#include "verbs.h"

namespace {

bool isRefusedWith(const Protection& protection, Code code) {
    const Error error = refusal([&] { sealed(Draft().finish(), protection); });
    UNSCOPED_INFO(error.what());
    return error.cause() == Cause::Usage && error.findings().has(code);
}

} // namespace

TEST_CASE("Each password opens the file in its own role, and no other does") {
    const CipherInfo cipher = EACH_CIPHER;
    CAPTURE(cipher.name);
    const QByteArray file = sealed(Draft().finish(), restricted(cipher.cipher));
    CHECK(decryptInMemory(file, knowing("owner")).role == Role::Owner);

    Credentials user = knowing("user");
    CHECK(refusal([&] { opened(file, user); }).cause() == Cause::NotPermitted);
    CHECK(refusal([&] { encryptInMemory(file, under(Cipher::Ascon), user); }).cause() ==
          Cause::NotPermitted);
    user.ignorePermissions = true;
    CHECK(decryptInMemory(file, user).role == Role::User);

    for (const char* wrong : {"User", "user ", "use", ""})
        CHECK(refusal([&] { opened(file, knowing(wrong)); }).cause() == Cause::WrongPassword);
    CHECK(refusal([&] { opened(file, {}); }).cause() == Cause::PasswordNeeded);
}

TEST_CASE("With no owner password, an empty one does not open AES output") {
    const QByteArray file =
        sealed(Draft().finish(), under(GENERATE(Cipher::Aes256, Cipher::Aes128)));
    CHECK_NOTHROW(contentsByQpdf(file, "user"));
    CHECK_THROWS(contentsByQpdf(file, ""));
}

TEST_CASE("A password is the same composed and decomposed") {
    const QString composed = "p\u00E4ssw\u00F6rt", decomposed = "pa\u0308sswo\u0308rt";
    const Cipher cipher = EACH_CIPHER.cipher;
    CHECK_NOTHROW(opened(sealed(Draft().finish(), under(cipher, composed)), knowing(decomposed)));
    CHECK_NOTHROW(opened(sealed(Draft().finish(), under(cipher, decomposed)), knowing(composed)));
    CHECK(Password(composed) == Password(decomposed));
}

TEST_CASE("AES-256 applies SASLprep, and warns if that changed the password") {
    // RFC 4013, section 3: the Roman numeral nine becomes two letters.
    const Protection numeral = under(Cipher::Aes256, "\u2168");
    CHECK(problemsOf(numeral, false) == Codes{Code::UserPasswordNormalized});
    CHECK_NOTHROW(contentsByQpdf(sealed(Draft().finish(), numeral), "IX"));
    CHECK(checkProtection(under(Cipher::Aes256, "p\u00E4ss")).empty());
    CHECK(isRefusedWith(under(Cipher::Aes256, "bell\a"), Code::PasswordNotForAes256));
}

TEST_CASE("A password that AES cannot hold is refused, and the extended handler uses all of it") {
    CHECK(checkProtection(under(Cipher::Aes128, QString(32, u'\u00E4'))).empty());
    CHECK(isRefusedWith(under(Cipher::Aes128, QString(33, u'a')), Code::PasswordTooLongForAes128));
    CHECK(isRefusedWith(under(Cipher::Aes128, "密码"), Code::PasswordNotForAes128));
    CHECK(checkProtection(under(Cipher::Aes256, QString(127, u'a'))).empty());
    CHECK(isRefusedWith(under(Cipher::Aes256, QString(64, u'\u00E4')),
                        Code::PasswordTooLongForAes256));

    const QString stem(1000, u'密');
    const QByteArray file = sealed(Draft().finish(), under(Cipher::Ascon, stem + 'a'));
    CHECK_NOTHROW(opened(file, knowing(stem + 'a')));
    CHECK(refusal([&] { opened(file, knowing(stem + 'b')); }).cause() == Cause::WrongPassword);
}

TEST_CASE("Restrictions need their own password, and only they excuse an empty one") {
    const CipherInfo cipher = EACH_CIPHER;
    CHECK(isRefusedWith(under(cipher.cipher, ""), Code::UserPasswordEmpty));
    Protection protection = restricted(cipher.cipher);
    protection.ownerPassword = protection.userPassword;
    CHECK(isRefusedWith(protection, Code::RestrictionsNeedOwner));
    protection.ownerPassword.reset();
    CHECK(isRefusedWith(protection, Code::RestrictionsNeedOwner));

    protection = restricted(cipher.cipher);
    protection.userPassword = Password();
    CHECK(problemsOf(protection, cipher.extended) ==
          Codes{cipher.extended ? Code::UserPasswordEmpty : Code::EmptyUserPassword});
}

TEST_CASE("AES has no envelope, and a hashing cost out of range is refused") {
    const Outcome aes = encryptInMemory(Draft().finish(), inEnvelope(Cipher::Aes256));
    CHECK_FALSE(aes.envelope);
    Change wanted;
    wanted.envelope = true;
    CHECK(refusal([&] {
              run({aes.bytes, knowing("user")}, wanted, Destination::memory());
          })
              .findings()
              .has(Code::EnvelopeWithAes));

    Protection protection = under(Cipher::Ascon);
    protection.kdfMemoryMib = GENERATE(7, 1025);
    CHECK(isRefusedWith(protection, Code::HashingMemoryOutOfRange));
}

TEST_CASE("The default hashing cost is 64 MiB and three passes") {
    const Scratch scratch;
    Protection protection;
    protection.userPassword = Password(u"user");
    const Inspection found = inspect(scratch.put("a.pdf", sealed(Draft().finish(), protection)));
    REQUIRE(found.keySlots.size() == 1);
    CHECK(found.keySlots[0].kdfMemoryKib == 65536);
    CHECK(found.keySlots[0].kdfPasses == 3);
    CHECK(found.cipherName == "ascon");
    CHECK(found.envelope);
}

TEST_CASE("A password file gives its first line, however an editor saved it") {
    using namespace std::string_view_literals;
    const Password expected(u" p\u00E4 ");
    for (const std::string_view bytes :
         {" p\xC3\xA4 "sv, " p\xC3\xA4 \n"sv, " p\xC3\xA4 \r\nsecond\r\n"sv, " p\xC3\xA4 \r"sv,
          "\xEF\xBB\xBF p\xC3\xA4 \n"sv, "\xFF\xFE \0p\0\xE4\0 \0\r\0\n\0"sv})
        CHECK(Password::fromFirstLine(bytes).utf8() == expected.utf8());
    CHECK(refusal([] { Password::fromFirstLine(" p\xE4 \n"); })
              .findings()
              .has(Code::PasswordNotUtf8));
    CHECK(refusal([] { Password::fromFirstLine(std::string(70000, 'a')); }).exitStatus() == 2);
}
