#include "encrypt_tab.h"

#include "common/file_chooser.h"
#include "common/plain_text.h"
#include "file_panel.h"
#include "protection_form.h"
#include "recipient_text_button.h"
#include "recipients_form.h"
#include "run_bar.h"

#include <featherlock/paths.h>

#include <QPushButton>

namespace featherlock::gui {

EncryptTab::EncryptTab(QWidget* parent)
    : BatchTab(
          Direction::Encrypt,
          tr("Each gets an encrypted copy. The original stays, unless you choose otherwise.\nTo "
             "give each file its own password, have them made up or import a list."),
          parent),
      form_(new ProtectionForm), recipientText_(new RecipientTextButton),
      makePage_(new QPushButton(tr("Send as a we&b page…"))) {
    makePage_->setObjectName("makePage");
    makePage_->setToolTip(tr("One HTML file that opens in a browser, with nothing to install"));
    files()->addResultButtons({recipientText_, makePage_});
    setForm(form_);
    connect(files(), &FilePanel::resultsChanged, this, &EncryptTab::showResults);
    connect(recipientText_, &RecipientTextButton::said, runBar(), &RunBar::report);
    connect(makePage_, &QPushButton::clicked, this,
            [this] { emit pagesRequested(files()->results()); });
    connect(form_, &ProtectionForm::changed, this,
            [this] { runBar()->setObstacle(form_->obstacle()); });
    connect(form_, &ProtectionForm::submitted, runBar(), &RunBar::press);
    connect(form_, &ProtectionForm::sectionsChanged, addSections(form_->sections()),
            &QWidget::setVisible);
    connect(batch(), &Batch::finished, this, &EncryptTab::conclude);
    showResults();
}

void EncryptTab::addFiles(const QStringList& paths) {
    QStringList documents = paths;
    const QStringList keys = busy() ? QStringList() : takeKeyFiles(documents);
    BatchTab::addFiles(documents);
    if (!keys.isEmpty())
        form_->addRecipientFiles(keys);
}

void EncryptTab::offerNoPages() {
    offersPages_ = false;
    showResults();
}

void EncryptTab::start() {
    const bool newFiles = batch()->model()->count([this](const BatchRow& row) {
        return willRun(row) && !lastRun_.contains(row.id);
    }) > 0;
    const QStringList leftOver = newFiles ? form_->leftOver() : QStringList();
    if (leftOver.isEmpty())
        return nameListAndStart();
    ask(this, tr("Left from the earlier files"),
        tr("The form was filled in for earlier files. If these go ahead as it is:") + "\n\n" +
            bulleted(leftOver),
        tr("&Encrypt them so"), [this] { nameListAndStart(); })
        ->setObjectName("leftOverQuestion");
}

void EncryptTab::nameListAndStart() {
    newList_.clear();
    if (!form_->makesUpPasswords())
        return BatchTab::start();
    choosePaths(this, Choice::NewPasswordList, [this](const QStringList& paths) {
        newList_ = paths.first();
        newListFree_ = !pathExists(newList_);
        BatchTab::start();
    });
}

void EncryptTab::complete(BatchOrder& order) {
    order.generatedList = newList_;
    order.protection = form_->protection();
    order.passwordUnsaved = form_->passwordUnkept();
    order.ownKeys = form_->recipients().ownKeys();
    order.ownCertificates = form_->recipients().ownCertificates();
    order.filesRead = form_->recipients().filesRead();
    lastRun_.removeIf([this](int id) {
        const BatchRow* row = batch()->model()->find(id);
        return !row || !row->pending();
    });
    for (const BatchRow& row : batch()->model()->rows())
        if (willRun(row))
            lastRun_ << row.id;
    form_->beginUse();
}

void EncryptTab::conclude(const QString& summary, bool allWell) {
    if (!newList_.isEmpty() && newListFree_ && pathExists(newList_))
        runBar()->report(tr("%1 The only copy of the passwords is %2. Keep it safe, and do not "
                            "send it with the files.")
                             .arg(summary, shownPath(newList_)),
                         allWell ? Tone::Good : Tone::Warning);
    form_->endUse(batch()->model()->count([this](const BatchRow& row) {
        return row.state == BatchRow::State::Done && lastRun_.contains(row.id);
    }) > 0);
    if (allWell)
        form_->startOver();
}

void EncryptTab::showResults() {
    const QStringList results = files()->results();
    recipientText_->setFile(results.isEmpty() ? QString() : results.last());
    recipientText_->setVisible(!results.isEmpty());
    makePage_->setVisible(!results.isEmpty() && offersPages_);
}

void EncryptTab::refresh() {
    if (busy())
        return;
    // A row without an owner password of its own asks the most of the form.
    std::shared_ptr<const ListEntry> sample;
    bool allListed = true;
    for (const BatchRow& row : batch()->model()->rows()) {
        if (!row.pending())
            continue;
        allListed &= row.listed != nullptr;
        if (row.listed && (!sample || (sample->ownerPassword && !row.listed->ownerPassword)))
            sample = row.listed;
    }
    form_->setListed(allListed ? sample : nullptr);
    runBar()->setObstacle(form_->obstacle());
}

} // namespace featherlock::gui
