#include "benchmark/figure_table.h"

#include <QHeaderView>

namespace featherlock::gui {

FigureTable::FigureTable(QWidget* parent) : QTableWidget(parent) {
    setObjectName("figures");
    setAccessibleName(tr("Figures"));
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void FigureTable::setTable(const bench::Table& table) {
    const QStringList groups = table.groups();
    const QStringList series = table.series();
    clear();
    setRowCount(int(groups.size()));
    setColumnCount(int(series.size()));
    setVerticalHeaderLabels(groups);
    QStringList headings;
    for (const QString& name : series)
        headings << (name.isEmpty() ? table.unit : tr("%1 (%2)").arg(name, table.unit));
    setHorizontalHeaderLabels(headings);
    for (const bench::Table::Row& row : table.rows) {
        auto* cell = new QTableWidgetItem(row.value.text());
        cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        setItem(int(groups.indexOf(row.group)), int(series.indexOf(row.series)), cell);
    }
}

} // namespace featherlock::gui
