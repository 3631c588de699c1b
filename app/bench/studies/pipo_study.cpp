// After Lim et al., JKIICE 26(5), 2022. The browser reader has the other half.
#include "bench/cipher_work.h"
#include "bench/ranking.h"
#include "bench/samples.h"
#include "bench/text.h"
#include "studies.h"

namespace featherlock::bench {
namespace {

/// From the first four rows, which are PIPO-64/128's: by table, then bit-sliced; looped first.
Answer pipoAnswer(const Table& forms) {
    const auto form = [&](std::size_t row, const QString& name) {
        return Entrant{name, forms.rows.at(row).value};
    };
    const auto quicker = [&](std::size_t looped, const QString& name) {
        return Ranking({form(looped, name), form(looped + 1, name)}, Better::Lower).best();
    };
    const Entrant byTable = quicker(0, BenchText::tr("table look-up"));
    const Entrant sliced = quicker(2, BenchText::tr("bit-slicing"));
    const QString cipher = forms.rows.front().series;

    Table table = Answer::emptyTable(forms.unit, forms.note);
    table.seriesTitle = forms.groupTitle;
    std::vector<Entrant> entrants;
    for (const QString& name : forms.groups())
        entrants.push_back({name, forms.find(name, cipher).value()});
    Ranking(entrants, Better::Lower).addTo(table, cipher);

    // A nanosecond for each byte is a millisecond for each megabyte.
    const QString buys =
        BenchText::tr("A megabyte takes %1 bit-sliced, and %2 by table.")
            .arg(durationText(sliced.value.mean), durationText(byTable.value.mean));
    return {{BenchText::tr("For %1, %2.").arg(cipher, compare(sliced, byTable, Better::Lower)),
             BenchText::tr("When bit-sliced, %1.")
                 .arg(compare(form(3, BenchText::tr("unrolling")),
                              form(2, BenchText::tr("looping")), Better::Lower))},
            {{BenchText::tr("What that buys"), buys},
             {BenchText::tr("For comparison only"),
              BenchText::tr("No document can be encrypted with PIPO.")}},
            table};
}

} // namespace

void runPipoStudy(Session& session, Report& report) {
    const QString cipher = BenchText::tr("Cipher"), form = BenchText::tr("Form");
    Table forms{"forms",
                BenchText::tr("Encrypting, by form"),
                BenchText::tr("ns per byte"),
                form,
                cipher,
                BenchText::tr("In C, one block at a time. Lower is faster.")};
    Table schedules{"key-schedule",
                    BenchText::tr("Key schedule"),
                    BenchText::tr("ns per key"),
                    cipher,
                    {},
                    BenchText::tr("Working out every round key. Lower is faster."),
                    Table::Chart::Bars};
    const QStringList names{BenchText::tr("Table, looped"), BenchText::tr("Table, unrolled"),
                            BenchText::tr("Bit-sliced, looped"),
                            BenchText::tr("Bit-sliced, unrolled")};
    const Messages data(sampleData(DataKind::Video, 16384));
    for (const std::size_t keyBytes : {16U, 32U}) {
        const QString title = QStringLiteral("PIPO-64/%1").arg(8 * keyBytes);
        for (int i = 0; i < names.size(); ++i)
            session.add(forms, names[i], title, {pipoWork(keyBytes, i >= 2, i % 2 == 1, data)},
                        Session::Measure::NanosecondsPerByte);
        session.add(schedules, title, {}, {pipoScheduleWork(keyBytes)},
                    Session::Measure::Nanoseconds);
    }
    session.measure();

    report.answer = pipoAnswer(forms);

    const Table published{"published",
                          BenchText::tr("Published: PIPO-64/128 in Chrome"),
                          BenchText::tr("relative cost"),
                          form,
                          BenchText::tr("Language"),
                          BenchText::tr("Not measured here: Lim et al., on Linux. The browser "
                                        "reader repeats this in your own browser."),
                          Table::Chart::Columns,
                          false,
                          true,
                          {{names[0], "JavaScript", {2746}},
                           {names[0], "WebAssembly", {2713}},
                           {names[2], "JavaScript", {582}},
                           {names[2], "WebAssembly", {369}}}};
    report.tables = {forms, schedules, published};
}

} // namespace featherlock::bench
