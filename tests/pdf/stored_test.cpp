#include "by_qpdf.h"
#include "verbs.h"

#include <featherlock/key_store.h>

#include <QMap>

#include <algorithm>

TEST_CASE("Every stored file opens, or is refused for its reason") {
    const auto stored = [](const QString& name) { return sourceFile("tests/stored/" + name); };
    const QMap<QString, Cause> causes{{"wrong-password", Cause::WrongPassword},
                                      {"not-permitted", Cause::NotPermitted},
                                      {"damaged", Cause::Damaged},
                                      {"unsupported", Cause::Unsupported},
                                      {"limit", Cause::Limit}};
    // What each entry of the column `says` stands for.
    const QMap<QString, Findings> reasons{
        {"Wrong password", {Code::WrongPassword}},
        {"not encrypted to this key", {Code::WrongKey}},
        {"restricted", {Code::Restricted}},
        {"/Salt", {{Code::EncryptionEntryWrong, {"Salt"}}}},
        {"/Seed", {{Code::EncryptionEntryWrong, {"Seed"}}}},
        {"/Slots", {{Code::EncryptionEntryWrong, {"Slots"}}}},
        {"MAC", {Code::StructureMacMismatch, {Code::EncryptionEntryWrong, {"MAC"}}}},
        {"added at its end", {Code::DataAppended}},
        {"chunk", {Code::ChunkTagMismatch}},
        {"cut short", {Code::EnvelopeCutShort, Code::LayoutAltered}},
        {"header", {Code::HeaderAltered, Code::HeaderAlteredOrResaved}},
        {"layout", {Code::LayoutAltered}},
        {"length", {Code::ChunkLengthWrong}},
        {"chunk size", {Code::ChunkSizeOutOfRange}},
        {"hashing cost", {Code::HashingCostOutOfRange}},
        {"key slots", {Code::TooManySlots}},
        {"nest", {Code::NestsTooDeep}},
        {"too much work", {Code::SlotsTooCostly}},
        {"/Cipher", {{Code::EncryptionEntryUnknown, {"Cipher"}}}},
        {"/Content", {{Code::EncryptionEntryUnknown, {"Content"}}}},
        {"key slot", {Code::OnlyUnknownSlots}},
        {"newer Featherlock", {Code::NewerFormat}}};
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
            const Finding& found = error.findings().at(0);
            CHECK(std::ranges::any_of(reasons[row[6]], [&](const Finding& reason) {
                return found.code == reason.code &&
                       found.arguments.mid(0, reason.arguments.size()) == reason.arguments;
            }));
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
