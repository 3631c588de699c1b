#include "pdf_answer.h"

#include "bench/ranking.h"
#include "bench/text.h"

#include <algorithm>

namespace featherlock::bench {
namespace {

Ranking rankPdfTimes(std::span<const PdfTimes> times, Estimate PdfTimes::*figure) {
    std::vector<Entrant> entrants;
    for (const PdfTimes& one : times) {
        const CipherInfo& info = cipherInfo(one.cipher);
        entrants.push_back({info.title, one.*figure, info.extended});
    }
    return {entrants, Better::Lower};
}

double millisecondsSaved(const Ranking& ranking) {
    const Entrant* rival = ranking.rival();
    return rival ? rival->value.mean - ranking.best().value.mean : 0;
}

QString savingText(const Ranking& ranking) {
    const Entrant* rival = ranking.rival();
    if (!rival)
        return BenchText::tr("no cipher clearly saves time");
    return BenchText::tr("%1 saves %2 against %3")
        .arg(ranking.best().name, durationText(millisecondsSaved(ranking)), rival->name);
}

Answer::Point savingPoint(const Ranking& encrypting, const Ranking& decrypting,
                          const QString& document) {
    constexpr double noticeableMilliseconds = 100;
    QString text = BenchText::tr("On %1, %2 at encrypting, and %3 at decrypting.")
                       .arg(document, savingText(encrypting), savingText(decrypting));
    const double maximum = std::max(millisecondsSaved(encrypting), millisecondsSaved(decrypting));
    if (maximum > 0 && maximum < noticeableMilliseconds)
        text += u' ' + BenchText::tr("You would notice that only over many files, or large ones.");
    return {BenchText::tr("What that buys"), text};
}

Answer::Point hashingPoint(std::span<const PdfTimes> times) {
    const auto quickest = [&](bool extended) {
        const auto order = [&](const PdfTimes& one) {
            return std::pair(cipherInfo(one.cipher).extended != extended, one.wholeJob.mean);
        };
        return *std::min_element(times.begin(), times.end(),
                                 [&](const auto& a, const auto& b) { return order(a) < order(b); });
    };
    const PdfTimes light = quickest(true), aes = quickest(false);
    return {BenchText::tr("Slow password hashing is protection"),
            BenchText::tr("All counted, encrypting takes %1 with %2 and %3 with %4. %2 spends %5 "
                          "on the password, on purpose: an attacker must repeat that work for "
                          "every guess. PDF fixes a cheaper hash for AES.")
                .arg(durationText(light.wholeJob.mean), QString(cipherInfo(light.cipher).title),
                     durationText(aes.wholeJob.mean), QString(cipherInfo(aes.cipher).title),
                     durationText(light.hashing.mean))};
}

} // namespace

Answer pdfAnswer(std::span<const PdfTimes> times, const QString& document) {
    const Ranking encrypting = rankPdfTimes(times, &PdfTimes::encrypting);
    const Ranking decrypting = rankPdfTimes(times, &PdfTimes::decrypting);
    Table table = Answer::emptyTable(
        BenchText::tr("ms"),
        BenchText::tr("Time in the cipher alone on %1, summed over all threads. Lower is faster.")
            .arg(document));
    encrypting.addTo(table, BenchText::tr("Encrypting"));
    decrypting.addTo(table, BenchText::tr("Decrypting"));
    return {{encrypting.verdict(BenchText::tr("at encrypting")),
             decrypting.verdict(BenchText::tr("at decrypting"))},
            {savingPoint(encrypting, decrypting, document), hashingPoint(times)},
            table};
}

} // namespace featherlock::bench
