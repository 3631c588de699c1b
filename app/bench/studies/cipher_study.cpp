// After Srivastava et al. (IJFMR) and the benchmarks of itzmeanjan/xoodyak.
#include "bench/cipher_work.h"
#include "bench/ranking.h"
#include "bench/samples.h"
#include "bench/text.h"
#include "studies.h"

#include <array>

namespace featherlock::bench {
namespace {

constexpr std::size_t mebibyte = 1 << 20;

struct LaneCipher {
    const char* title;
    flc_cipher cipher;
};
constexpr std::array laneCiphers{LaneCipher{"Ascon-AEAD128", FLC_ASCON_AEAD128},
                                 LaneCipher{"Ascon-128 v1.2", FLC_ASCON_128_V12},
                                 LaneCipher{"Xoodyak", FLC_XOODYAK}};
constexpr std::array opensslCiphers{"AES-128-CBC", "AES-256-CBC", "AES-128-GCM",
                                    "ChaCha20-Poly1305"};

using WorkMaker = std::function<TimedWork(const Messages&)>;

std::vector<std::pair<QString, WorkMaker>> everyCipher(flc_backend backend) {
    std::vector<std::pair<QString, WorkMaker>> makers;
    makers.reserve(laneCiphers.size() + opensslCiphers.size());
    for (const LaneCipher& ours : laneCiphers)
        makers.emplace_back(ours.title,
                            [=](const Messages& in) { return aeadWork(backend, ours.cipher, in); });
    for (const char* name : opensslCiphers)
        makers.emplace_back(name, [=](const Messages& in) { return opensslWork(name, in); });
    return makers;
}

std::vector<flc_backend> usableBackends() {
    std::vector<flc_backend> backends;
    for (int backend = 0; backend < FLC_BACKEND_COUNT; ++backend) {
        if (flc_backend_available(flc_backend(backend)))
            backends.push_back(flc_backend(backend));
    }
    return backends;
}

void addMessageSizes(Session& session, Table& table, flc_backend backend) {
    for (const std::size_t size : std::array<std::size_t, 6>{24, 64, 256, 1024, 4096, mebibyte}) {
        Messages message(sampleData(DataKind::Video, size));
        message.adLength = size >= 64 && size <= 4096 ? 32 : 0;
        const QString group =
            size == mebibyte ? BenchText::tr("1 MiB") : BenchText::tr("%1 B").arg(size);
        for (const auto& [title, make] : everyCipher(backend))
            session.add(table, group, title, {make(message)});
        session.add(table, group, BenchText::tr("Xoodyak hash"), {xoodyakHashWork(message)});
    }
}

Answer cipherAnswer(const Table& threads, const QString& oneThread) {
    const auto entrant = [&](const char* name, bool lightweight) {
        return Entrant{name, threads.find(name, oneThread).value(), lightweight};
    };
    std::vector<Entrant> entrants;
    entrants.reserve(laneCiphers.size() + opensslCiphers.size());
    for (const LaneCipher& ours : laneCiphers)
        entrants.push_back(entrant(ours.title, true));
    for (const char* name : opensslCiphers)
        entrants.push_back(entrant(name, false));
    const Ranking ranking(entrants, Better::Higher);
    const Entrant& ascon = entrants.front();
    const Entrant aes = entrant("AES-256-CBC", false);

    Table table = Answer::emptyTable(
        threads.unit,
        BenchText::tr("1 MiB in messages of 16 KiB, as in a document. Higher is faster."));
    ranking.addTo(table, BenchText::tr("Encrypting on one thread"));
    return {{ranking.verdict(BenchText::tr("at encrypting")),
             BenchText::tr("Of the ciphers for documents, %1.")
                 .arg(compare(ascon, aes, Better::Higher))},
            {gigabytePoint(ascon, aes),
             {BenchText::tr("What a document can use"),
              BenchText::tr("Ascon, Xoodyak and AES-CBC. The others are here for comparison. "
                            "The PDF study also times decrypting, where AES usually wins.")}},
            table};
}

} // namespace

void runCipherStudy(Session& session, Report& report) {
    const QString speed = BenchText::tr("MB/s"), cipher = BenchText::tr("Cipher");
    Table threads{
        "threads",
        BenchText::tr("Encrypting 1 MiB in chunks"),
        speed,
        cipher,
        BenchText::tr("Threads"),
        BenchText::tr(
            "Messages of 16 KiB, as in a document. Each thread has its own MiB. Higher is faster."),
        Table::Chart::Bars};
    Table backends{"backends",
                   BenchText::tr("By back end"),
                   speed,
                   cipher,
                   BenchText::tr("Back end"),
                   BenchText::tr("1 MiB in messages of 16 KiB, on one thread. Higher is faster.")};
    Table sizes{
        "message-size",
        BenchText::tr("One message, by size"),
        speed,
        BenchText::tr("Size"),
        cipher,
        BenchText::tr("One message cannot fill the vector lanes. From 64 to 4096 bytes, ciphers "
                      "that take associated data get 32 bytes of it. Higher is faster."),
        Table::Chart::Lines,
        true};

    Messages chunks(sampleData(DataKind::Video, mebibyte));
    chunks.length = 16384;
    flc_backend chosen = FLC_PORTABLE;
    for (const flc_backend backend : usableBackends()) {
        if (report.backend == QLatin1String(flc_backend_name(backend)))
            chosen = backend;
        for (const LaneCipher& ours : laneCiphers)
            session.add(backends, ours.title, flc_backend_name(backend),
                        {aeadWork(backend, ours.cipher, chunks)});
    }
    report.threads = session.threads();
    const QString one = BenchText::tr("1 thread");
    for (const auto& [title, make] : everyCipher(chosen)) {
        session.add(threads, title, one, {make(chunks)});
        if (report.threads == 1)
            continue;
        std::vector<TimedWork> pieces(std::size_t(report.threads));
        for (TimedWork& piece : pieces)
            piece = make(chunks);
        session.add(threads, title, BenchText::tr("%1 threads").arg(report.threads),
                    std::move(pieces));
    }
    addMessageSizes(session, sizes, chosen);
    session.measure();

    report.answer = cipherAnswer(threads, one);

    Table published{
        "published",
        BenchText::tr("Published: Xoodyak on 4096 bytes"),
        BenchText::tr("MiB/s"),
        BenchText::tr("Figure"),
        {},
        BenchText::tr("Not measured here: itzmeanjan/xoodyak on a Xeon 8375C and a Graviton3. "
                      "Srivastava et al. give Ascon as 2.28 times as fast as AES-GCM, but "
                      "timed a process start against a sleep."),
        Table::Chart::Bars,
        false,
        true,
        {{BenchText::tr("Lowest"), {}, {196}, "Xoodyak"},
         {BenchText::tr("Highest"), {}, {239}, "Xoodyak"}}};
    report.tables = {threads, backends, sizes, published};
}

} // namespace featherlock::bench
