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
};

struct Table {
    enum class Chart { Columns, Bars, Stacked, Lines };
    struct Row {
        QString group;
        QString series;
        Estimate value;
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

    /// In the order of their first rows.
    QStringList groups() const;
    QStringList series() const;
    std::optional<Estimate> find(const QString& group, const QString& series) const;
};

struct Report {
    QString study;
    QString document; ///< Its name as the user gave it, so plain text. Only in the PDF study.
    bool singleShot = false;
    QString processor;
    QString backend;
    QString openssl;
    int threads = 1;
    QString summary;     ///< One sentence.
    QStringList notices; ///< On the document: repaired, put in an envelope.
    std::vector<Table> tables;

    /// One line on what the study ran on.
    QString conditions() const;
};

} // namespace featherlock::bench
