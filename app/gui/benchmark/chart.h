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

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void redraw();

    bench::Table table_;
    QCustomPlot* plot_ = nullptr;
};

} // namespace featherlock::gui
