#include "document_tab.h"

#include "common/glyph.h"
#include "common/hint_label.h"
#include "common/unlock_form.h"
#include "icons.h"
#include "notice_page.h"
#include "page_view.h"
#include "reader.h"

#include <QFileInfo>
#include <QPushButton>

namespace featherlock::gui {

DocumentTab::DocumentTab(QString path, ViewerActions& actions)
    : path_(std::move(path)), actions_(actions), waiting_(new NoticePage("waiting")),
      locked_(new NoticePage("locked")), refused_(new NoticePage("refused")), form_(new UnlockForm),
      problem_(new HintLabel("unlockProblem", this)), unlock_(new QPushButton) {
    waiting_->say(glyphIcon(Glyph::Document), tr("Opening…"), shortName());

    unlock_->setObjectName("unlock");
    unlock_->setDefault(true);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelUnlock");
    cancel->setShortcut(Qt::Key_Escape);
    locked_->add(form_);
    locked_->add(problem_);
    locked_->addButtons({unlock_, cancel});
    locked_->setFocusProxy(form_);

    auto* close = new QPushButton(tr("Close"));
    close->setObjectName("closeRefused");
    refused_->addButtons({close});
    refused_->setFocusProxy(close);

    for (NoticePage* page : {waiting_, locked_, refused_})
        addWidget(page);
    connect(form_, &UnlockForm::submitted, this, &DocumentTab::submit);
    connect(unlock_, &QPushButton::clicked, this, &DocumentTab::submit);
    connect(close, &QPushButton::clicked, this, &DocumentTab::closeRequested);
    connect(cancel, &QPushButton::clicked, this, [this] {
        opening_ = {};
        form_->clear();
        if (reader_)
            turnTo(reader_);
        else
            emit closeRequested();
    });
    open([] { return Credentials(); });
}

QString DocumentTab::shortName() const {
    return fontMetrics().elidedText(QFileInfo(path_).fileName(), Qt::ElideMiddle,
                                    fontMetrics().averageCharWidth() * 60);
}

bool DocumentTab::busy() const {
    return reader_ && reader_->busy();
}

void DocumentTab::refresh() {
    if (busy() || (currentWidget() != refused_ && QFileInfo(path_).lastModified() == modified_))
        return;
    turnTo(waiting_);
    dropReader();
    open([] { return Credentials(); });
}

void DocumentTab::open(std::function<Credentials()> credentials) {
    modified_ = QFileInfo(path_).lastModified();
    opening_ = Task(
        Task::Queue::Lengthy,
        [this, path = path_, credentials = std::move(credentials)](Task::Progress& progress) {
            auto viewed = std::make_shared<ViewedFile>(path, credentials(), progress.control());
            return [this, viewed = std::move(viewed)] { opened(viewed); };
        },
        [this](const Error& error) { notOpened(error); });
}

void DocumentTab::opened(const std::shared_ptr<ViewedFile>& viewed) {
    if (reader_ && viewed->file().denied())
        return notOpened({Cause::WrongPassword, tr("That is not the owner password.")});
    const int page = reader_ ? reader_->pages()->currentPage() : 0;
    dropReader();
    form_->clear();
    reader_ = new Reader(viewed, actions_);
    connect(reader_, &Reader::encryptRequested, this, &DocumentTab::encryptRequested);
    connect(reader_, &Reader::ownerPasswordRequested, this, &DocumentTab::askForPassword);
    connect(&reader_->document(), &DocumentModel::failed, this,
            [this](const Error& error) { refuse(tr("The document was closed"), error); });
    addWidget(reader_);
    turnTo(reader_);
    reader_->pages()->goTo({page});
}

void DocumentTab::notOpened(const Error& error) {
    const Cause cause = error.cause();
    const bool asked = currentWidget() == locked_;
    if (!asked && cause == Cause::PasswordNeeded) {
        askForPassword();
    } else if (asked && cause != Cause::Damaged) {
        // Also for a key file that is missing or is not one.
        setUnlocking(false);
        problem_->say(error.message(), Tone::Bad);
        form_->retry();
    } else {
        refuse(tr("This file cannot be opened"), error);
    }
}

void DocumentTab::askForPassword() {
    locked_->say(viewerIcon(Icon::Locked, Tone::Quiet),
                 reader_ ? tr("Enter the owner password") : tr("This document is encrypted"),
                 reader_ ? tr("It lifts the restrictions on this document.") : shortName());
    setUnlocking(false);
    turnTo(locked_);
}

void DocumentTab::submit() {
    if (opening_.running() || form_->isEmpty())
        return;
    setUnlocking(true);
    open(form_->deferredCredentials());
}

void DocumentTab::setUnlocking(bool unlocking) {
    problem_->say({});
    unlock_->setText(unlocking ? tr("Opening…") : tr("&Open"));
    unlock_->setEnabled(!unlocking);
}

void DocumentTab::refuse(const QString& heading, const Error& error) {
    form_->clear();
    refused_->say(glyphIcon(Glyph::Attention, Tone::Bad), heading,
                  shortName() + "\n\n" + error.message());
    turnTo(refused_);
    dropReader();
}

void DocumentTab::dropReader() {
    if (!reader_)
        return;
    // Later, since this may have been called by one of the reader's own signals.
    reader_->document().disconnect(this);
    removeWidget(reader_);
    std::exchange(reader_, nullptr)->deleteLater();
}

void DocumentTab::turnTo(QWidget* page) {
    setFocusProxy(nullptr);
    setCurrentWidget(page);
    setFocusProxy(page);
    if (isVisible())
        page->setFocus();
}

} // namespace featherlock::gui
