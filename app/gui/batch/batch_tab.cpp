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
#include <QTimer>

namespace featherlock::gui {

BatchTab::BatchTab(Direction direction, const QString& invitation, QWidget* parent)
    : QWidget(parent), batch_(new Batch(direction, this)),
      files_(new FilePanel(batch_, invitation)),
      import_(files_->addSource("importList", tr("&Import list…"))), side_(new QScrollArea),
      output_(new OutputForm(direction)), runBar_(new RunBar(batch_)) {
    setAcceptDrops(true);
    import_->setToolTip(tr("A CSV file with a column of files and one of passwords"));
    side_->setFrameShape(QFrame::NoFrame);
    side_->setFocusPolicy(Qt::NoFocus);
    side_->setWidgetResizable(true);
    side_->setFixedWidth(fontMetrics().averageCharWidth() * 62 +
                         style()->pixelMetric(QStyle::PM_ScrollBarExtent));

    connect(files_, &FilePanel::pathsChosen, this, &BatchTab::addFiles);
    connect(files_, &FilePanel::openRequested, this, &BatchTab::openRequested);
    connect(import_, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choice::PasswordList,
                    [this](const QStringList& paths) { importList(paths.first()); });
    });
    connect(runBar_, &RunBar::startRequested, this, &BatchTab::start);
    connect(batch_, &Batch::changed, this, [this] {
        side_->setEnabled(!busy());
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
    auto* content = new QWidget;
    auto* forms = new QVBoxLayout(content);
    forms->setContentsMargins(sectionGap(this), 0, sectionGap(this) / 2, 0);
    forms->addWidget(form);
    forms->addSpacing(sectionGap(this));
    forms->addWidget(output_);
    forms->addStretch();
    side_->setWidget(content);
    content->setAutoFillBackground(false);
    side_->viewport()->setAutoFillBackground(false);
    auto* rule = new QFrame;
    rule->setFrameStyle(QFrame::HLine | QFrame::Sunken);

    auto* column = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addWidget(files_, 1);
    row->addWidget(side_);
    column->addWidget(rule);
    column->addWidget(runBar_);
    refresh();
}

void BatchTab::scrollTo(QWidget* part) {
    // Its size is known only once the layout has run.
    QTimer::singleShot(0, part, [this, part] {
        side_->widget()->resize(side_->widget()->width(),
                                side_->widget()->heightForWidth(side_->widget()->width()));
        side_->ensureWidgetVisible(part, 0, 0);
    });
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
        batch_->start(std::move(order));
    } catch (const Error& error) {
        runBar_->report(error.message(), Tone::Bad);
    }
}

void BatchTab::dragEnterEvent(QDragEnterEvent* event) {
    acceptPaths(*event);
}

void BatchTab::dropEvent(QDropEvent* event) {
    addFiles(acceptPaths(*event));
}

} // namespace featherlock::gui
