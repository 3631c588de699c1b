/// Who won, in words. No winner is named unless the confidence intervals are apart.
#pragma once

#include "report.h"

namespace featherlock::bench {

/// Times are better lower, and speeds higher.
enum class Better { Lower, Higher };

struct Entrant {
    QString name;
    Estimate value;
    /// The two sides of a study's question, such as AES and the lightweight ciphers.
    bool challenger = false;
};

class Ranking {
public:
    Ranking(std::vector<Entrant> entrants, Better better);

    const Entrant& best() const { return entrants_.front(); }
    const Entrant& worst() const { return entrants_.back(); }
    /// What a win is measured against: of those that are clearly behind, the best on the other
    /// side, or else the best. Null if none is clearly behind.
    const Entrant* rival() const;

    /// "A is fastest `where`: 2.1 times as fast as B.", or that it is a tie.
    QString verdict(const QString& where) const;
    /// Adds a row for each entrant, the best first.
    void addTo(Table& table, const QString& group) const;

private:
    std::vector<Entrant> entrants_;
};

/// "A is 2.1 times as fast as B", or that they are too close to call.
QString compare(const Entrant& a, const Entrant& b, Better better);

/// "0.42 ms", "170 ms" or "1.3 s".
QString durationText(double milliseconds);

/// The time saved: how long a gigabyte takes at each of two speeds, in MB/s.
Answer::Point gigabytePoint(const Entrant& a, const Entrant& b);

} // namespace featherlock::bench
