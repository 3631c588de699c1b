#include "report.h"

#include "text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace featherlock::bench {
namespace {

/// The two-sided 95% point. Past the table, Abramowitz and Stegun 26.7.5.
double studentT(std::size_t freedom) {
    constexpr std::array exact{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469};
    if (freedom <= exact.size())
        return exact.at(freedom - 1);
    const double inverse = 1 / double(freedom);
    return 1.95996 + inverse * (2.37227 + inverse * (2.82250 + inverse * 2.55585));
}

int decimalsFor(double mean) {
    const int magnitude = mean == 0 ? 0 : int(std::floor(std::log10(std::abs(mean))));
    return std::clamp(2 - magnitude, 0, 3);
}

QStringList distinct(const std::vector<Table::Row>& rows, QString Table::Row::*field) {
    QStringList names;
    for (const Table::Row& row : rows)
        names << row.*field;
    names.removeDuplicates();
    return names;
}

} // namespace

Estimate Estimate::of(std::vector<double> samples) {
    const auto count = double(samples.size());
    const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / count;
    if (samples.size() == 1)
        return {mean, 0, 1};
    double squares = 0;
    for (const double sample : samples)
        squares += (sample - mean) * (sample - mean);
    const double standardError = std::sqrt(squares / (count - 1) / count);
    std::sort(samples.begin(), samples.end());
    const double median = (samples[(samples.size() - 1) / 2] + samples[samples.size() / 2]) / 2;
    return {mean, studentT(samples.size() - 1) * standardError, int(samples.size()), median};
}

QString Estimate::text() const {
    if (runs < 2)
        return meanText();
    return meanText() + QStringLiteral(u" ± ") + QString::number(margin, 'f', decimalsFor(mean));
}

QString Estimate::meanText() const {
    return runs == 0 ? QString::number(mean) : QString::number(mean, 'f', decimalsFor(mean));
}

QStringList Table::groups() const {
    return distinct(rows, &Row::group);
}

QStringList Table::series() const {
    return distinct(rows, &Row::series);
}

std::optional<Estimate> Table::find(const QString& group, const QString& series) const {
    for (const Row& row : rows) {
        if (row.group == group && row.series == series)
            return row.value;
    }
    return {};
}

Table Answer::emptyTable(const QString& unit, const QString& note) {
    return {"fastest",
            BenchText::tr("Which is fastest here"),
            unit,
            BenchText::tr("Work"),
            BenchText::tr("Cipher"),
            note,
            Table::Chart::Ranked};
}

std::vector<Table> Report::allTables() const {
    std::vector<Table> all = tables;
    if (!answer.table.rows.empty())
        all.push_back(answer.table);
    return all;
}

QString Report::conditions() const {
    QStringList parts{document,
                      singleShot ? BenchText::tr("single shot") : QString(),
                      processor,
                      BenchText::tr("%1 back end").arg(backend),
                      "OpenSSL " + openssl,
                      threads == 1 ? BenchText::tr("1 thread")
                                   : BenchText::tr("%1 threads").arg(threads)};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(u" · "));
}

} // namespace featherlock::bench
