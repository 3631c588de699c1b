#include "batch_tab.h"

#include "common/file_chooser.h"
#include "common/form_layout.h"
#include "file_panel.h"
#include "output_form.h"
#include "run_bar.h"

#include <QDropEvent>
#include <QScrollArea>
#include <QStyle>
#include <QTimer>

namespace featherlock::gui {

BatchTab::BatchTab(Direction direction, const QString& invitation, QWidget* parent)
    : QWidget(parent), batch_(new Batch(direction, this)),
      files_(new FilePanel(batch_, invitation)), side_(new QScrollArea),
      output_(new OutputForm(direction)), runBar_(new RunBar(batch_)) {
    setAcceptDrops(true);
    side_->setFrameShape(QFrame::NoFrame);
    side_->setFocusPolicy(Qt::NoFocus);
    side_->setWidgetResizable(true);
    side_->setFixedWidth(fontMetrics().averageCharWidth() * 62 +
                         style()->pixelMetric(QStyle::PM_ScrollBarExtent));

    connect(files_, &FilePanel::pathsChosen, this, &BatchTab::addFiles);
    connect(files_, &FilePanel::openRequested, this, &BatchTab::openRequested);
    connect(runBar_, &RunBar::startRequested, this, &BatchTab::start);
    connect(batch_, &Batch::changed, this, [this] {
        side_->setEnabled(!busy());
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
    batch_->add(paths);
    form_->setFocus();
}

void BatchTab::start() {
    try {
        BatchOrder order{{}, {}, output_->folder(), output_->removeOriginals()};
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
