#include "bench/text.h"
#include "pdf_report.h"

#include <algorithm>
#include <span>

namespace featherlock::bench {
namespace {

std::span<const PdfCase> ofLargestDocument(const PdfCases& cases) {
    return std::span(cases).last(PdfResults::ciphers.size());
}

Ranking rankCipherTimes(const PdfCases& cases, Direction direction) {
    std::vector<Entrant> entrants;
    for (const PdfCase& one : ofLargestDocument(cases)) {
        const CipherInfo& info = cipherInfo(one.cipher);
        entrants.push_back(
            {info.title, one.estimate({PdfTrial::InCipher}, direction), info.extended});
    }
    return {entrants, Better::Lower};
}

/// Of ASCON and Xoodyak if `extended`, or else of the two AES.
const PdfCase& quickestCase(const PdfCases& cases, bool extended, const auto& time) {
    const auto order = [&](const PdfCase& one) {
        return std::pair(cipherInfo(one.cipher).extended != extended, time(one));
    };
    const std::span<const PdfCase> all = ofLargestDocument(cases);
    return *std::min_element(all.begin(), all.end(),
                             [&](const auto& a, const auto& b) { return order(a) < order(b); });
}

Answer::Point savingPoint(const Ranking& encrypting, const Ranking& decrypting) {
    constexpr double noticeableMilliseconds = 100;
    QStringList sentences;
    double maximum = 0;
    const auto add = [&](const Ranking& ranking, const QString& saves, const QString& savesNone) {
        const Entrant* rival = ranking.rival();
        const double saved = rival ? rival->value.mean - ranking.best().value.mean : 0;
        maximum = std::max(maximum, saved);
        sentences << (rival ? saves.arg(ranking.best().name.text, durationText(saved),
                                        rival->name.text)
                            : savesNone);
    };
    //: %1 and %3 are ciphers. %2 is a time.
    add(encrypting, BenchText::tr("Encrypting takes %2 less with %1 than with %3."),
        BenchText::tr("No cipher clearly saves time at encrypting."));
    //: %1 and %3 are ciphers. %2 is a time.
    add(decrypting, BenchText::tr("Decrypting takes %2 less with %1 than with %3."),
        BenchText::tr("No cipher clearly saves time at decrypting."));
    if (maximum > 0 && maximum < noticeableMilliseconds)
        sentences << BenchText::tr("You would notice that only over many files, or large ones.");
    return {BenchText::tr("Time saved"), sentences.join(u' ')};
}

Answer::Point hashingPoint(const PdfCases& byDefault) {
    const auto whole = [](const PdfCase& one) {
        return one.estimate({PdfTrial::Wall}, Encrypting).mean;
    };
    const PdfCase& light = quickestCase(byDefault, true, whole);
    const PdfCase& aes = quickestCase(byDefault, false, whole);
    //: Password hashing turns a password into a key.
    return {BenchText::tr("Slow password hashing is protection"),
            //: %2 and %4 are ciphers, and the others are times.
            BenchText::tr("In all, encrypting takes %1 with %2 and %3 with %4. %2 spends %5 on "
                          "the password, on purpose: an attacker must repeat that work for every "
                          "guess.")
                .arg(durationText(whole(light)), QString(cipherInfo(light.cipher).title),
                     durationText(whole(aes)), QString(cipherInfo(aes.cipher).title),
                     durationText(light.estimate({PdfTrial::Hashing}, Encrypting).mean))};
}

Answer::Point sealPoint(const PdfCases& cases) {
    const auto sealed = [](const PdfCase& one) {
        return one.estimate({PdfTrial::InCipher, PdfTrial::Seal}).mean;
    };
    const PdfCase& light = quickestCase(cases, true, sealed);
    const auto aes = std::find_if(cases.rbegin(), cases.rend(),
                                  [](const PdfCase& one) { return one.cipher == Cipher::Aes256; });
    //: A tamper seal shows whether someone has changed a file.
    return {BenchText::tr("With the tamper seal"),
            //: %1 and %3 are times. %2 is a cipher.
            BenchText::tr("Encrypting, decrypting and detecting changes take %1 with %2 and %3 "
                          "with AES-256. AES-128 cannot detect changes.")
                .arg(durationText(sealed(light)), QString(cipherInfo(light.cipher).title),
                     durationText(sealed(*aes)))};
}

} // namespace

Answer pdfAnswer(const PdfResults& results) {
    const Ranking encrypting = rankCipherTimes(results.light, Encrypting);
    const Ranking decrypting = rankCipherTimes(results.light, Decrypting);
    QString note =
        BenchText::tr("This is the time in the cipher alone, added up over all threads.");
    if (results.light.size() > PdfResults::ciphers.size())
        note += u' ' + BenchText::tr("It is for the largest sample.");
    Table table = Answer::emptyTable(millisecondsLabel(), Better::Lower, note);
    encrypting.addTo(table, {"Encrypting", BenchText::tr("Encrypting")});
    decrypting.addTo(table, {"Decrypting", BenchText::tr("Decrypting")});
    return {{encrypting.verdict(Encrypting), decrypting.verdict(Decrypting)},
            {savingPoint(encrypting, decrypting), hashingPoint(results.byDefault),
             sealPoint(results.light)},
            table};
}

} // namespace featherlock::bench
