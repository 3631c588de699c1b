#pragma once

#include "bench/report.h"

#include <QTableWidget>

namespace featherlock::gui {

/// The numbers behind a chart: a row for each group, a column for each series.
class FigureTable : public QTableWidget {
    Q_OBJECT

public:
    explicit FigureTable(QWidget* parent = nullptr);

    void setTable(const bench::Table& table);
};

} // namespace featherlock::gui
