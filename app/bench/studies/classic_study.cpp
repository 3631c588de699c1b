// Seven symmetric ciphers, the block ciphers among them in ECB mode.
#include "bench/cipher_work.h"
#include "bench/ranking.h"
#include "bench/samples.h"
#include "bench/text.h"
#include "studies.h"

#include <algorithm>

namespace featherlock::bench {
namespace {

struct ClassicKey {
    int bits;            ///< Without DES's parity bits.
    const char* openssl; ///< Null for Skipjack.
    int bytes = 0;
};

struct ClassicCipher {
    const char* title;
    double publishedSpeed;
    std::vector<ClassicKey> keys; ///< The usual one first.
};

std::vector<ClassicCipher> classicCiphers() {
    return {{"AES", 108, {{128, "AES-128-ECB"}, {192, "AES-192-ECB"}, {256, "AES-256-ECB"}}},
            {"DES", 38, {{56, "DES-ECB"}}},
            {"Triple DES", 14, {{168, "DES-EDE3-ECB"}, {112, "DES-EDE-ECB"}}},
            {"RC2", 45, {{128, "RC2-ECB"}, {40, "RC2-ECB", 5}}},
            {"Skipjack", 29, {{80, nullptr}}},
            {"Blowfish", 80, {{128, "BF-ECB"}, {448, "BF-ECB", 56}}},
            {"RC4", 271, {{128, "RC4"}, {40, "RC4", 5}}}};
}

TimedWork classicWork(const ClassicKey& key, const Messages& data) {
    return key.openssl ? opensslWork(key.openssl, data, key.bytes) : skipjackWork(data);
}

Table classicTable(const char* id, const QString& title, const QString& seriesTitle,
                   const QString& note) {
    return {id,
            title,
            BenchText::tr("MB/s"),
            BenchText::tr("Cipher"),
            seriesTitle,
            note,
            seriesTitle.isEmpty() ? Table::Chart::Bars : Table::Chart::Columns,
            true};
}

Answer classicAnswer(const Table& types, const QString& text) {
    std::vector<Entrant> entrants;
    for (const QString& name : types.groups())
        entrants.push_back({name, types.find(name, text).value()});
    const Ranking ranking(entrants, Better::Higher);
    Table table = Answer::emptyTable(
        types.unit, BenchText::tr("128 KiB of text, on one thread. Higher is faster."));
    ranking.addTo(table, BenchText::tr("Encrypting"));
    return {{ranking.verdict(BenchText::tr("at encrypting"))},
            {gigabytePoint(ranking.best(), ranking.worst()),
             {BenchText::tr("Speed is not safety"),
              BenchText::tr("Of these seven only AES is still recommended, and not in the ECB mode "
                            "that is timed here. They are for comparison only.")}},
            table};
}

} // namespace

void runClassicStudy(Session& session, Report& report) {
    constexpr std::size_t usualSize = 128 * 1024;
    Table types =
        classicTable("data-type", BenchText::tr("By type of data"), BenchText::tr("Data"),
                     BenchText::tr("128 KiB of made-up data of each type. Higher is faster."));
    Table sizes = classicTable(
        "data-size", BenchText::tr("By size of data"), BenchText::tr("Size"),
        BenchText::tr("The same speed at each size means that time grows in line with size. "
                      "Higher is faster."));
    Table densities = classicTable(
        "density", BenchText::tr("By density of data"), BenchText::tr("Density"),
        BenchText::tr(
            "Sparse data is zero but for one byte in 32; dense data is random. Higher is faster."));
    Table keys = classicTable("key-size", BenchText::tr("By key size"), {},
                              BenchText::tr("128 KiB of random data. Higher is faster."));
    Table published =
        classicTable("published", BenchText::tr("Published: in Java on an i7-2600"), {},
                     BenchText::tr("Not measured here. In that study time grew in line with size, "
                                   "and did not depend on type or density."));
    published.published = true;
    published.logarithmic = false;

    const auto vary = [&](Table& table, const QString& series, DataKind kind, std::size_t size) {
        const Messages data(sampleData(kind, size));
        for (const ClassicCipher& cipher : classicCiphers())
            session.add(table, cipher.title, series, {classicWork(cipher.keys.front(), data)});
    };
    const QString text = BenchText::tr("Text");
    vary(types, text, DataKind::Text, usualSize);
    vary(types, BenchText::tr("Image"), DataKind::Image, usualSize);
    vary(types, BenchText::tr("Audio"), DataKind::Audio, usualSize);
    vary(types, BenchText::tr("Video"), DataKind::Video, usualSize);
    for (const std::size_t kibibytes : {16U, 128U, 1024U})
        vary(sizes, BenchText::tr("%1 KiB").arg(kibibytes), DataKind::Video, kibibytes * 1024);
    vary(densities, BenchText::tr("Sparse"), DataKind::Sparse, usualSize);
    vary(densities, BenchText::tr("Dense"), DataKind::Video, usualSize);

    const Messages dense(sampleData(DataKind::Video, usualSize));
    for (ClassicCipher& cipher : classicCiphers()) {
        published.rows.push_back({cipher.title, {}, {cipher.publishedSpeed}});
        std::sort(cipher.keys.begin(), cipher.keys.end(),
                  [](const auto& a, const auto& b) { return a.bits < b.bits; });
        for (const ClassicKey& key : cipher.keys) {
            session.add(keys, BenchText::tr("%1, %2 bits").arg(cipher.title).arg(key.bits), {},
                        {classicWork(key, dense)});
            // The other studies tell AES's key sizes apart.
            const QString title = cipher.title;
            keys.rows.back().cipher =
                title == "AES" ? QStringLiteral("AES-%1").arg(key.bits) : title;
        }
    }
    session.measure();

    report.answer = classicAnswer(types, text);
    report.tables = {types, sizes, densities, keys, published};
}

} // namespace featherlock::bench
