#include "benchmark/report_view.h"

#include "bench/formats.h"
#include "benchmark/answer_view.h"
#include "benchmark/chart.h"
#include "benchmark/figure_table.h"
#include "widgets/documents_folder.h"
#include "widgets/form_layout.h"
#include "widgets/hint_label.h"
#include "widgets/plain_text.h"
#include "widgets/save_dialog.h"

#include <featherlock/save.h>

#include <QCheckBox>
#include <QFileInfo>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace featherlock::gui {
namespace {

QFrame* benchmarkCard() {
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    return card;
}

} // namespace

ReportView::ReportView(QWidget* parent)
    : QStackedWidget(parent), index_(new QWidget(this)), tables_(new QListWidget),
      question_(plainLabel("question")), answer_(new AnswerView), title_(plainLabel("title")),
      numbers_(new QCheckBox(tr("Show &numbers"))), chart_(new Chart), figures_(new FigureTable),
      note_(new HintLabel("note")), conditions_(new HintLabel("conditions")) {
    tables_->setObjectName("tables");
    tables_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tables_->setWordWrap(true);
    tables_->setTextElideMode(Qt::ElideNone);
    tables_->setSpacing(2);
    addCaptioned(flushColumn(index_), tr("&Charts"), tables_);
    index_->hide();

    auto* page = new QWidget;
    QVBoxLayout* column = flushColumn(page);
    column->addWidget(answer_);
    column->addSpacing(sectionGap(this) / 2);
    column->addWidget(makeChartCard(), 1);
    column->addWidget(conditions_);
    addWidget(makeInvitation());
    // In a small window, or with long texts, the page scrolls and the chart keeps its height.
    auto* area = new QScrollArea;
    area->setObjectName("results");
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(page);
    addWidget(area);

    connect(tables_, &QListWidget::currentRowChanged, this, &ReportView::showTable);
}

QWidget* ReportView::makeInvitation() {
    question_->setFont(headlineFont(font()));
    question_->setAlignment(Qt::AlignCenter);
    question_->setWordWrap(true);
    auto* invitation = new HintLabel("invitation");
    QFrame* card = benchmarkCard();
    auto* column = new QVBoxLayout(card);
    column->addStretch(2);
    column->addWidget(question_);
    column->addWidget(invitation);
    column->addStretch(3);
    invitation->setAlignment(Qt::AlignCenter);
    invitation->say(
        //: "Run" is the button that starts the benchmark.
        tr("Press Run to measure it. The benchmark works in memory, and writes no file."));
    return card;
}

QWidget* ReportView::makeChartCard() {
    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);
    title_->setWordWrap(true);
    numbers_->setObjectName("numbers");
    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(numbers_);
    heading->addSpacing(sectionGap(this));
    heading->addWidget(makeExportButton());

    auto* body = new QStackedWidget;
    body->addWidget(chart_);
    body->addWidget(figures_);
    connect(numbers_, &QCheckBox::toggled, body, &QStackedWidget::setCurrentIndex);
    connect(numbers_, &QCheckBox::toggled, this, &ReportView::showTable);

    QFrame* card = benchmarkCard();
    auto* column = new QVBoxLayout(card);
    column->addLayout(heading);
    column->addWidget(body, 1);
    column->addWidget(note_);
    return card;
}

QWidget* ReportView::makeExportButton() {
    auto* button = new QPushButton(tr("E&xport"));
    auto* menu = new QMenu(button);
    button->setObjectName("export");
    button->setMenu(menu);
    const auto add = [&](const char* name, const QString& text, auto save) {
        menu->addAction(text, this, save)->setObjectName(name);
    };
    add("exportPdf", tr("This chart as P&DF…"),
        [this] { exportAs('-' + sheet().table.id + ".pdf", sheet().pdf()); });
    add("exportPng", tr("This chart as &PNG…"),
        [this] { exportAs('-' + sheet().table.id + ".png", sheet().png()); });
    menu->addSeparator();
    add("exportCsv", tr("All numbers as &CSV…"),
        [this] { exportAs(".csv", bench::toCsv(report_)); });
    add("exportJson", tr("All numbers as &JSON…"),
        [this] { exportAs(".json", bench::toJson(report_)); });
    return button;
}

void ReportView::setQuestion(const QString& question) {
    question_->setText(question);
    index_->hide();
    setCurrentIndex(0);
}

void ReportView::setReport(const bench::Report& report) {
    tables_->clear();
    report_ = report;
    answer_->setAnswer(report.answer);
    conditions_->say(report.conditions());
    listed_ = report.tables;
    std::stable_partition(listed_.begin(), listed_.end(),
                          [](const bench::Table& table) { return !table.published(); });
    listed_.insert(listed_.begin(), report.answer.table);
    for (const bench::Table& table : listed_) {
        auto* item = new QListWidgetItem(table.title, tables_);
        item->setData(Qt::UserRole, table.id);
    }
    tables_->setCurrentRow(0);
    index_->show();
    setCurrentIndex(1);
}

void ReportView::showTable() {
    const int row = tables_->currentRow();
    if (row < 0)
        return;
    const bench::Table& table = listed_.at(std::size_t(row));
    title_->setText(numbers_->isChecked() ? table.numbersTitle() : table.chartTitle());
    chart_->setTable(table);
    figures_->setTable(table);
    QStringList note{table.note};
    if (const int runs = table.rows.front().value.runs; runs > 1)
        note << tr("Measured figures are means of %n runs, with 95% confidence intervals.", nullptr,
                   runs);
    note_->say(note.join(u' '));
}

ChartSheet ReportView::sheet() const {
    const int row = tables_->currentRow();
    const bench::Table& table = listed_.at(std::size_t(row));
    QStringList heading{table.chartTitle()};
    QStringList caption{note_->text()};
    if (row == 0) {
        heading << report_.answer.headline;
        for (const bench::Answer::Point& point : report_.answer.points)
            //: %1 is a heading, and %2 the sentences under it.
            caption << tr("%1: %2").arg(point.title, point.text);
    }
    if (!table.published())
        caption << report_.conditions();
    return {table, heading.join(u'\n'), caption.join(u'\n')};
}

void ReportView::exportAs(const QString& ending, const QByteArray& bytes) {
    chooseSavePath(this, tr("Export"), documentsFolder() + "/benchmark-" + report_.study + ending,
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
