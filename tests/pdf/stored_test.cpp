#include "by_qpdf.h"
#include "verbs.h"

#include <featherlock/key_store.h>

#include <QMap>

TEST_CASE("Every stored file opens, or is refused for its reason") {
    const auto stored = [](const QString& name) { return sourceFile("tests/stored/" + name); };
    const QMap<QString, Cause> causes{{"wrong-password", Cause::WrongPassword},
                                      {"not-permitted", Cause::NotPermitted},
                                      {"damaged", Cause::Damaged},
                                      {"unsupported", Cause::Unsupported},
                                      {"limit", Cause::Limit}};
    const QStringList lines =
        QString(readFile(stored("manifest.tsv"))).split(u'\n', Qt::SkipEmptyParts).mid(1);
    REQUIRE(lines.size() >= 58);

    QStringList unlisted =
        sourceFiles("tests/stored/good", "*") + sourceFiles("tests/stored/bad", "*");
    for (const QString& line : lines) {
        INFO(line.toStdString());
        const QStringList row = line.split(u'\t');
        const QString &password = row[1], &key = row[2], &passphrase = row[3], &expect = row[4];
        unlisted.removeAll(stored(row[0]));
        Credentials credentials = password.isEmpty() ? Credentials() : knowing(password);
        if (!key.isEmpty())
            credentials.identities = {Identity::load(
                stored(key), passphrase.isEmpty() ? std::nullopt : knowing(passphrase).password)};
        const QByteArray file = readFile(stored(row[0]));

        if (expect == "identical") {
            CHECK(opened(file, credentials) == readFile(stored(row[5])));
        } else if (expect == "document") {
            CHECK(contentsByQpdf(opened(file, credentials)) ==
                  contentsByQpdf(readFile(stored(row[5]))));
        } else {
            const Error error = refusal([&] { opened(file, credentials); });
            REQUIRE(causes.contains(expect));
            CHECK(error.cause() == causes[expect]);
            INFO(error.what());
            CHECK(error.message().contains(row[6]));
        }
    }
    CHECK(unlisted.join(u' ') == "");
}

TEST_CASE("The stored folder of named keys is read whole") {
    const KeyStore store(sourceFile("tests/stored/named-keys"));
    QStringList found;
    for (const StoredKey& key : store.all(&found))
        found << key.name + ": " + key.kindTitle();
    CHECK(found.join(", ") == "Büro: Public key, Own: Your key, Test RSA: Certificate");
    CHECK_NOTHROW(opened(readFile(sourceFile("tests/stored/good/recipients.pdf")),
                         store.unlock().at(0).credentials));
}
