#include "batch_tab.h"

#include "common/file_chooser.h"
#include "common/form_layout.h"
#include "file_panel.h"
#include "list_dialog.h"
#include "output_form.h"
#include "run_bar.h"

#include <QDropEvent>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStyle>

namespace featherlock::gui {
namespace {

/// A column of a fixed width in characters, which scrolls if it must.
QScrollArea* formColumn(int characters) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFixedWidth(area->fontMetrics().averageCharWidth() * characters +
                        area->style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    return area;
}

// The form keeps its width when the scroll bar comes, so that its lines do not wrap anew.
void fillColumn(QScrollArea* area, QWidget* form) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(sectionGap(area), 0, 2, 0);
    column->addWidget(form);
    column->addStretch(1);
    content->setFixedWidth(area->width() - area->style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    area->setWidget(content);
}

} // namespace

BatchTab::BatchTab(Direction direction, const QString& invitation, QWidget* parent)
    : QWidget(parent), batch_(new Batch(direction, this)),
      files_(new FilePanel(batch_, invitation)),
      import_(files_->addSource("importList", tr("&Import list…"))), side_(formColumn(64)),
      output_(new OutputForm(direction)), runBar_(new RunBar(batch_)) {
    setAcceptDrops(true);
    import_->setToolTip(tr("A CSV file with a column of files and one of passwords"));

    connect(files_, &FilePanel::pathsChosen, this, &BatchTab::addFiles);
    connect(files_, &FilePanel::openRequested, this, &BatchTab::openRequested);
    connect(import_, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choice::PasswordList,
                    [this](const QStringList& paths) { importList(paths.first()); });
    });
    connect(files_, &FilePanel::retryRequested, this, [this](const QSet<int>& rows) {
        chosenRows_ = rows;
        if (runBar_->mayStart())
            start();
        else
            form_->setFocus();
    });
    connect(runBar_, &RunBar::startRequested, this, [this] {
        chosenRows_.clear();
        start();
    });
    connect(batch_, &Batch::changed, this, [this] {
        side_->setEnabled(!busy());
        output_->setEnabled(!busy());
        import_->setEnabled(!busy());
        refresh();
    });
    connect(batch_, &Batch::finished, this, [this](const QString&, bool allWell) {
        if (allWell)
            output_->keepOriginals();
        if (isVisible() && allWell)
            files_->focusResult();
        else if (isVisible())
            form_->setFocus();
    });
}

void BatchTab::setForm(QWidget* form) {
    form_ = form;
    fillColumn(side_, form);
    auto* rule = new QFrame;
    rule->setFrameStyle(QFrame::HLine | QFrame::Plain);
    rule->setForegroundRole(QPalette::Mid);

    auto* grid = new QGridLayout(this);
    grid->addWidget(files_, 0, 0);
    grid->addWidget(side_, 0, 1, 2, 1);
    grid->addWidget(output_, 1, 0);
    grid->addWidget(rule, 2, 0, 1, 2);
    grid->addWidget(runBar_, 3, 0, 1, 2);
    grid->setRowStretch(0, 1);
    refresh();
}

QWidget* BatchTab::addSections(QWidget* sections) {
    QScrollArea* area = formColumn(60);
    fillColumn(area, sections);
    files_->addBesideList(area);
    area->hide();
    connect(batch_, &Batch::changed, area, [=, this] { area->setEnabled(!busy()); });
    return area;
}

void BatchTab::addFiles(const QStringList& paths) {
    static const QRegularExpression sheet(R"(\.(csv|tsv|xlsx?|ods|numbers)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (paths.size() == 1 && paths.first().contains(sheet) && !busy())
        return importList(paths.first());
    batch_->add(paths);
    form_->setFocus();
}

void BatchTab::importList(const QString& path) {
    new ListDialog(path, batch_->direction(), this,
                   [this](std::vector<ListEntry> entries, const QString& folder) {
                       if (busy())
                           return emit batch_->remark(
                               tr("The list was not imported, since a run had begun."));
                       batch_->setList(std::move(entries), folder);
                       form_->setFocus();
                   });
}

void BatchTab::start() {
    try {
        BatchOrder order = output_->order();
        complete(order);
        batch_->start(std::move(order), chosenRows_);
    } catch (const Error& error) {
        runBar_->report(error.message(), Tone::Bad);
    }
}

bool BatchTab::willRun(const BatchRow& row) const {
    return row.pending() && (chosenRows_.isEmpty() || chosenRows_.contains(row.id));
}

void BatchTab::dragEnterEvent(QDragEnterEvent* event) {
    acceptPaths(*event);
}

void BatchTab::dropEvent(QDropEvent* event) {
    addFiles(acceptPaths(*event));
}

} // namespace featherlock::gui
