#pragma once

#include "bench/report.h"
#include "common/tone.h"

#include <QStackedWidget>

class QListWidget;

namespace featherlock::gui {

class Chart;
class FigureTable;
class HintLabel;

/// A report: its result, one of its tables as a chart and as numbers, and the ways to export it.
class ReportView : public QStackedWidget {
    Q_OBJECT

public:
    explicit ReportView(QWidget* parent = nullptr);

    /// The list of the report's tables, for the owner to place.
    QWidget* index() const;
    void setReport(const bench::Report& report);

signals:
    void said(const QString& text, featherlock::gui::Tone tone);

private:
    QWidget* makeExportButton();
    void showTable(int row);
    QByteArray chartAsPng() const;
    void exportAs(const QString& suffix, const QByteArray& bytes);

    bench::Report report_;
    QListWidget* index_;
    HintLabel* summary_;
    HintLabel* conditions_;
    Chart* chart_;
    HintLabel* note_;
    FigureTable* figures_;
};

} // namespace featherlock::gui
