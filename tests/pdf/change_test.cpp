// Changing a file's protection, and what is checked before an original is given up.
#include "verbs.h"

#include <featherlock/change.h>
#include <featherlock/save.h>

#include <QDir>

#include <filesystem>

namespace {

Credentials holding(const Identity& identity) {
    Credentials credentials;
    credentials.identities = {identity};
    return credentials;
}

Change newUserPassword() {
    Change wanted;
    wanted.userPassword = Password(u"new");
    return wanted;
}

struct Changing : Scratch {
    const QByteArray secret = noise(2000);
    const QString file = path("a.pdf");
    const Identity ann = Identity::generate();
    const Identity bob = Identity::generate();

    QByteArray store(const Protection& protection) const {
        put("a.pdf", sealed(Draft::holding(secret), protection));
        return readFile(file);
    }

    /// Both passwords, no printing, and Ann's key.
    Protection everything(Cipher cipher = Cipher::Xoodyak) const {
        Protection protection = restricted(cipher);
        protection.envelope = true;
        protection.coverNote = "Ask Jörg";
        protection.kdfMemoryMib = 9;
        protection.recipients = {Recipient::parse("Änn = " + ann.recipient().toString())};
        return protection;
    }

    bool opens(Credentials credentials) const {
        credentials.ignorePermissions = true;
        QByteArray plain;
        return !errorFrom([&] { plain = opened(readFile(file), credentials); }) &&
               plain.contains(secret);
    }

    Findings changed(const Change& wanted, const Credentials& credentials) const {
        return changeInPlace({file, credentials}, wanted).findings;
    }

    Error refused(const Change& wanted, const Credentials& credentials) const {
        const QByteArray before = readFile(file);
        Error error = refusal([&] { changed(wanted, credentials); });
        CHECK(readFile(file) == before);
        return error;
    }

    /// Flips an early byte of the output that this process is writing, as a bad disk would.
    Control spoilingTheOutput() const {
        Control control;
        control.threads = 1;
        control.progress = [this, spoiled = false](qint64 done, qint64 total) mutable {
            if (done < total / 2 || std::exchange(spoiled, true))
                return;
            QFile draft;
            REQUIRE(openDraft(draft, path()));
            draft.seek(100'000);
            const char byte = char(~draft.peek(1).at(0));
            REQUIRE(draft.write(&byte, 1) == 1);
        };
        return control;
    }
};

} // namespace

TEST_CASE_METHOD(Changing, "A change keeps all that it is not told to change") {
    store(everything());
    CHECK(codesOf(changed(newUserPassword(), knowing("owner"))) ==
          Codes{Code::UserPasswordReplaced});
    CHECK(listing() == "a.pdf");
    CHECK(opens(knowing("new")));
    CHECK(opens(holding(ann)));
    CHECK_FALSE(opens(knowing("user")));
    CHECK(opened(readFile(file), knowing("owner")) == Draft::holding(secret));

    const PresentProtection now = presentProtection(OpenDocument::open(file, knowing("owner")));
    CHECK(now.known.cipher == Cipher::Xoodyak);
    CHECK(now.known.envelope);
    CHECK(now.known.coverNote == "Ask Jörg");
    CHECK(now.known.kdfMemoryMib == 9);
    CHECK(now.known.denied == effectiveDenials(Permission::Print));
    CHECK(now.missing == Parts(Part::UserPassword));
    REQUIRE(now.known.recipients.size() == 1);
    CHECK(now.known.recipients[0].name == "Änn");
}

TEST_CASE_METHOD(Changing, "A change of an AES file keeps its cipher, owner and restrictions") {
    const Cipher cipher = GENERATE(Cipher::Aes256, Cipher::Aes128);
    store(restricted(cipher));
    CHECK(codesOf(changed(newUserPassword(), knowing("owner"))) ==
          Codes{Code::UserPasswordReplaced});
    CHECK(inspect(file).cipherName == cipherInfo(cipher).name);
    CHECK(OpenDocument::open(file, knowing("new")).denied().testFlag(Permission::Print));
    CHECK(OpenDocument::open(file, knowing("owner")).role() == Role::Owner);
    CHECK(opens(knowing("new")));
    CHECK_FALSE(opens(knowing("user")));
}

TEST_CASE_METHOD(Changing, "A password that was not given stops a change") {
    store(restricted(GENERATE(Cipher::Ascon, Cipher::Aes256)));
    Change wanted;
    wanted.denied = Permissions();
    CHECK(refused(wanted, knowing("user")).cause() == Cause::NotPermitted);
    CHECK(refused(wanted, knowing("owner")).findings().has(Code::UserPasswordNotGiven));
    wanted.otherPassword = Password(u"typo");
    CHECK(refused(wanted, knowing("owner")).cause() == Cause::WrongPassword);

    wanted.otherPassword = Password(u"owner");
    CHECK(changed(wanted, knowing("user")).has(Code::RestrictionsLost));
    CHECK(opened(readFile(file)).contains(secret));
    CHECK(opens(knowing("owner")));

    wanted = {};
    // AES cannot tell a random owner password from one that someone knows.
    const bool aes = inspect(file).handler == Inspection::Handler::Standard;
    CHECK(codesOf(refused(wanted, knowing("user")).hazards()) ==
          Codes{aes ? Code::OwnerPasswordInDoubt : Code::OwnerPasswordNotGiven});
    wanted.dropped = Part::OwnerPassword;
    CHECK(changed(wanted, knowing("user"))
              .has(aes ? Code::OwnerPasswordMayBeLost : Code::OwnerPasswordLost));
    CHECK_FALSE(opens(knowing("owner")));
}

TEST_CASE_METHOD(Changing, "A password with both roles does not outlive its change unnoticed") {
    Protection twofold = under(Cipher::Aes256);
    twofold.ownerPassword = twofold.userPassword;
    store(twofold);
    Change wanted = newUserPassword();
    SECTION("as the user's") {
        CHECK(refused(wanted, knowing("user")).findings().has(Code::OldPasswordIsOwners));
        wanted.dropped = Part::OwnerPassword;
        changed(wanted, knowing("user"));
        CHECK(opens(knowing("new")));
        CHECK_FALSE(opens(knowing("user")));
    }
    SECTION("as the owner's") {
        wanted.userPassword.swap(wanted.ownerPassword);
        CHECK(changed(wanted, knowing("user")).has(Code::OldPasswordIsUsers));
    }
}

TEST_CASE_METHOD(Changing, "A file that has changed gets a new MAC only if that is accepted") {
    put("a.pdf", store(under(Cipher::Aes256)) + "% added\n");
    Change wanted = newUserPassword();
    wanted.dropped = Part::OwnerPassword;
    const Source source{file, knowing("user")};
    const Destination copy = Destination::file(path("b.pdf"));
    CHECK(codesOf(refusal([&] { run(source, wanted, copy); }).hazards()) ==
          Codes{Code::MacOutgrown});
    CHECK(run(source, wanted, copy, {Code::MacOutgrown}).changed);
}

TEST_CASE_METHOD(Changing, "An original stays if decrypting had to guess, or left bytes out") {
    Protection envelope = inEnvelope();
    envelope.userPassword = Password(u"open sesame");
    put("a.pdf", GENERATE(true, false)
                     ? readFile(sourceFile("tests/faults/aes-stream-with-line-end.pdf"))
                     : sealed(Draft::holding("text"), envelope) + "notes");
    const Outcome outcome = run({file, knowing("open sesame")}, Decrypt(), movingTo(path("b.pdf")));
    CHECK(outcome.findings.has(Code::OriginalKept));
    CHECK(listing() == "a.pdf b.pdf");
}

TEST_CASE_METHOD(Changing, "Recipients are added and removed, and hidden from outsiders") {
    Protection protection = everything();
    protection.denied = {};
    protection.ownerPassword.reset();
    const QByteArray bytes = store(protection);
    const QByteArray key(
        reinterpret_cast<const char*>(protection.recipients[0].publicKey()->data()), 32);
    for (const QByteArray& telling : {key, QByteArray("Änn")}) {
        CHECK_FALSE(bytes.contains(telling));
        CHECK_FALSE(bytes.contains(telling.toHex().toUpper() + (telling == key ? "" : "00")));
    }

    Change wanted;
    wanted.removeRecipients = {bob.recipient()};
    CHECK(refused(wanted, knowing("user")).findings().has(Code::RecipientNotListed));
    wanted.addRecipients = {bob.recipient()};
    wanted.removeRecipients = {ann.recipient()};
    CHECK(argumentsOf(changed(wanted, knowing("user")), Code::RecipientLost)
              .value(0)
              .startsWith("Änn"));
    CHECK(opens(holding(bob)));
    CHECK_FALSE(opens(holding(ann)));

    wanted = {};
    wanted.cipher = Cipher::Aes256;
    CHECK(refused(wanted, knowing("user")).hazards() ==
          Findings{Code::EnvelopeNeedsExtended,
                   Code::CoverNoteNeedsEnvelope,
                   {Code::RecipientsNeedExtended, 1}});
    wanted.dropped = Part::Envelope | Part::CoverNote | Part::Recipients;
    changed(wanted, knowing("user"));
    CHECK(inspect(file).cipherName == "aes-256");

    protection.recipients[0].name = QString(128, u'ä');
    CHECK(refusal([&] { store(protection); }).findings().has(Code::RecipientNameTooLong));
}

TEST_CASE_METHOD(Changing, "What a file does not list, or we do not know, is never lost unasked") {
    const auto stored = [](const QString& name) { return sourceFile("tests/stored/" + name); };
    const Identity own = Identity::load(stored("keys/plain.key"));
    put("a.pdf", readFile(stored("good/recipients.pdf")));
    Change wanted;
    CHECK(refused(wanted, holding(own)).hazards() ==
          Findings{Finding(Code::RecipientsUnlisted, 1)});
    wanted.dropped = Part::UnlistedRecipients;
    CHECK(std::ranges::count(changed(wanted, holding(own)),
                             Finding(Code::UnlistedRecipientsLost, 1)) == 1);
    CHECK(opened(readFile(file), holding(own)) == readFile(stored("small.pdf")));

    const QStringList listed = describe(
        presentProtection(OpenDocument::open(stored("good/listed-recipients.pdf"), holding(own))));
    CHECK(listed.contains("Recipient: Änn (" + own.recipient().toString() + ')'));
    CHECK(listed.filter("Recipient: ").size() == 2);

    put("a.pdf", readFile(stored("good/unknown-slot.pdf")));
    CHECK(refused({}, knowing("pässwört")).findings().has(Code::SlotsUnknown));
    put("a.pdf", readFile(stored("good/saved-again.pdf")));
    CHECK(refused({}, knowing("pässwört")).findings().has(Code::CoverSavedAgain));
    put("a.pdf", readFile(sourceFile("tests/faults/rc4-40-revision-4.pdf")));
    CHECK(refused({}, knowing("open sesame")).findings().has(Code::CipherNotWritten));
}

TEST_CASE_METHOD(Changing, "A file is not replaced by one that its user cannot open") {
    store(under(Cipher::Ascon));
    Change wanted;
    wanted.addRecipients = {bob.recipient()};
    wanted.dropped = Part::UserPassword;
    CHECK(refused(wanted, knowing("user")).findings().has(Code::OnlyOthersCanOpen));
    run({file, knowing("user")}, wanted, Destination::file(path("b.pdf")));
    CHECK(opens(knowing("user")));
    changeInPlace({file, knowing("user")}, wanted, {Code::OnlyOthersCanOpen});
    CHECK(opens(holding(bob)));
}

TEST_CASE_METHOD(Changing, "Encrypting an encrypted file names all that it drops") {
    const Outcome outcome =
        encryptInMemory(store(everything()), under(Cipher::Ascon), knowing("owner"));
    CHECK(codesOf(outcome.findings) == Codes{Code::CipherChanged, Code::EnvelopeLost,
                                             Code::CoverNoteLost, Code::OwnerPasswordLost,
                                             Code::RecipientLost, Code::RestrictionsLost,
                                             Code::HashingCostLowered});
    CHECK(argumentsOf(outcome.findings, Code::CipherChanged).value(0) == "Xoodyak");
    CHECK(argumentsOf(outcome.findings, Code::RecipientLost).value(0).startsWith("Änn"));
    CHECK(argumentsOf(outcome.findings, Code::HashingCostLowered).value(0) == "9");
    CHECK(encryptInMemory(outcome.bytes, under(Cipher::Ascon), knowing("user")).findings.empty());
}

TEST_CASE_METHOD(Changing, "An output that does not read back leaves the original") {
    const Protection protection =
        GENERATE(under(Cipher::Ascon), inEnvelope(), under(Cipher::Aes256), under(Cipher::Aes128));
    const QByteArray plain = Draft::holding(noise(1 << 20));
    const Code why =
        cipherInfo(protection.cipher).extended ? Code::ReadBackFailed : Code::ReadBackDiffers;
    const Destination removing = movingTo(path("b.pdf"));
    QByteArray original = sealed(plain, protection);
    put("a.pdf", original);

    SECTION("when encrypting and removing") {
        put("a.pdf", original = plain);
        const Outcome outcome = run({file}, Encrypt{protection}, removing, {}, spoilingTheOutput());
        CHECK_FALSE(outcome.originalRemoved);
        CHECK(says(argumentsOf(outcome.findings, Code::OriginalNotRemoved).value(0), why));
    }
    SECTION("when decrypting and removing") {
        const Outcome outcome =
            run({file, knowing("user")}, Decrypt(), removing, {}, spoilingTheOutput());
        CHECK_FALSE(outcome.originalRemoved);
        CHECK(argumentsOf(outcome.findings, Code::OriginalNotRemoved).value(0) ==
              Finding(Code::ReadBackDiffers).text());
    }
    SECTION("when replacing") {
        Change wanted = newUserPassword();
        wanted.dropped = Part::OwnerPassword;
        const Error error = refusal([&] {
            run({file, knowing("user")}, wanted, Destination::inPlace(), {}, spoilingTheOutput());
        });
        CHECK(says(argumentsOf(error.findings(), Code::NotReplaced).value(0), why));
        CHECK(listing() == "a.pdf");
    }
    CHECK(readFile(file) == original);
}

TEST_CASE_METHOD(Changing, "A file that is open can be changed in place, and removed") {
    store(under(Cipher::Ascon));
    {
        const OpenDocument document = OpenDocument::open(file, knowing("user"));
        SECTION("through the open document") {
            changeInPlace({document}, newUserPassword());
        }
        SECTION("by its name") {
            changed(newUserPassword(), knowing("user"));
        }
        CHECK(opens(knowing("new")));
        CHECK(document.onDisk() == OpenDocument::OnDisk::Replaced);
        CHECK_NOTHROW(document.verify());

        const OpenDocument again = OpenDocument::open(file, knowing("new"));
        CHECK(run({file, knowing("new")}, Decrypt(), movingTo(path("b.pdf"))).originalRemoved);
    }
    CHECK(listing() == "b.pdf");
}

TEST_CASE_METHOD(Changing, "A changed file is as private or as shared as it was") {
    const QByteArray bytes = sealed(Draft::holding(secret), under(Cipher::Ascon));
    if (GENERATE(true, false)) {
        PrivateFile mine(file, false);
        mine.write(bytes);
        mine.commit();
        REQUIRE(isPrivate(file));
    } else {
        put("a.pdf", bytes);
    }
    const bool wasPrivate = isPrivate(file);
    changed(newUserPassword(), knowing("user"));
    CHECK(isPrivate(file) == wasPrivate);
}

#ifndef Q_OS_WIN
TEST_CASE_METHOD(Changing,
                 "A replaced file keeps its permissions, and its links are accounted for") {
    namespace fs = std::filesystem;
    store(under(Cipher::Ascon));
    fs::permissions(file.toStdString(), fs::perms(0660));
    fs::create_symlink("a.pdf", path("soft.pdf").toStdString());
    fs::create_hard_link(file.toStdString(), path("hard.pdf").toStdString());
    const Outcome outcome = changeInPlace({path("soft.pdf"), knowing("user")}, newUserPassword());
    CHECK(outcome.findings.has(Code::OtherNamesStay));
    CHECK(fs::is_symlink(path("soft.pdf").toStdString()));
    CHECK(fs::status(file.toStdString()).permissions() == fs::perms(0660));
    CHECK(opens(knowing("new")));

    fs::create_hard_link(file.toStdString(), path("again.pdf").toStdString());
    CHECK(run({file, knowing("new")}, Decrypt(), movingTo(path("b.pdf")))
              .findings.has(Code::OtherNamesStay));
}

TEST_CASE_METHOD(Changing, "An open AES file that is altered in the middle no longer verifies") {
    QByteArray bytes = sealed(Draft::holding(noise(40'000)), under(Cipher::Aes256));
    const std::string name = put("a.pdf", bytes).toStdString();
    const auto time = std::filesystem::last_write_time(name);
    const OpenDocument document = OpenDocument::open(file, knowing("user"));
    bytes[20'000] = char(~bytes[20'000]);
    put("a.pdf", bytes);
    std::filesystem::last_write_time(name, time);
    Change wanted = newUserPassword();
    wanted.dropped = Part::OwnerPassword;
    CHECK(refusal([&] { changeInPlace({document}, wanted); }).cause() == Cause::Damaged);
    CHECK(refusal([&] { run({document}, Decrypt(), Destination::file(path("b.pdf"))); }).cause() ==
          Cause::Damaged);
    CHECK(refusal([&] { document.verify(); }).cause() == Cause::Damaged);
}

TEST_CASE_METHOD(Changing, "What is saved or changed is what was opened") {
    using enum OpenDocument::OnDisk;
    const Protection protection = under(GENERATE(Cipher::Ascon, Cipher::Aes256));
    store(protection);
    const OpenDocument document = OpenDocument::open(file, knowing("user"));
    const QByteArray other = sealed(Draft::holding(noise(2000, 2)), protection);
    Change wanted = newUserPassword();
    wanted.dropped = Part::OwnerPassword;
    QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
    CHECK(document.onDisk() == Same);

    SECTION("another file takes its name") {
        std::filesystem::rename(put("b.pdf", other).toStdString(), file.toStdString());
        CHECK(document.onDisk() == Replaced);
        run({document}, Decrypt(), Destination::file(path("plain.pdf")));
        CHECK(readFile(path("plain.pdf")).contains(secret));
        run({document}, wanted, Destination::file(path("new.pdf")));
        CHECK(opened(readFile(path("new.pdf")), knowing("new")).contains(secret));
    }
    SECTION("another is copied over it, with the same size and time") {
        QFile over(file);
        REQUIRE(over.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        const auto time = std::filesystem::last_write_time(file.toStdString());
        REQUIRE(over.write(other) == over.size());
        std::filesystem::last_write_time(file.toStdString(), time);
        CHECK(document.onDisk() == Overwritten);
        CHECK(document.createDevice()->read(4).isEmpty());
        REQUIRE(document.failure());
        CHECK(document.failure()->findings().has(Code::ChangedSinceOpened));
        CHECK(refusal([&] {
                  run({document}, Decrypt(), Destination::file(path("plain.pdf")));
              }).cause() == Cause::System);
        CHECK(listing() == "a.pdf");
    }
    CHECK(refusal([&] { changeInPlace({document}, wanted); })
              .findings()
              .has(Code::ChangedSinceOpened));
    CHECK(readFile(file) == other);
}
#endif

TEST_CASE_METHOD(Changing, "An open document learns a second password") {
    store(restricted(GENERATE(Cipher::Ascon, Cipher::Aes256)));
    const OpenDocument asUser = OpenDocument::open(file, knowing("user"));
    CHECK(previewChange(presentProtection(asUser), {}).obstacles.has(Code::Restricted));
    CHECK(refusal([&] { run({asUser}, Decrypt(), Destination::file(path("b.pdf"))); }).cause() ==
          Cause::NotPermitted);
    CHECK(refusal([&] { asUser.withPassword(Password(u"x")); }).cause() == Cause::WrongPassword);

    const OpenDocument asOwner = asUser.withPassword(Password(u"owner"));
    CHECK(asOwner.role() == Role::Owner);
    CHECK(asUser.role() == Role::User);
    CHECK(previewChange(presentProtection(asOwner), {}).differences.empty());
    const QByteArray before = readFile(file);
    changeInPlace({asOwner}, {});
    CHECK(readFile(file) != before);
    CHECK(opens(knowing("user")));
    CHECK(opens(knowing("owner")));
}
