// After Lim et al., JKIICE 26(5), 2022. The browser reader has the other half.
#include "bench/cipher_work.h"
#include "bench/samples.h"
#include "bench/text.h"
#include "studies.h"

namespace featherlock::bench {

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

    const auto& rows = forms.rows;
    report.summary = BenchText::tr("For PIPO-64/128, %1; bit-sliced, %2.")
                         .arg(compare(BenchText::tr("bit-slicing"), rows[2].value,
                                      BenchText::tr("table look-up"), rows[0].value, true),
                              compare(BenchText::tr("unrolling"), rows[3].value,
                                      BenchText::tr("looping"), rows[2].value, true));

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
