#pragma once

#include "bench/report.h"

#include <QWidget>

class QCustomPlot;

namespace featherlock::gui {

/// One table of a report as a chart with error bars, in the colours of the window.
class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(QWidget* parent = nullptr);

    void setTable(const bench::Table& table);
    /// The same chart on white, with `caption` below it.
    QImage picture(const QString& caption) const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    bench::Table table_;
    QCustomPlot* plot_ = nullptr;
};

} // namespace featherlock::gui
