#include "decrypt_tab.h"

#include "common/form_layout.h"
#include "common/hint_label.h"
#include "common/unlock_form.h"
#include "run_bar.h"

namespace featherlock::gui {

DecryptTab::DecryptTab(QWidget* parent)
    : BatchTab(Direction::Decrypt,
               tr("Each gets a copy that opens without a password. Just to read a file, open it "
                  "in the viewer, which leaves no copy on disk."),
               parent),
      form_(new UnlockForm), hint_(new HintLabel("unlockHint")) {
    auto* part = new QWidget;
    auto* column = flushColumn(part);
    column->addWidget(form_);
    column->addWidget(hint_);
    part->setFocusProxy(form_);
    setForm(part);
    connect(form_, &UnlockForm::changed, this, &DecryptTab::refresh);
    connect(form_, &UnlockForm::submitted, runBar(), &RunBar::press);
    connect(batch(), &Batch::finished, this, [this](const QString&, bool allWell) {
        if (allWell)
            form_->clear();
        else if (isVisible())
            form_->retry();
    });
}

void DecryptTab::complete(BatchOrder& order) {
    if (form_->isEmpty())
        return;
    try {
        order.credentials = form_->credentials();
    } catch (const Error&) {
        form_->retry();
        throw;
    }
}

void DecryptTab::refresh() {
    const bool opensFreely = batch()->model()->count([](const BatchRow& job) {
        return job.pending() && job.inspection && !job.inspection->needsPassword;
    }) > 0;
    const bool restricted = batch()->model()->count([](const BatchRow& job) {
        return job.pending() && job.inspection && job.inspection->denied;
    }) > 0;
    if (restricted)
        hint_->say(tr("A file with restricted permissions takes its owner password."));
    else if (hasCredentials() && form_->isEmpty())
        hint_->say(tr("What opened the file in the viewer will be used."));
    else
        hint_->say({});
    runBar()->setObstacle(form_->isEmpty() && !hasCredentials() && !opensFreely
                              ? tr("Enter the password, or choose a key.")
                              : QString());
}

} // namespace featherlock::gui
