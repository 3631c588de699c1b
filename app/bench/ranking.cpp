#include "ranking.h"

#include "text.h"

#include <algorithm>
#include <cmath>

namespace featherlock::bench {
namespace {

double ratioOf(const Entrant& a, const Entrant& b) {
    return std::max(a.value.mean, b.value.mean) / std::min(a.value.mean, b.value.mean);
}

/// Less than 1% is no lead, however steady the runs were.
bool clearlyApart(const Entrant& a, const Entrant& b) {
    const double ratio = ratioOf(a, b);
    return std::isfinite(ratio) && ratio >= 1.01 &&
           std::abs(a.value.mean - b.value.mean) > a.value.margin + b.value.margin;
}

QString ratioText(const Entrant& a, const Entrant& b) {
    const double ratio = ratioOf(a, b);
    return QString::number(ratio, 'f', ratio < 1.1 ? 2 : ratio < 10 ? 1 : 0);
}

/// There are at least two entrants.
QString namesInWords(QStringList names) {
    const QString last = names.takeLast();
    return BenchText::tr("%1 and %2").arg(names.join(", "), last);
}

} // namespace

Ranking::Ranking(std::vector<Entrant> entrants, Better better) : entrants_(std::move(entrants)) {
    std::stable_sort(entrants_.begin(), entrants_.end(),
                     [better](const Entrant& a, const Entrant& b) {
                         return better == Better::Lower ? a.value.mean < b.value.mean
                                                        : a.value.mean > b.value.mean;
                     });
}

const Entrant* Ranking::rival() const {
    const Entrant* next = nullptr;
    for (const Entrant& entrant : entrants_) {
        if (!clearlyApart(best(), entrant))
            continue;
        if (entrant.challenger != best().challenger)
            return &entrant;
        if (!next)
            next = &entrant;
    }
    return next;
}

QString Ranking::verdict(const QString& where) const {
    QStringList leaders;
    bool bothSides = false;
    for (const Entrant& entrant : entrants_) {
        if (clearlyApart(best(), entrant))
            continue;
        leaders << entrant.name;
        bothSides = bothSides || entrant.challenger != best().challenger;
    }
    const Entrant* behind = rival();
    if (bothSides || !behind)
        return BenchText::tr("No clear winner %1: %2 are too close to call.")
            .arg(where, namesInWords(leaders));
    if (leaders.size() > 1)
        return BenchText::tr("%1 tie for fastest %2: up to %3 times as fast as %4.")
            .arg(namesInWords(leaders), where, ratioText(best(), *behind), behind->name);
    return BenchText::tr("%1 is fastest %2: %3 times as fast as %4.")
        .arg(best().name, where, ratioText(best(), *behind), behind->name);
}

void Ranking::addTo(Table& table, const QString& group) const {
    for (const Entrant& entrant : entrants_)
        table.rows.push_back({group, entrant.name, entrant.value});
}

QString compare(const Entrant& a, const Entrant& b, Better better) {
    if (!clearlyApart(a, b))
        return BenchText::tr("%1 and %2 are too close to call").arg(a.name, b.name);
    const Ranking pair({a, b}, better);
    return BenchText::tr("%1 is %2 times as fast as %3")
        .arg(pair.best().name, ratioText(a, b), pair.worst().name);
}

QString durationText(double milliseconds) {
    const bool seconds = milliseconds >= 999.5;
    const double amount = seconds ? milliseconds / 1000 : milliseconds;
    const QString number = amount < 0.995 ? QString::number(amount, 'g', 2)
                                          : QString::number(amount, 'f', amount < 10 ? 1 : 0);
    return (seconds ? BenchText::tr("%1 s") : BenchText::tr("%1 ms")).arg(number);
}

Answer::Point gigabytePoint(const Entrant& a, const Entrant& b) {
    return {BenchText::tr("What that buys"),
            BenchText::tr("On one thread, a gigabyte takes %1 with %2, and %3 with %4.")
                .arg(durationText(1e6 / a.value.mean), a.name, durationText(1e6 / b.value.mean),
                     b.name)};
}

} // namespace featherlock::bench
