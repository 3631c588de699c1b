#include "benchmark/report_view.h"

#include "bench/formats.h"
#include "benchmark/answer_view.h"
#include "benchmark/chart.h"
#include "benchmark/figure_table.h"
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
#include <QStandardPaths>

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
      chart_(new Chart), figures_(new FigureTable), note_(new HintLabel("note")),
      conditions_(new HintLabel("conditions")) {
    tables_->setObjectName("tables");
    tables_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tables_->setWordWrap(true);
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
    addWidget(page);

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
        tr("Press Run to measure it. The benchmark works in memory, and writes no file."));
    return card;
}

QWidget* ReportView::makeChartCard() {
    QFont bold = font();
    bold.setBold(true);
    title_->setFont(bold);
    title_->setWordWrap(true);
    auto* numbers = new QCheckBox(tr("Show &numbers"));
    numbers->setObjectName("numbers");
    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(numbers);
    heading->addSpacing(sectionGap(this));
    heading->addWidget(makeExportButton());

    auto* body = new QStackedWidget;
    body->addWidget(chart_);
    body->addWidget(figures_);
    connect(numbers, &QCheckBox::toggled, body, &QStackedWidget::setCurrentIndex);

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
    add("exportCsv", tr("All figures as &CSV…"),
        [this] { exportAs(".csv", bench::toCsv(report_)); });
    add("exportJson", tr("All figures as &JSON…"),
        [this] { exportAs(".json", bench::toJson(report_)); });
    return button;
}

void ReportView::setQuestion(const QString& question) {
    question_->setText(question);
}

void ReportView::setReport(const bench::Report& report) {
    tables_->clear();
    report_ = report;
    answer_->setAnswer(report.answer);
    conditions_->say(report.conditions());
    for (int row = 0; row <= int(report.tables.size()); ++row)
        tables_->addItem(tableAt(row).title);
    tables_->setCurrentRow(0);
    index_->show();
    setCurrentIndex(1);
}

const bench::Table& ReportView::tableAt(int row) const {
    return row == 0 ? report_.answer.table : report_.tables.at(std::size_t(row - 1));
}

void ReportView::showTable(int row) {
    if (row < 0)
        return;
    const bench::Table& table = tableAt(row);
    const int runs = table.rows.front().value.runs;
    title_->setText(table.title);
    chart_->setTable(table);
    figures_->setTable(table);
    note_->say(runs < 2 ? table.note
                        : tr("%1 The figures are means of %n runs, with 95% confidence intervals.",
                             nullptr, runs)
                              .arg(table.note));
}

ChartSheet ReportView::sheet() const {
    const int row = tables_->currentRow();
    const bench::Table& table = tableAt(row);
    QStringList caption{note_->text()};
    if (row == 0) {
        for (const bench::Answer::Point& point : report_.answer.points)
            caption << tr("%1: %2").arg(point.title, point.text);
    }
    if (!table.published)
        caption << report_.conditions();
    return {table, row == 0 ? report_.answer.headline.join(u'\n') : table.title,
            caption.join(u'\n')};
}

void ReportView::exportAs(const QString& ending, const QByteArray& bytes) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    chooseSavePath(this, tr("Export"), folder + "/benchmark-" + report_.study + ending,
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
