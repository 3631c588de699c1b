#pragma once

#include "bench/report.h"

class QCustomPlot;
class QFont;
class QPalette;

namespace featherlock::gui {

/// Fills a fresh plot with a table's figures, their error bars, axes and legend.
void drawTable(QCustomPlot& plot, const bench::Table& table, const QPalette& palette,
               const QFont& font);

} // namespace featherlock::gui
