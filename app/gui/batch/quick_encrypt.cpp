#include "quick_encrypt.h"

#include "batch.h"
#include "batch_table.h"
#include "common/form_layout.h"
#include "common/hint_label.h"
#include "common/new_password_form.h"
#include "launch_gate.h"
#include "protection_form.h"
#include "run_bar.h"

#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>

namespace featherlock::gui {

int runQuickEncrypt(Cipher cipher, const QStringList& files) {
    LaunchGate gate(cipherInfo(cipher).name);
    if (gate.handOver(files))
        return 0;
    QuickEncryptDialog dialog(cipher);
    dialog.addFiles(files);
    QObject::connect(&gate, &LaunchGate::received, &dialog, [&](const QStringList& more) {
        dialog.addFiles(more);
        dialog.raise();
        dialog.activateWindow();
    });
    QObject::connect(&dialog, &QuickEncryptDialog::started, &gate, &LaunchGate::close);
    QObject::connect(&dialog, &QDialog::finished, &gate, &LaunchGate::close);
    dialog.exec();
    return dialog.exitStatus();
}

QuickEncryptDialog::QuickEncryptDialog(Cipher cipher, QWidget* parent)
    : QDialog(parent), cipher_(cipher),
      envelope_(cipherInfo(cipher).extended && envelopeRemembered()),
      batch_(new Batch(Direction::Encrypt, this)),
      password_(new NewPasswordForm("password", tr("&Password"))), runBar_(new RunBar(batch_)),
      close_(new QPushButton(tr("Close"))) {
    setWindowTitle(tr("Encrypt with %1").arg(cipherInfo(cipher).title));
    auto* table = new BatchTable(batch_->model());
    table->horizontalHeader()->hide();
    table->setSelectionMode(QTableView::NoSelection);
    auto* who = new HintLabel("whoCanOpen");
    who->say(whoCanOpen(cipher_, envelope_));

    auto* column = new QVBoxLayout(this);
    column->addWidget(table, 1);
    column->addWidget(password_);
    column->addWidget(who);
    column->addWidget(runBar_);
    runBar_->layout()->addWidget(close_);
    close_->setObjectName("close");
    close_->hide();
    password_->hideGenerator();
    password_->setFocus();
    resize(fontMetrics().averageCharWidth() * 88, fontMetrics().height() * 21);

    connect(password_, &NewPasswordForm::changed, this, &QuickEncryptDialog::refresh);
    connect(password_, &NewPasswordForm::submitted, runBar_, &RunBar::press);
    connect(runBar_, &RunBar::startRequested, this, [this] {
        emit started();
        batch_->start({protection(), {}, {}});
    });
    connect(batch_, &Batch::changed, this, [this] { password_->setEnabled(!batch_->busy()); });
    connect(batch_, &Batch::finished, this, &QuickEncryptDialog::conclude);
    connect(close_, &QPushButton::clicked, this, &QDialog::reject);
    refresh();
}

void QuickEncryptDialog::addFiles(const QStringList& paths) {
    batch_->add(paths);
}

int QuickEncryptDialog::exitStatus() const {
    const int cancelled = Error(Cause::Cancelled, {}).exitStatus();
    for (const BatchRow& job : batch_->model()->rows())
        if (job.pending())
            return job.error ? job.error->exitStatus() : cancelled;
    return batch_->model()->rowCount() > 0 ? 0 : cancelled;
}

void QuickEncryptDialog::reject() {
    if (!batch_->busy())
        return QDialog::reject();
    auto* box = new QMessageBox(QMessageBox::Question, tr("Stop encrypting?"),
                                tr("Some files are not encrypted yet. Those that are done stay, "
                                   "and no original is changed."),
                                QMessageBox::NoButton, this);
    box->setObjectName("stopQuestion");
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* stop = box->addButton(tr("&Stop and close"), QMessageBox::DestructiveRole);
    stop->setObjectName("stop");
    box->setDefaultButton(box->addButton(tr("&Go on"), QMessageBox::RejectRole));
    connect(stop, &QPushButton::clicked, this, [this] {
        closeWhenStopped_ = true;
        batch_->cancel();
    });
    connect(batch_, &Batch::finished, box, &QDialog::reject);
    box->open();
}

Protection QuickEncryptDialog::protection() const {
    Protection result;
    result.cipher = cipher_;
    result.envelope = envelope_;
    result.userPassword = password_->password();
    return result;
}

void QuickEncryptDialog::refresh() {
    const Protection wanted = protection();
    Problem worst{};
    if (wanted.userPassword)
        for (const Problem& problem : checkProtection(wanted))
            if (!worst.fatal)
                worst = problem;
    password_->setProblem(worst.text, worst.fatal);
    runBar_->setObstacle(!wanted.userPassword      ? tr("Choose a password.")
                         : worst.fatal             ? tr("Choose another password.")
                         : !password_->confirmed() ? tr("Type the same password twice.")
                                                   : QString());
}

void QuickEncryptDialog::conclude() {
    const bool allDone = batch_->pendingCount() == 0;
    const bool notices = batch_->model()->count([](const BatchRow& job) {
        return !job.outcome.notices.isEmpty();
    }) > 0;
    if (closeWhenStopped_ || (allDone && !notices))
        return done(allDone ? Accepted : Rejected);
    if (allDone) {
        password_->clear();
        password_->hide();
    }
    close_->show();
    close_->setFocus();
}

} // namespace featherlock::gui
