// After Chauhan and Verma, "Harnessing Lightweight Ciphers for PDF Encryption".
#include "bench/pdf_trial.h"
#include "bench/text.h"
#include "pdf_answer.h"
#include "studies.h"

#include <QFileInfo>

#include <algorithm>

namespace featherlock::bench {
namespace {

constexpr std::array pdfCiphers{Cipher::Aes128, Cipher::Aes256, Cipher::Ascon, Cipher::Xoodyak};

/// Every timed run of one cipher on one document.
struct PdfCase {
    const PdfDocument* document;
    Cipher cipher;
    std::vector<PdfTrial> trials = {};

    QString title() const { return cipherInfo(cipher).title; }

    /// With no direction, the sum of both.
    Estimate estimate(PdfTrial::Figure figure,
                      std::optional<PdfTrial::Direction> direction = {}) const {
        std::vector<double> samples;
        samples.reserve(trials.size());
        for (const PdfTrial& trial : trials) {
            const auto& times = trial.milliseconds;
            samples.push_back(direction ? times[*direction][figure]
                                        : times[0][figure] + times[1][figure]);
        }
        return Estimate::of(samples);
    }
};
using PdfCases = std::vector<PdfCase>;

struct PdfPass {
    int kdfMemoryMib;
    int warmUps;
    int runs;
    int weight; ///< In the progress.
};

PdfCases runPdfPass(const std::vector<PdfDocument>& documents, const PdfPass& pass, bool singleShot,
                    Session& session) {
    PdfCases cases;
    for (const PdfDocument& document : documents) {
        for (const Cipher cipher : pdfCiphers)
            cases.push_back({&document, cipher});
    }
    Session::interleave(cases.size(), pass.warmUps, pass.runs, [&](std::size_t index, bool timed) {
        PdfCase& one = cases[index];
        const PdfTrial trial = singleShot ? PdfTrial::runInFreshProcess(*one.document, one.cipher,
                                                                        pass.kdfMemoryMib, session)
                                          : PdfTrial::runHere(*one.document, one.cipher,
                                                              pass.kdfMemoryMib, session.control());
        if (timed) {
            one.trials.push_back(trial);
            // Each run has another key, so only correct decryption gives the same document again.
            requireCorrect(trial.fingerprint == one.trials.front().fingerprint, one.title());
        }
        session.advance(pass.weight);
    });
    return cases;
}

QString documentTitle(const PdfDocument& document) {
    return document.path.isEmpty() ? BenchText::tr("%1 MB").arg(document.sampleMegabytes)
                                   : BenchText::tr("Your PDF");
}

/// For one document by direction; for several by document, with both directions together.
Table timeTable(const char* id, const QString& title, const QString& note, const PdfCases& cases,
                PdfTrial::Figure figure) {
    Table table{id,
                title,
                BenchText::tr("ms"),
                BenchText::tr("Work"),
                BenchText::tr("Cipher"),
                BenchText::tr("%1 Lower is faster.").arg(note)};
    if (cases.size() > pdfCiphers.size()) {
        table.groupTitle = BenchText::tr("Document");
        table.note = BenchText::tr("Encrypting, then decrypting. %1").arg(table.note);
        for (const PdfCase& one : cases)
            table.rows.push_back({documentTitle(*one.document), one.title(), one.estimate(figure)});
        return table;
    }
    const auto addGroup = [&](const QString& group, std::optional<PdfTrial::Direction> direction) {
        for (const PdfCase& one : cases)
            table.rows.push_back({group, one.title(), one.estimate(figure, direction)});
    };
    addGroup(BenchText::tr("Encrypt"), PdfTrial::Encrypting);
    addGroup(BenchText::tr("Decrypt"), PdfTrial::Decrypting);
    addGroup(BenchText::tr("Both"), {});
    return table;
}

std::span<const PdfCase> ofLastDocument(const PdfCases& cases) {
    return std::span(cases).last(pdfCiphers.size());
}

Table phaseTable(const PdfCases& cases, const QString& hashing) {
    Table table{"phases",
                BenchText::tr("Where the time goes"),
                BenchText::tr("ms"),
                BenchText::tr("Work"),
                BenchText::tr("Phase"),
                BenchText::tr("%1, summed over all threads. %2")
                    .arg(documentTitle(*cases.back().document), hashing),
                Table::Chart::Stacked};
    const std::pair<PdfTrial::Figure, QString> phases[] = {
        {PdfTrial::Hashing, BenchText::tr("Password hashing")},
        {PdfTrial::Parsing, BenchText::tr("Parsing")},
        {PdfTrial::Reading, BenchText::tr("Reading")},
        {PdfTrial::InCipher, BenchText::tr("Cipher")},
        {PdfTrial::Writing, BenchText::tr("Writing")}};
    for (const auto direction : {PdfTrial::Encrypting, PdfTrial::Decrypting}) {
        const QString work = direction == PdfTrial::Encrypting ? BenchText::tr("%1 encrypt")
                                                               : BenchText::tr("%1 decrypt");
        for (const PdfCase& one : ofLastDocument(cases)) {
            for (const auto& [figure, name] : phases)
                table.rows.push_back({work.arg(one.title()), name, one.estimate(figure, direction),
                                      figure == PdfTrial::InCipher ? one.title() : QString()});
        }
    }
    return table;
}

Table growthTable(const PdfCases& cases) {
    Table table{"growth",
                BenchText::tr("Growth in file size"),
                BenchText::tr("%"),
                BenchText::tr("Document"),
                BenchText::tr("Cipher"),
                BenchText::tr("Encrypting adds tags or IVs, but also packs small objects "
                              "together, so a file can shrink.")};
    table.minSpan = 10;
    for (const PdfCase& one : cases) {
        const double ratio =
            double(one.trials.front().encryptedSize) / double(one.document->bytes.size());
        table.rows.push_back(
            {documentTitle(*one.document), one.title(), Estimate::of({100 * (ratio - 1)})});
    }
    return table;
}

Table publishedPdfTable() {
    Table table{"published",
                BenchText::tr("Published: Chauhan and Verma"),
                BenchText::tr("ms"),
                BenchText::tr("Machine and file"),
                BenchText::tr("Cipher"),
                BenchText::tr("Not measured here: the average times of their Java prototype."),
                Table::Chart::Bars,
                false,
                true};
    const auto add = [&](const char* group, double aes, double ascon, double xoodyak) {
        table.rows.insert(
            table.rows.end(),
            {{group, "AES", {aes}}, {group, "Ascon", {ascon}}, {group, "Xoodyak", {xoodyak}}});
    };
    add("i5-7200U, 2 MB", 10.3, 10.2, 10.3);
    add("i5-7200U, 10 MB", 183.2, 170.3, 170.6);
    add("Ryzen 7 3700U, 2 MB", 23.3, 13.5, 15.8);
    add("Ryzen 7 3700U, 10 MB", 164.2, 143.7, 145.1);
    return table;
}

Answer answerFrom(const PdfCases& cases, const PdfCases& byDefault) {
    std::array<PdfTimes, pdfCiphers.size()> times{};
    for (std::size_t i = 0; i < times.size(); ++i) {
        const PdfCase& light = ofLastDocument(cases)[i];
        const PdfCase& usual = ofLastDocument(byDefault)[i];
        times.at(i) = {light.cipher, light.estimate(PdfTrial::InCipher, PdfTrial::Encrypting),
                       light.estimate(PdfTrial::InCipher, PdfTrial::Decrypting),
                       usual.estimate(PdfTrial::Wall, PdfTrial::Encrypting),
                       usual.estimate(PdfTrial::Hashing, PdfTrial::Encrypting)};
    }
    const PdfDocument& document = *cases.back().document;
    return pdfAnswer(times, document.path.isEmpty()
                                ? BenchText::tr("the %1 MB sample").arg(document.sampleMegabytes)
                                : BenchText::tr("your PDF"));
}

} // namespace

void runPdfStudy(const Request& request, Session& session, Report& report) {
    std::vector<PdfDocument> documents;
    QStringList titles;
    if (request.file.isEmpty()) {
        for (const int megabytes : request.sampleMegabytes)
            titles << documentTitle(documents.emplace_back(PdfDocument::sample(megabytes)));
        report.document = BenchText::tr("Sample of %1").arg(titles.join(", "));
    } else {
        documents.push_back(PdfDocument::load(request.file));
        report.document = QFileInfo(request.file).fileName();
    }
    report.threads = session.threads();

    // At its default cost password hashing outweighs all else, so that case gets fewer runs.
    const PdfPass light{Protection::minKdfMemoryMib, request.singleShot ? 0 : session.warmUps(),
                        session.runs(), 1};
    const PdfPass usual{Protection().kdfMemoryMib, 0,
                        std::max(Request::minRuns, session.runs() / 4), 3};
    for (const PdfPass& pass : {light, usual})
        session.expect(qint64(documents.size() * pdfCiphers.size()) * (pass.warmUps + pass.runs) *
                       pass.weight);
    const PdfCases cases = runPdfPass(documents, light, request.singleShot, session);
    const PdfCases byDefault = runPdfPass(documents, usual, request.singleShot, session);

    const QString hashing =
        BenchText::tr("ASCON and Xoodyak hash the password at their least cost, %1 MiB.")
            .arg(light.kdfMemoryMib);
    report.tables = {
        timeTable("cipher-time", BenchText::tr("Time in the cipher"),
                  BenchText::tr("On every string and stream, summed over all threads. Only ASCON "
                                "and Xoodyak also detect changes."),
                  cases, PdfTrial::InCipher),
        timeTable("total-time", BenchText::tr("Whole job, light password hashing"), hashing, cases,
                  PdfTrial::Wall),
        timeTable(
            "total-time-default", BenchText::tr("Whole job, default password hashing"),
            BenchText::tr(
                "ASCON and Xoodyak spend %1 MiB on hashing the password, on purpose: each guess "
                "costs an attacker as much. PDF fixes a far cheaper hash for AES.")
                .arg(usual.kdfMemoryMib),
            byDefault, PdfTrial::Wall),
        phaseTable(cases, hashing),
        timeTable("processor-time", BenchText::tr("Processor time"), hashing, cases,
                  PdfTrial::Processor),
        growthTable(cases),
        publishedPdfTable()};
    report.answer = answerFrom(cases, byDefault);
    report.singleShot = request.singleShot;
    for (const PdfCase& one : cases)
        report.notices << one.trials.front().notices;
    report.notices.removeDuplicates();
}

} // namespace featherlock::bench
