#include "viewer/document_tab.h"

#include "keys/remembered_passwords.h"
#include "keys/unlock_form.h"
#include "viewer/document_view.h"
#include "viewer/model/status_text.h"
#include "viewer/notice_page.h"
#include "viewer/pages/page_view.h"
#include "widgets/glyph.h"
#include "widgets/hint_label.h"

#include <featherlock/paths.h>

#include <QCheckBox>
#include <QFileInfo>
#include <QLayout>
#include <QPushButton>

namespace featherlock::gui {
namespace {

QPushButton* noticeButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    return button;
}

} // namespace

DocumentTab::DocumentTab(QString path, int page, ViewerActions& actions)
    : path_(std::move(path)), place_{page}, actions_(actions),
      openingPage_(new NoticePage("waiting")), passwordPage_(new NoticePage("locked")),
      consentPage_(new NoticePage("changed")), failurePage_(new NoticePage("refused")),
      form_(new UnlockForm), remember_(new QCheckBox(tr("Re&member on this computer"))),
      problem_(new HintLabel("unlockProblem", this)), unlock_(new QPushButton) {
    openingPage_->say(glyphIcon(Glyph::Document), tr("Opening…"), shortName());

    unlock_->setObjectName("unlock");
    unlock_->setDefault(true);
    auto* cancel = noticeButton("cancelUnlock", tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    passwordPage_->add(form_);
    remember_->setObjectName("remember");
    remember_->setToolTip(tr("Keeps the password in the system's password store"));
    passwordPage_->add(remember_);
    problem_->reserveLines(2);
    passwordPage_->add(problem_);
    passwordPage_->addButtons({unlock_, cancel});
    passwordPage_->setFocusProxy(form_);

    auto* close = noticeButton("closeRefused", tr("Close"));
    auto* again = noticeButton("reload", tr("&Reload"));
    failurePage_->addButtons({again, close});
    failurePage_->setFocusProxy(again);

    auto* leave = noticeButton("closeChanged", tr("Close"));
    auto* anyway = noticeButton("showChanged", tr("&Show it anyway"));
    consentPage_->addButtons({leave, anyway});
    consentPage_->setFocusProxy(leave);

    for (NoticePage* notice : {openingPage_, passwordPage_, consentPage_, failurePage_})
        addWidget(notice);
    connect(form_, &UnlockForm::submitted, this, &DocumentTab::submit);
    connect(unlock_, &QPushButton::clicked, this, &DocumentTab::submit);
    connect(again, &QPushButton::clicked, this, &DocumentTab::refresh);
    connect(close, &QPushButton::clicked, this, &DocumentTab::closeRequested);
    connect(leave, &QPushButton::clicked, this, &DocumentTab::closeRequested);
    connect(anyway, &QPushButton::clicked, this, [this] {
        setState(State::Opening);
        open([agreed = credentials_] { return agreed; }, Consent::to(hazards_));
    });
    connect(cancel, &QPushButton::clicked, this, [this] {
        opening_ = {};
        tryingKnown_ = {};
        form_->clear();
        if (state_ == State::AskingOwnerPassword)
            setState(State::Showing);
        else
            emit closeRequested();
    });
    connect(&SessionSecrets::instance(), &SessionSecrets::forgotten, this,
            &DocumentTab::forgetSecrets);
    connect(&SessionSecrets::instance(), &SessionSecrets::learned, this, [this] {
        if (opening_.running())
            return; // If that attempt fails, the known secrets are tried after it.
        if (askingPassword() || tryingKnown_.running())
            tryKnown();
    });
    open([] { return Credentials(); });
}

QString DocumentTab::shortName() const {
    return fontMetrics().elidedText(shownName(path_), Qt::ElideMiddle,
                                    fontMetrics().averageCharWidth() * 60);
}

const OpenDocument& DocumentTab::file() const {
    return view_->document().file();
}

bool DocumentTab::busy() const {
    return view_ && view_->busy();
}

bool DocumentTab::modified() const {
    return view_ ? view_->editing().modified() : unsaved_ != Edits();
}

int DocumentTab::page() const {
    return view_ ? view_->pages()->currentPage() : place_.page;
}

void DocumentTab::lock() {
    failurePage_->say(glyphIcon(Glyph::Locked), tr("Locked"),
                      shortName() + "\n\n" +
                          tr("What you have not saved comes back when you open it again."));
    setState(State::Locked);
    closeView();
}

void DocumentTab::refresh() {
    if (view_ ? !busy() && file().onDisk() != OpenDocument::OnDisk::Same
              : state_ != State::Opening && state_ != State::AskingPassword)
        reload(credentials_);
}

void DocumentTab::reload(Credentials credentials, QStringList notices) {
    notices_ = std::move(notices);
    hazards_.clear(); // Consent was given for the file as it was.
    setState(State::Opening);
    closeView();
    open([credentials = std::move(credentials)] { return credentials; });
}

void DocumentTab::open(std::function<Credentials()> credentials, const Consent& consent) {
    opening_ = opening(SessionSecrets::instance().opener(std::move(credentials), consent),
                       [this](const Error& error) { handleOpenError(error); });
}

void DocumentTab::tryKnown() {
    const auto failed = [this](const Error& error) {
        if (error.cause() == Cause::Damaged)
            return fail(tr("This file cannot be opened"), error);
        if (!askingPassword())
            askForPassword();
        if (error.cause() != Cause::PasswordNeeded)
            problem_->say(error.message(), Tone::Bad);
    };
    tryingKnown_ = opening(SessionSecrets::instance().openerOfKnown(
                               lockedFile_, refusedSecrets_,
                               state_ == State::AskingOwnerPassword ? Role::Owner : Role::User),
                           failed);
}

Task DocumentTab::opening(SessionSecrets::Opener opener, Task::Failed failed) {
    // Add the user password to the owner's, so that a later change can keep both.
    const std::optional<Password> known =
        state_ == State::AskingOwnerPassword ? credentials_.password : std::nullopt;
    auto work = [this, known, path = path_,
                 opener = std::move(opener)](Task::Progress& progress) -> Task::Delivery {
        SessionSecrets::Attempt attempt;
        std::optional<OpenDocument> document;
        try {
            document = opener(path, attempt, progress.control());
        } catch (const Error& error) {
            if (error.cause() == Cause::PasswordNeeded || error.cause() == Cause::WrongPassword)
                progress.post(
                    [this, found = inspect(path, progress.control())] { lockedFile_ = found; });
            if (error.hazards().empty())
                throw;
            return [this, attempt, hazards = error.hazards()] {
                notices_ << attempt.notices;
                askAboutHazards(hazards, attempt.credentials);
            };
        }
        if (known)
            errorFrom([&] { document = document->withPassword(*known, progress.control()); });
        return [this, attempt, viewed = std::make_shared<ViewedFile>(path, *document)] {
            notices_ << attempt.notices;
            opened(viewed, attempt.credentials);
        };
    };
    return {Task::Queue::Lengthy, std::move(work), std::move(failed)};
}

void DocumentTab::forgetSecrets() {
    credentials_ = {};
    refusedSecrets_ = std::make_shared<KnownSecrets::Refused>();
    opening_ = {};
    tryingKnown_ = {};
    setUnlocking(false);
    if (state_ == State::Opening)
        reload({});
}

void DocumentTab::opened(const std::shared_ptr<ViewedFile>& viewed, const Credentials& given) {
    if (state_ == State::AskingOwnerPassword && viewed->file().denied())
        return handleOpenError({Cause::WrongPassword, tr("That is not the owner password.")});
    closeView();
    form_->clear();
    credentials_ = given;
    if (modified())
        notices_ << tr("What you had not saved has been put back. Check it, and save.");
    view_ = new DocumentView(viewed, actions_, std::exchange(notices_, {}));
    const QDateTime changedAt = QFileInfo(path_).metadataChangeTime();
    const bool sameFile = std::exchange(fileChangedAt_, changedAt) == changedAt;
    if (const Edits earlier = std::exchange(unsaved_, {}); earlier != Edits()) {
        view_->editing().restore(earlier);
        if (!sameFile)
            view_->addNotice(tr("This is not the file that you typed into: its text and its "
                                "protection may differ."),
                             Tone::Warning);
    }
    connect(&view_->editing(), &EditingCommands::changed, this, &DocumentTab::labelChanged);
    connect(&view_->editing(), &EditingCommands::saved, this, &DocumentTab::reloadAfterSave);
    connect(view_, &DocumentView::encryptRequested, this, &DocumentTab::encryptRequested);
    connect(view_, &DocumentView::changeRequested, this, &DocumentTab::changeRequested);
    connect(view_, &DocumentView::pageRequested, this, &DocumentTab::pageRequested);
    connect(view_, &DocumentView::reloadRequested, this, &DocumentTab::refresh);
    connect(view_, &DocumentView::ownerPasswordRequested, this, [this] {
        lockedFile_ = file().inspection();
        refusedSecrets_ = std::make_shared<KnownSecrets::Refused>();
        askForPassword();
        tryKnown();
    });
    connect(&view_->document(), &DocumentModel::failed, this,
            [this](const Error& error) { fail(tr("The document was closed"), error); });
    addWidget(view_);
    setState(State::Showing);
    view_->layout()->activate();
    if (zoom_)
        view_->pages()->setZoom(*zoom_);
    view_->pages()->goTo(place_);
    rememberPassword();
    emit shown();
}

void DocumentTab::reloadAfterSave(const QString& path, const QStringList& notices) {
    const bool encrypted = view_->document().integrity() != DocumentModel::Integrity::NotEncrypted;
    path_ = path;
    reload(credentials_,
           QStringList(encrypted ? tr("Saved, with the same protection.") : tr("Saved.")) +
               notices);
    unsaved_ = {};
    emit labelChanged();
}

void DocumentTab::rememberPassword() {
    const bool wanted = remember_->isChecked();
    remember_->setChecked(false);
    if (!wanted)
        return;
    if (!SessionSecrets::instance().hasOpenedWith(credentials_.password))
        return view_->addNotice(tr("Nothing was remembered, since no password opened it."),
                                Tone::Warning);
    remembered::keep(path_, credentials_, view_, [view = view_](const QString& problem) {
        if (problem.isEmpty())
            view->addNotice(tr("The password is remembered on this computer."), Tone::Good);
        else
            view->addNotice(tr("The password was not remembered. %1").arg(problem), Tone::Bad);
    });
}

void DocumentTab::askAboutHazards(const Findings& hazards, const Credentials& given) {
    form_->clear();
    credentials_ = given;
    hazards_ << hazards;
    consentPage_->say(glyphIcon(Glyph::Attention, Tone::Bad), tr("This file cannot be trusted"),
                      shortName() + "\n\n" + hazards_.texts().join(u'\n'));
    setState(State::AskingConsent);
    closeView();
}

void DocumentTab::handleOpenError(const Error& error) {
    const Cause cause = error.cause();
    if (!askingPassword() && (cause == Cause::PasswordNeeded || cause == Cause::WrongPassword)) {
        refusedSecrets_ = std::make_shared<KnownSecrets::Refused>();
        tryKnown();
        SessionSecrets::instance().recallFor(path_, this, [this](const QString& problem) {
            const QString text = tr("The remembered passwords were not tried. %1").arg(problem);
            if (askingPassword())
                problem_->say(text, Tone::Warning);
            else if (!view_)
                notices_ << text;
        });
    } else if (askingPassword() && cause != Cause::Damaged) {
        // Also for a key file that is missing or is not one.
        setUnlocking(false);
        problem_->say(error.message(), Tone::Bad);
        form_->retry();
        if (cause == Cause::WrongPassword)
            form_->offerEncodings(lockedFile_, form_->typed());
        tryKnown();
    } else {
        fail(tr("This file cannot be opened"), error);
    }
}

void DocumentTab::askForPassword() {
    const bool forOwner = state_ == State::Showing;
    const bool certified = !forOwner && lockedFile_.handler == Inspection::Handler::Certificates;
    form_->setFiles({lockedFile_});
    remember_->setVisible(!form_->keyOnly());
    const QString name =
        certified ? shortName() + "\n\n" + StatusText::certificates(lockedFile_) : shortName();
    passwordPage_->say(glyphIcon(Glyph::Locked),
                       forOwner ? tr("Enter the owner password") : tr("This document is encrypted"),
                       forOwner ? tr("It lifts the restrictions on this document.") : name);
    setUnlocking(false);
    problem_->say(std::exchange(notices_, {}).join(u' '), Tone::Plain);
    setState(forOwner ? State::AskingOwnerPassword : State::AskingPassword);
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

void DocumentTab::fail(const QString& heading, const Error& error) {
    form_->clear();
    failurePage_->say(
        glyphIcon(Glyph::Attention, Tone::Bad), heading,
        shortName() + "\n\n" + error.message() +
            (modified() ? u' ' + tr("What you have not saved comes back if it can be reloaded.")
                        : QString()));
    failure_ = error;
    setState(State::Failed);
    closeView();
}

void DocumentTab::closeView() {
    if (!view_)
        return;
    const PageView& pages = *view_->pages();
    place_ = pages.position();
    zoom_ = pages.fit() == PageView::Fit::None ? std::optional(pages.zoom()) : std::nullopt;
    unsaved_ = view_->editing().unsaved();
    // Later, since this may have been called by one of the view's own signals.
    view_->document().disconnect(this);
    view_->editing().disconnect(this);
    removeWidget(view_);
    std::exchange(view_, nullptr)->deleteLater();
}

QWidget* DocumentTab::pageFor(State state) const {
    switch (state) {
    case State::Opening:
        return openingPage_;
    case State::AskingPassword:
    case State::AskingOwnerPassword:
        return passwordPage_;
    case State::AskingConsent:
        return consentPage_;
    case State::Showing:
        return view_;
    case State::Failed:
    case State::Locked:
        break;
    }
    return failurePage_;
}

void DocumentTab::setState(State state) {
    state_ = state;
    QWidget* page = pageFor(state);
    // A typed password and the known ones are tried side by side. The first result ends both.
    opening_ = {};
    tryingKnown_ = {};
    setFocusProxy(nullptr);
    setCurrentWidget(page);
    setFocusProxy(page);
    if (isVisible())
        page->setFocus();
}

} // namespace featherlock::gui
