#include "run_bar.h"

#include "batch.h"
#include "common/hint_label.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace featherlock::gui {

RunBar::RunBar(Batch* batch, QWidget* parent)
    : QWidget(parent), batch_(batch), status_(new HintLabel("status")), progress_(new QProgressBar),
      cancel_(new QPushButton(tr("Cancel"))), start_(new QPushButton) {
    progress_->setObjectName("progress");
    progress_->setAccessibleName(tr("Progress"));
    cancel_->setObjectName("cancel");
    cancel_->setAutoDefault(false);
    start_->setObjectName("start");
    start_->setDefault(true);
    start_->setMinimumSize(fontMetrics().averageCharWidth() * 20, fontMetrics().height() * 2);
    cancel_->setMinimumSize(start_->minimumSize());

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(status_, 1);
    row->addWidget(progress_, 1);
    row->addStretch();
    row->addWidget(cancel_);
    row->addWidget(start_);

    connect(start_, &QPushButton::clicked, this, &RunBar::startRequested);
    connect(cancel_, &QPushButton::clicked, batch_, &Batch::cancel);
    connect(batch_, &Batch::changed, this, &RunBar::refresh);
    connect(batch_, &Batch::remark, this,
            [this](const QString& text) { report(text, Tone::Warning); });
    connect(batch_, &Batch::finished, this, [this](const QString& summary, bool allWell) {
        const bool failed = batch_->model()->count(BatchRow::State::Failed) > 0;
        report(summary, allWell ? Tone::Good : failed ? Tone::Bad : Tone::Plain);
    });
    for (const auto signal : {&BatchModel::rowsInserted, &BatchModel::rowsRemoved})
        connect(batch_->model(), signal, this, [this] { report({}, Tone::Plain); });
    refresh();
}

void RunBar::setObstacle(const QString& text) {
    obstacle_ = text;
    refresh();
}

void RunBar::report(const QString& text, Tone tone) {
    report_ = text;
    tone_ = tone;
    refresh();
}

bool RunBar::mayStart() const {
    return start_->isEnabled();
}

void RunBar::press() {
    start_->click();
}

void RunBar::refresh() {
    const bool encrypting = batch_->direction() == Direction::Encrypt;
    const bool busy = batch_->busy();
    const int pending = batch_->pendingCount();
    if (pending > 1)
        start_->setText(
            (encrypting ? tr("Encrypt %1 files") : tr("Decrypt %1 files")).arg(pending));
    else
        start_->setText(encrypting ? tr("Encrypt") : tr("Decrypt"));
    progress_->setVisible(busy);
    const bool justStarted = busy && cancel_->isHidden();
    cancel_->setVisible(busy);
    if (justStarted)
        cancel_->setFocus();
    start_->setVisible(!busy);
    start_->setEnabled(!busy && !batch_->scanning() && pending > 0 && obstacle_.isEmpty());

    if (busy) {
        const double done = batch_->filesDone();
        const int total = batch_->filesInRun();
        progress_->setValue(static_cast<int>(done * 100 / total));
        status_->say((encrypting ? tr("Encrypting %1 of %2…") : tr("Decrypting %1 of %2…"))
                         .arg(std::min(static_cast<int>(done) + 1, total))
                         .arg(total),
                     Tone::Plain);
    } else if (batch_->scanning()) {
        status_->say(tr("Looking for PDFs…"));
    } else if (const QString obstacle = pending > 0 ? obstacle_ : QString(); report_.isEmpty()) {
        status_->say(obstacle);
    } else {
        status_->say((report_ + ' ' + obstacle).trimmed(), tone_);
    }
}

} // namespace featherlock::gui
