/// What a study found. Each table is also a chart.
#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace featherlock::bench {

struct Estimate {
    double mean = 0;
    double margin = 0; ///< Half of the 95% confidence interval.
    int runs = 0;      ///< 0 for a published figure.
    double median = mean;

    /// By Student's t.
    static Estimate of(std::vector<double> samples);
    /// "12.3 ± 0.4", with three significant digits.
    QString text() const;
    /// "12.3".
    QString meanText() const;
};

struct Table {
    /// `Ranked` has a panel for each group, with its rows in their order.
    enum class Chart { Columns, Bars, Stacked, Lines, Ranked };
    struct Row {
        QString group;
        QString series;
        Estimate value;
        /// The cipher that was at work, where neither `group` nor `series` is just its name.
        QString cipher = {};
    };

    QString id; ///< For scripts.
    QString title;
    QString unit;
    QString groupTitle;
    QString seriesTitle; ///< Empty where each group has one value.
    QString note = {};
    Chart chart = Chart::Columns;
    bool logarithmic = false;
    bool published = false; ///< Other people's figures, for reference.
    std::vector<Row> rows = {};
    /// The axis covers at least this much, so that a small difference looks small.
    double minSpan = 0;

    /// In the order of their first rows.
    QStringList groups() const;
    QStringList series() const;
    std::optional<Estimate> find(const QString& group, const QString& series) const;
};

/// What a newcomer wants to know: which is fastest here, by how much, and how much time that saves.
struct Answer {
    struct Point {
        QString title;
        QString text;
    };

    QStringList headline; ///< One or two sentences.
    std::vector<Point> points;
    Table table; ///< The figures that the headline speaks of.

    static Table emptyTable(const QString& unit, const QString& note);
};

struct Report {
    QString study;
    QString document; ///< Its name as the user gave it, so plain text. Only in the PDF study.
    bool singleShot = false;
    QString processor;
    QString backend;
    QString openssl;
    int threads = 1;
    Answer answer;
    QStringList notices; ///< On the document: repaired, put in an envelope.
    std::vector<Table> tables;

    /// The answer's table comes last, so that the others keep their places for scripts.
    std::vector<Table> allTables() const;
    /// One line on what the study ran on.
    QString conditions() const;
};

} // namespace featherlock::bench
