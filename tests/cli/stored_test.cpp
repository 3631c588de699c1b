/// What version 2.0.0 was the first to write. See tests/stored/README.md.
#include "shell.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>

namespace {

struct StoredFiles : Shell {
    StoredFiles() {
        put("user", "user\n");
        put("passphrase", "test\n");
    }

    /// Copies a file or a folder of tests/stored. A list of passwords has to be the user's alone.
    void bring(const QString& name) const {
        const QDir stored(sourceFile("tests/stored"));
        QStringList files;
        for (QDirIterator found(stored.filePath(name), QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();)
            files << stored.relativeFilePath(found.next());
        for (const QString& file : files.isEmpty() ? QStringList{name} : files) {
            REQUIRE(QDir().mkpath(QFileInfo(path(file)).path()));
            QFile::setPermissions(put(file, readFile(stored.filePath(file))),
                                  QFile::ReadOwner | QFile::WriteOwner);
        }
    }

    /// Runs featherlock with the stored folder of keys.
    Ran withKeys(const QString& line) const {
        return script("export FEATHERLOCK_KEYS=signing-keys; $F " + line);
    }

    QJsonObject entriesIn(const QString& file, const QString& options) const {
        return run("form " + file + ' ' + options).lines().at(0)["entries"].toObject();
    }

    static QJsonObject storedEntries() { return {{"item", "Čaj, 2 kg"}, {"agreed", "Yes"}}; }

    static QStringList valuesOf(const QJsonValue& objects, const QString& key) {
        QStringList values;
        for (const auto& object : objects.toArray())
            values << object.toObject().value(key).toString();
        return values;
    }
};

} // namespace

TEST_CASE_METHOD(StoredFiles, "Each stored reply opens for all that its form was sent to") {
    bring("replies");
    bring("keys/plain.key");
    const QString name =
        GENERATE("browser-aes-128", "browser-aes-256", "browser-ascon", "browser-envelope",
                 "filled-aes-256", "filled-envelope", "filled-rc4");
    CAPTURE(name);
    const QString kind = name.section(u'-', 1);
    const QString reply = "replies/" + name + ".pdf";
    CHECK(entriesIn(reply, "--password-file user") == storedEntries());
    CHECK(entriesIn(reply, "--password-file owner") == storedEntries());
    if (kind == "ascon" || kind == "envelope")
        CHECK(entriesIn(reply, "--identity keys/plain.key") == storedEntries());
    const bool hasSeal = kind != "aes-128" && kind != "rc4";
    CHECK(run("verify --password-file user " + reply).status == (hasSeal ? 0 : 5));

    for (const QString& sent : QStringList{"sent-" + kind, "form"}) {
        const Ran ran =
            run("compare --json --password-file user replies/" + sent + ".pdf " + reply);
        CHECK(ran.status == 0);
        CHECK(valuesOf(ran.lines().at(0)["differences"], "name") == QStringList{"item", "agreed"});
    }
}

TEST_CASE_METHOD(StoredFiles, "The stored web page gives up its document") {
    bring("web-page.html");
    REQUIRE(run("decrypt web-page.html --password-file user -o out.pdf").status == 0);
    CHECK(entriesIn("out.pdf", {}) == storedEntries());
}

TEST_CASE_METHOD(StoredFiles, "Each stored kind of signature is valid, and trusted") {
    bring("signing");
    bring("signing-keys");
    bring("certificates/p256.p12");
    const auto [name, options, field, later] = GENERATE(table<QString, QString, QString, QString>({
        {"plain-in-field", "", "Buyer", ""},
        {"envelope-with-box", "--password-file user", "Signature1", ""},
        {"aes-128", "--password-file user", "Signature1", ""},
        {"aes-then-filled", "--password-file user", "Signature1", "item agreed"},
        {"to-certificate", "--identity certificates/p256.p12 --passphrase-file passphrase",
         "Signature1", ""},
    }));
    CAPTURE(name);
    const Ran ran = withKeys("verify --json signing/" + name + ".pdf " + options);
    CHECK(ran.status == 0);
    const QJsonArray signatures = ran.lines().at(0)["signatures"].toArray();
    REQUIRE(signatures.size() == 1);
    const QJsonObject signature = signatures.first().toObject();
    CHECK(signature["verdict"] == "valid");
    CHECK(signature["trusted"].toBool());
    CHECK(signature["fingerprint"].toString().startsWith("F9:D5:4F:92:62:6A:90:A6"));
    CHECK(signature["field"].toString() == field);
    CHECK(signature["page"].toInt() == (name.contains("field") || name.contains("box") ? 1 : 0));
    CHECK(valuesOf(signature["later"], "name").join(u' ') == later);
}

TEST_CASE_METHOD(StoredFiles, "The stored signing keys sign, decrypt and vouch") {
    bring("signing");
    bring("signing-keys");
    QStringList keys;
    for (const QJsonObject& key : withKeys("keys --json").lines())
        keys << key["name"].toString() + (key["own"].toBool() ? ": own" : "") +
                    (key["vouchesForOthers"].toBool() ? ": vouches" : "");
    CHECK(keys == QStringList{"Head office: own", "Root: vouches", "Signer: own"});

    CHECK(withKeys("verify signing/to-self-signed.pdf --identity 'Head office' "
                   "--passphrase-file passphrase")
              .status == 0);
    REQUIRE(withKeys("sign in.pdf --signer Signer").status == 0);
    CHECK(withKeys("verify in.pdf --signed-by signing/p256.pem").status == 0);
    // Only the root vouches for its first signer.
    const Ran ran = withKeys("verify --json signing/aes.pdf --password-file user");
    CHECK(ran.lines().at(0)["signatures"].toArray().first().toObject().value("trusted").toBool());
}

TEST_CASE_METHOD(StoredFiles, "The stored split opens with its list and the added password") {
    bring("payroll");
    const Ran ran = run("decrypt --list payroll/staff.csv payroll/sent -o back --json");
    REQUIRE(ran.status == 0);
    QStringList found;
    for (const QJsonObject& line : ran.lines()) {
        runProgram("qpdf", {"--qdf", "--preserve-unreferenced", line["output"].toString(), "seen"});
        found << line["match"].toString();
        for (const char letter : {'A', 'B', 'C', 'D'})
            if (readFile(path("seen")).contains(QByteArray("PAY-") + letter))
                found.back() += QLatin1Char(letter);
    }
    CHECK(found == QStringList{"1041A", "1042BC", "1043D"});

    put("pay_1042.pdf", readFile(path("in.pdf")));
    REQUIRE(run("encrypt pay_1042.pdf --list payroll/staff.csv --cipher aes-256").status == 0);
    put("added", "8eM6N-xQpNg-Edp7t-8wwCj");
    CHECK(run("verify pay_1042.encrypted.pdf --password-file added").status == 0);
}

TEST_CASE_METHOD(StoredFiles, "The stored run that was interrupted goes on from its list") {
    bring("generated");
    const QByteArray list = readFile(path("generated/passwords.csv"));
    const QByteArray done = readFile(path("generated/sent/first.encrypted.pdf"));
    const QString again = "encrypt generated/first.pdf generated/second.pdf -o generated/sent "
                          "--no-envelope --kdf-memory 8 --generate-passwords "
                          "generated/passwords.csv";
    SECTION("with the same documents") {
        REQUIRE(run(again).status == 0);
        put("listed", "wfPJZ-39deh-TLEfT-4j55z");
        CHECK(run("verify generated/sent/second.encrypted.pdf --password-file listed").status == 0);
        CHECK(run("verify --list generated/passwords.csv").status == 0);
    }
    SECTION("but not with another under the same name") {
        put("generated/second.pdf", readFile(path("in.pdf")));
        CHECK(run(again).reports(Code::NotTheListedDocument));
        CHECK_FALSE(QFile::exists(path("generated/sent/second.encrypted.pdf")));
    }
    CHECK(readFile(path("generated/passwords.csv")) == list);
    CHECK(readFile(path("generated/sent/first.encrypted.pdf")) == done);
}

TEST_CASE_METHOD(StoredFiles, "The stored choices for recipients are read") {
    REQUIRE(QDir(path()).mkdir("Featherlock"));
    put("Featherlock/sending.ini", readFile(sourceFile("tests/stored/sending.ini")));
    CHECK(script("export XDG_CONFIG_HOME=\"$PWD\"; $F defaults").out ==
          "language: fr\nreader-address: https://example.org/reader.html\n");
}
