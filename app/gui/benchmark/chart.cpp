#include "benchmark/chart.h"

#include "benchmark/drawing.h"

#include <qcustomplot.h>

namespace featherlock::gui {

Chart::Chart(QWidget* parent) : QWidget(parent) {
    setObjectName("chart");
    setMinimumHeight(fontMetrics().height() * 12);
}

void Chart::setTable(const bench::Table& table) {
    table_ = table;
    setAccessibleName(tr("Chart: %1").arg(table.title));
    setAccessibleDescription(tr("“Show numbers” gives the same figures as a table."));
    redraw();
}

void Chart::redraw() {
    delete plot_;
    plot_ = new QCustomPlot(this);
    plot_->hide();
    drawTable(*plot_, table_, palette(), font());
    update();
}

void Chart::changeEvent(QEvent* event) {
    if (plot_ && (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange))
        redraw();
}

// Shown by itself, the plot would keep the pixel ratio of the screen on which it was made.
void Chart::paintEvent(QPaintEvent*) {
    if (!plot_)
        return;
    QCPPainter painter(this);
    plot_->toPainter(&painter, width(), height());
}

} // namespace featherlock::gui
