#include "document_tab.h"

#include "common/glyph.h"
#include "common/hint_label.h"
#include "common/unlock_form.h"
#include "icons.h"
#include "notice_page.h"
#include "page_view.h"
#include "reader.h"
#include "wording.h"

#include <featherlock/paths.h>

#include <QPushButton>

namespace featherlock::gui {
namespace {

QPushButton* noticeButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    return button;
}

} // namespace

DocumentTab::DocumentTab(QString path, ViewerActions& actions)
    : path_(std::move(path)), actions_(actions), waiting_(new NoticePage("waiting")),
      locked_(new NoticePage("locked")), changed_(new NoticePage("changed")),
      refused_(new NoticePage("refused")), form_(new UnlockForm),
      problem_(new HintLabel("unlockProblem", this)), unlock_(new QPushButton) {
    waiting_->say(glyphIcon(Glyph::Document), tr("Opening…"), shortName());

    unlock_->setObjectName("unlock");
    unlock_->setDefault(true);
    auto* cancel = noticeButton("cancelUnlock", tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    locked_->add(form_);
    locked_->add(problem_);
    locked_->addButtons({unlock_, cancel});
    locked_->setFocusProxy(form_);

    auto* close = noticeButton("closeRefused", tr("Close"));
    auto* again = noticeButton("reload", tr("&Reload"));
    refused_->addButtons({again, close});
    refused_->setFocusProxy(again);

    auto* leave = noticeButton("closeChanged", tr("Close"));
    auto* anyway = noticeButton("showChanged", tr("&Show it anyway"));
    changed_->addButtons({leave, anyway});
    changed_->setFocusProxy(leave);

    for (NoticePage* page : {waiting_, locked_, changed_, refused_})
        addWidget(page);
    connect(form_, &UnlockForm::submitted, this, &DocumentTab::submit);
    connect(unlock_, &QPushButton::clicked, this, &DocumentTab::submit);
    connect(again, &QPushButton::clicked, this, &DocumentTab::refresh);
    connect(close, &QPushButton::clicked, this, &DocumentTab::closeRequested);
    connect(leave, &QPushButton::clicked, this, &DocumentTab::closeRequested);
    connect(anyway, &QPushButton::clicked, this, [this] {
        credentials_.acceptChanges = true;
        turnTo(waiting_);
        open([agreed = credentials_] { return agreed; });
    });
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
    return fontMetrics().elidedText(shownName(path_), Qt::ElideMiddle,
                                    fontMetrics().averageCharWidth() * 60);
}

bool DocumentTab::busy() const {
    return reader_ && reader_->busy();
}

void DocumentTab::refresh() {
    if (reader_ ? !busy() && reader_->document().file().onDisk() != OpenDocument::OnDisk::Same
                : currentWidget() == refused_ || currentWidget() == changed_)
        reload(credentials_);
}

void DocumentTab::reload(Credentials credentials, QStringList news) {
    news_ = std::move(news);
    credentials.acceptChanges = false; // That was agreed for the file as it was.
    turnTo(waiting_);
    dropReader();
    open([credentials = std::move(credentials)] { return credentials; });
}

void DocumentTab::open(std::function<Credentials()> credentials) {
    // While the owner password is asked for, the user's is still known, and a change can keep it.
    const std::optional<Password> known = reader_ ? credentials_.password : std::nullopt;
    opening_ = Task(
        Task::Queue::Lengthy,
        [this, known, path = path_,
         credentials = std::move(credentials)](Task::Progress& progress) -> Task::Delivery {
            const Credentials given = credentials();
            const auto warning = [&](const QString& text, bool certain) {
                return [this, text, certain, given] { warnOfChange(text, certain, given); };
            };
            std::optional<OpenDocument> file;
            try {
                file = OpenDocument::open(path, given, progress.control());
            } catch (const Error& error) {
                if (error.cause() == Cause::PasswordNeeded || error.cause() == Cause::WrongPassword)
                    progress.post(
                        [this, found = inspect(path, progress.control())] { lockedFile_ = found; });
                if (!error.acceptingChangesHelps())
                    throw;
                return warning(error.message(), true);
            }
            if (!given.acceptChanges && !file->changeWarning().isEmpty())
                return warning(file->changeWarning(), Wording::surelyChanged(*file));
            if (known)
                errorFrom([&] { file = file->withPassword(*known, progress.control()); });
            return [this, given, viewed = std::make_shared<ViewedFile>(path, *file)] {
                opened(viewed, given);
            };
        },
        [this](const Error& error) { notOpened(error); });
}

void DocumentTab::opened(const std::shared_ptr<ViewedFile>& viewed, const Credentials& given) {
    if (reader_ && viewed->file().denied())
        return notOpened({Cause::WrongPassword, tr("That is not the owner password.")});
    dropReader();
    form_->clear();
    credentials_ = given;
    reader_ = new Reader(viewed, actions_, std::exchange(news_, {}));
    connect(reader_, &Reader::encryptRequested, this, &DocumentTab::encryptRequested);
    connect(reader_, &Reader::changeRequested, this, &DocumentTab::changeRequested);
    connect(reader_, &Reader::pageRequested, this, &DocumentTab::pageRequested);
    connect(reader_, &Reader::reloadRequested, this, &DocumentTab::refresh);
    connect(reader_, &Reader::ownerPasswordRequested, this, &DocumentTab::askForPassword);
    connect(&reader_->document(), &DocumentModel::failed, this,
            [this](const Error& error) { refuse(tr("The document was closed"), error); });
    addWidget(reader_);
    turnTo(reader_);
    reader_->pages()->goTo({std::min(page_, reader_->document().pageCount() - 1)});
}

void DocumentTab::warnOfChange(const QString& warning, bool certain, const Credentials& given) {
    form_->clear();
    credentials_ = given;
    changed_->say(glyphIcon(Glyph::Attention, Tone::Bad),
                  certain ? tr("This file has been changed")
                          : tr("This file may have been changed"),
                  shortName() + "\n\n" + warning);
    turnTo(changed_);
    dropReader();
}

void DocumentTab::notOpened(const Error& error) {
    const Cause cause = error.cause();
    const bool asked = currentWidget() == locked_;
    if (!asked && (cause == Cause::PasswordNeeded || cause == Cause::WrongPassword)) {
        askForPassword();
        problem_->say(std::exchange(news_, {}).join(u' '), Tone::Plain);
    } else if (asked && cause != Cause::Damaged) {
        // Also for a key file that is missing or is not one.
        setUnlocking(false);
        problem_->say(error.message(), Tone::Bad);
        form_->retry();
        if (cause == Cause::WrongPassword)
            form_->offerEncodings(lockedFile_, form_->typed());
    } else {
        refuse(tr("This file cannot be opened"), error);
    }
}

void DocumentTab::askForPassword() {
    const bool certified = !reader_ && lockedFile_.handler == Inspection::Handler::Certificates;
    form_->setKeyOnly(certified);
    const QString name =
        certified ? shortName() + "\n\n" + Wording::certificates(lockedFile_) : shortName();
    locked_->say(viewerIcon(Icon::Locked, Tone::Quiet),
                 reader_ ? tr("Enter the owner password") : tr("This document is encrypted"),
                 reader_ ? tr("It lifts the restrictions on this document.") : name);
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
    page_ = reader_->pages()->currentPage();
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
