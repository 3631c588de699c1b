#include "decrypt_tab.h"

#include "common/file_chooser.h"
#include "common/form_layout.h"
#include "common/hint_label.h"
#include "common/plain_text.h"
#include "common/unlock_form.h"
#include "run_bar.h"
#include "secrets/session_secrets.h"

#include <featherlock/paths.h>

#include <QScopedValueRollback>

namespace featherlock::gui {

DecryptTab::DecryptTab(QWidget* parent)
    : BatchTab(Direction::Decrypt,
               tr("Each gets a copy that opens without a password. Just to read a file, open it "
                  "under Read, which leaves no copy on disk."),
               parent),
      form_(new UnlockForm), hint_(new HintLabel("unlockHint")) {
    auto* part = new QWidget;
    auto* column = flushColumn(part);
    column->addWidget(form_);
    column->addWidget(hint_);
    part->setFocusProxy(form_);
    setForm(part);
    connect(form_, &UnlockForm::changed, this, &DecryptTab::refresh);
    for (const auto signal : {&SessionSecrets::learned, &SessionSecrets::forgotten})
        connect(&SessionSecrets::instance(), signal, this, &DecryptTab::refresh);
    connect(form_, &UnlockForm::submitted, runBar(), &RunBar::press);
    connect(batch(), &Batch::finished, this, [this](const QString&, bool allWell) {
        if (allWell)
            form_->clear();
        else
            retry();
    });
}

void DecryptTab::addFiles(const QStringList& paths) {
    QStringList documents = paths;
    const QStringList keys = takeKeyFiles(documents);
    BatchTab::addFiles(documents);
    if (!documents.isEmpty()) {
        SessionSecrets::instance().addOwnKeys();
        SessionSecrets::instance().recallFor(
            absolutePath(documents.first()), this, [this](const QString& problem) {
                runBar()->report(tr("The remembered passwords are not tried. %1").arg(problem),
                                 Tone::Warning);
            });
    }
    if (!keys.isEmpty())
        form_->setKeyFile(keys.first());
    if (keys.size() > 1)
        runBar()->report(tr("Only the first key file was taken."), Tone::Warning);
}

void DecryptTab::retry() {
    for (const BatchRow& row : batch()->model()->rows())
        if (row.failedWith(Cause::WrongPassword) && row.inspection)
            form_->offerEncodings(*row.inspection, form_->typed());
    if (isVisible())
        form_->retry();
    offerWhatIsLeft();
}

void DecryptTab::offerWhatIsLeft() {
    QStringList altered;
    for (const BatchRow& row : batch()->model()->rows()) {
        if (row.state == BatchRow::State::Ready || row.state == BatchRow::State::Cancelled)
            return; // The answer would cover a file that the user has not been told about.
        if (row.error && row.error->acceptingChangesHelps())
            altered << shownName(row.input);
    }
    if (altered.isEmpty())
        return;
    constexpr qsizetype mostShown = 6;
    ask(this, tr("Changed after it was encrypted"),
        tr("Damaged or altered: %1.").arg(altered.size()) + "\n\n" +
            bulleted(altered.mid(0, mostShown)) + "\n\n" +
            tr("What is left can be decrypted, but may not be what was sent. The originals are "
               "kept."),
        tr("&Decrypt what is left"),
        [this] {
            const QScopedValueRollback once(acceptChanges_, true);
            start();
        })
        ->setObjectName("changedQuestion");
}

void DecryptTab::complete(BatchOrder& order) {
    try {
        order.credentials = form_->credentials();
        order.known = SessionSecrets::instance().known();
        order.credentials.acceptChanges = acceptChanges_;
        // What is left of a file never takes its place.
        order.inPlace &= !acceptChanges_;
        if (!form_->keyFile().isEmpty())
            order.filesRead << form_->keyFile();
    } catch (const Error&) {
        form_->retry();
        throw;
    }
}

void DecryptTab::refresh() {
    const bool opensFreely = batch()->model()->count([](const BatchRow& row) {
        return row.pending() && row.inspection && !row.inspection->needsPassword;
    }) > 0;
    const bool restricted = batch()->model()->count([](const BatchRow& row) {
        return row.pending() && row.inspection && row.inspection->denied;
    }) > 0;
    const bool listed = batch()->model()->count(
                            [](const BatchRow& row) { return row.pending() && row.listed; }) > 0;
    const int certified = batch()->model()->count([](const BatchRow& row) {
        return row.pending() && row.inspection &&
               row.inspection->handler == Inspection::Handler::Certificates;
    });
    std::vector<Inspection> kinds;
    for (const BatchRow& row : batch()->model()->rows()) {
        const auto alike = [&](const Inspection& kind) {
            return kind.handler == row.inspection->handler &&
                   takesKeys(kind) == takesKeys(*row.inspection) &&
                   takesPassword(kind) == takesPassword(*row.inspection);
        };
        if (row.pending() && row.inspection && std::ranges::none_of(kinds, alike))
            kinds.push_back(*row.inspection);
    }
    if (!busy())
        form_->setFiles(kinds);
    const bool keyOnly = form_->keyOnly();
    QStringList hints;
    if (certified > 0)
        hints << tr("A file for certificates takes the private key of one of them.");
    if (listed)
        hints << tr("Each file from the list opens with its own password.");
    if (restricted)
        hints << tr("A file with restricted permissions takes its owner password.");
    const bool known = !SessionSecrets::instance().known()->empty();
    if (known)
        hints << tr("Your own keys, and the passwords that opened other files, are tried too.");
    hint_->say(hints.join(u' '));
    const bool lacking = form_->isEmpty() && !opensFreely && !listed && !known;
    runBar()->setObstacle(!lacking  ? QString()
                          : keyOnly ? tr("Choose your key file.")
                                    : tr("Enter the password, or choose a key."));
}

} // namespace featherlock::gui
