#include "encrypt_tab.h"

#include "common/file_chooser.h"
#include "file_panel.h"
#include "protection_form.h"
#include "run_bar.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace featherlock::gui {

EncryptTab::EncryptTab(QWidget* parent)
    : BatchTab(
          Direction::Encrypt,
          tr("Each gets an encrypted copy, and the original stays as it is.\nTo give each file "
             "its own password, import a list."),
          parent),
      form_(new ProtectionForm), import_(files()->addSource("importList", tr("&Import list…"))) {
    import_->setToolTip(tr("A CSV file with the columns \"file\" and \"password\""));
    setForm(form_);
    connect(import_, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choice::PasswordList,
                    [this](const QStringList& paths) { importList(paths.first()); });
    });
    connect(form_, &ProtectionForm::changed, this,
            [this] { runBar()->setObstacle(form_->obstacle()); });
    connect(form_, &ProtectionForm::submitted, runBar(), &RunBar::press);
    connect(form_, &ProtectionForm::expanded, this, &EncryptTab::scrollTo);
    connect(batch(), &Batch::finished, this, [this](const QString&, bool allWell) {
        if (allWell)
            form_->forgetTypedPasswords();
    });
}

void EncryptTab::addFiles(const QStringList& paths) {
    if (paths.size() == 1 && paths.first().endsWith(".csv", Qt::CaseInsensitive) && !busy())
        importList(paths.first());
    else
        BatchTab::addFiles(paths);
}

void EncryptTab::complete(BatchOrder& order) {
    order.protection = form_->protection();
}

void EncryptTab::refresh() {
    import_->setEnabled(!busy());
    if (busy())
        return;
    // A row without an owner password of its own asks the most of the form.
    std::shared_ptr<const ListEntry> sample;
    bool allListed = true;
    for (const BatchRow& job : batch()->model()->rows()) {
        if (!job.pending())
            continue;
        allListed &= job.listed != nullptr;
        if (job.listed && (!sample || (sample->ownerPassword && !job.listed->ownerPassword)))
            sample = job.listed;
    }
    form_->setListed(allListed ? sample : nullptr);
    runBar()->setObstacle(form_->obstacle());
}

void EncryptTab::importList(const QString& path) {
    try {
        batch()->setList(readListEntries(path));
    } catch (const Error& error) {
        auto* box =
            new QMessageBox(QMessageBox::Warning, tr("Import list"), {}, QMessageBox::Ok, this);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setTextFormat(Qt::PlainText);
        box->setText(
            tr("%1 was not imported.\n\n%2").arg(QFileInfo(path).fileName(), error.message()));
        box->open();
    }
}

} // namespace featherlock::gui
