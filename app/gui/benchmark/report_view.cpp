#include "report_view.h"

#include "bench/formats.h"
#include "chart.h"
#include "common/form_layout.h"
#include "common/hint_label.h"
#include "common/save_dialog.h"
#include "figure_table.h"

#include <featherlock/save.h>

#include <QBuffer>
#include <QFileInfo>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QStandardPaths>

namespace featherlock::gui {

ReportView::ReportView(QWidget* parent)
    : QStackedWidget(parent), index_(new QListWidget(this)), summary_(new HintLabel("summary")),
      conditions_(new HintLabel("conditions")), chart_(new Chart), note_(new HintLabel("note")),
      figures_(new FigureTable) {
    auto* invitation = new HintLabel("invitation");
    invitation->setAlignment(Qt::AlignCenter);
    invitation->setFrameShape(QFrame::StyledPanel);
    invitation->say(tr("Do lightweight ciphers make PDF encryption faster on this computer?\n\n"
                       "Press Run to compare AES, ASCON and Xoodyak. It takes about ten seconds, "
                       "and writes no file."));
    addWidget(invitation);

    index_->setObjectName("tables");
    index_->setAccessibleName(tr("Charts"));
    index_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    index_->setSpacing(2);
    index_->hide();
    QFont bold = summary_->font();
    bold.setBold(true);
    summary_->setFont(bold);
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* page = new QWidget;
    auto* heading = new QGridLayout;
    heading->addWidget(summary_, 0, 0);
    heading->addWidget(conditions_, 1, 0);
    heading->addWidget(makeExportButton(), 0, 1, 2, 1, Qt::AlignTop);
    heading->setColumnStretch(0, 1);
    QVBoxLayout* column = flushColumn(page);
    column->addLayout(heading);
    column->addWidget(chart_, 1);
    column->addWidget(note_);
    column->addWidget(figures_);
    addWidget(page);

    connect(index_, &QListWidget::currentRowChanged, this, &ReportView::showTable);
}

QWidget* ReportView::index() const {
    return index_;
}

QWidget* ReportView::makeExportButton() {
    auto* button = new QPushButton(tr("E&xport"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    menu->addAction(tr("All figures as &CSV…"), this,
                    [this] { exportAs("csv", bench::toCsv(report_)); })
        ->setObjectName("exportCsv");
    menu->addAction(tr("All figures as &JSON…"), this,
                    [this] { exportAs("json", bench::toJson(report_)); })
        ->setObjectName("exportJson");
    menu->addAction(tr("This chart as &PNG…"), this, [this] { exportAs("png", chartAsPng()); })
        ->setObjectName("exportPng");
    return button;
}

void ReportView::setReport(const bench::Report& report) {
    index_->clear();
    report_ = report;
    summary_->say(report.summary, Tone::Plain);
    conditions_->say(report.conditions());
    for (const bench::Table& table : report.tables)
        index_->addItem(table.title);
    index_->setCurrentRow(0);
    index_->show();
    setCurrentIndex(1);
}

void ReportView::showTable(int row) {
    if (row < 0)
        return;
    const bench::Table& table = report_.tables.at(std::size_t(row));
    const int runs = table.rows.front().value.runs;
    chart_->setTable(table);
    figures_->setTable(table);
    note_->say(runs < 2 ? table.note
                        : tr("%1 Means of %2 runs, with 95% confidence intervals.")
                              .arg(table.note, QString::number(runs)));
}

QByteArray ReportView::chartAsPng() const {
    const bool published = report_.tables.at(std::size_t(index_->currentRow())).published;
    QBuffer png;
    chart_
        ->picture(note_->text().replace(". ", ".\n") + u'\n' +
                  (published ? QString() : report_.conditions()))
        .save(&png, "PNG");
    return png.data();
}

void ReportView::exportAs(const QString& suffix, const QByteArray& bytes) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    chooseSavePath(this, tr("Export"), folder + "/benchmark-" + report_.study + '.' + suffix,
                   [this, bytes](const QString& path) {
                       try {
                           saveFile(path, bytes, QFileInfo::exists(path));
                           emit said(tr("Saved “%1”.").arg(QFileInfo(path).fileName()), Tone::Good);
                       } catch (const Error& error) {
                           emit said(error.message(), Tone::Bad);
                       }
                   });
}

} // namespace featherlock::gui
