#include "document_tab.h"

#include "common/glyph.h"
#include "common/hint_label.h"
#include "common/unlock_form.h"
#include "notice_page.h"
#include "page_view.h"
#include "reader.h"
#include "secrets/remembered_passwords.h"
#include "wording.h"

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
            return; // If that fails, all that is known by then is tried.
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
    return reader_->document().file();
}

bool DocumentTab::busy() const {
    return reader_ && reader_->busy();
}

bool DocumentTab::modified() const {
    return reader_ ? reader_->editing().modified() : unsaved_ != Edits();
}

int DocumentTab::page() const {
    return reader_ ? reader_->pages()->currentPage() : place_.page;
}

void DocumentTab::lock() {
    failurePage_->say(glyphIcon(Glyph::Locked), tr("Locked"),
                      shortName() + "\n\n" +
                          tr("What you have not saved comes back when you open it again."));
    setState(State::Locked);
    dropReader();
}

void DocumentTab::refresh() {
    if (reader_ ? !busy() && file().onDisk() != OpenDocument::OnDisk::Same
                : state_ != State::Opening && state_ != State::AskingPassword)
        reload(credentials_);
}

void DocumentTab::reload(Credentials credentials, QStringList news) {
    news_ = std::move(news);
    hazards_.clear(); // Consent was given for the file as it was.
    setState(State::Opening);
    dropReader();
    open([credentials = std::move(credentials)] { return credentials; });
}

void DocumentTab::open(std::function<Credentials()> credentials, const Consent& consent) {
    opening_ = opening(SessionSecrets::instance().opener(std::move(credentials), consent),
                       [this](const Error& error) { notOpened(error); });
}

void DocumentTab::tryKnown() {
    const auto failed = [this](const Error& error) {
        if (error.cause() == Cause::Damaged)
            return refuse(tr("This file cannot be opened"), error);
        if (!askingPassword())
            askForPassword();
        if (error.cause() != Cause::PasswordNeeded)
            problem_->say(error.message(), Tone::Bad);
    };
    tryingKnown_ = opening(SessionSecrets::instance().openerOfKnown(
                               lockedFile_, refusedSecrets_, state_ == State::AskingOwnerPassword),
                           failed);
}

Task DocumentTab::opening(SessionSecrets::Opener opener, Task::Failed failed) {
    // While the owner password is asked for, the user's is still known, and a change can keep it.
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
                news_ << attempt.notices;
                askAboutHazards(hazards, attempt.credentials);
            };
        }
        if (known)
            errorFrom([&] { document = document->withPassword(*known, progress.control()); });
        return [this, attempt, viewed = std::make_shared<ViewedFile>(path, *document)] {
            news_ << attempt.notices;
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
        return notOpened({Cause::WrongPassword, tr("That is not the owner password.")});
    dropReader();
    form_->clear();
    credentials_ = given;
    if (modified())
        news_ << tr("What you had not saved has been put back. Check it, and save.");
    reader_ = new Reader(viewed, actions_, std::exchange(news_, {}));
    const QDateTime stamp = QFileInfo(path_).metadataChangeTime();
    const bool sameFile = std::exchange(stamp_, stamp) == stamp;
    if (const Edits earlier = std::exchange(unsaved_, {}); earlier != Edits()) {
        reader_->editing().restore(earlier);
        if (!sameFile)
            reader_->addNews(tr("This is not the file that you typed into: its text and its "
                                "protection may differ."),
                             Tone::Warning);
    }
    connect(&reader_->editing(), &EditingCommands::changed, this, &DocumentTab::labelChanged);
    connect(&reader_->editing(), &EditingCommands::saved, this, &DocumentTab::takeSaved);
    connect(reader_, &Reader::encryptRequested, this, &DocumentTab::encryptRequested);
    connect(reader_, &Reader::changeRequested, this, &DocumentTab::changeRequested);
    connect(reader_, &Reader::pageRequested, this, &DocumentTab::pageRequested);
    connect(reader_, &Reader::reloadRequested, this, &DocumentTab::refresh);
    connect(reader_, &Reader::ownerPasswordRequested, this, [this] {
        lockedFile_ = file().inspection();
        refusedSecrets_ = std::make_shared<KnownSecrets::Refused>();
        askForPassword();
        tryKnown();
    });
    connect(&reader_->document(), &DocumentModel::failed, this,
            [this](const Error& error) { refuse(tr("The document was closed"), error); });
    addWidget(reader_);
    setState(State::Showing);
    reader_->layout()->activate();
    if (zoom_)
        reader_->pages()->setZoom(*zoom_);
    reader_->pages()->goTo(place_);
    rememberPassword();
    emit shown();
}

void DocumentTab::takeSaved(const QString& path, const QStringList& notices) {
    const bool encrypted =
        reader_->document().integrity() != DocumentModel::Integrity::NotEncrypted;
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
        return reader_->addNews(tr("Nothing was remembered, since no password opened it."),
                                Tone::Warning);
    remembered::keep(path_, credentials_, reader_, [reader = reader_](const QString& problem) {
        if (problem.isEmpty())
            reader->addNews(tr("The password is remembered on this computer."), Tone::Good);
        else
            reader->addNews(tr("The password was not remembered. %1").arg(problem), Tone::Bad);
    });
}

void DocumentTab::askAboutHazards(const Findings& hazards, const Credentials& given) {
    form_->clear();
    credentials_ = given;
    hazards_ << hazards;
    consentPage_->say(glyphIcon(Glyph::Attention, Tone::Bad), tr("This file cannot be trusted"),
                      shortName() + "\n\n" + hazards_.texts().join(u'\n'));
    setState(State::AskingConsent);
    dropReader();
}

void DocumentTab::notOpened(const Error& error) {
    const Cause cause = error.cause();
    if (!askingPassword() && (cause == Cause::PasswordNeeded || cause == Cause::WrongPassword)) {
        refusedSecrets_ = std::make_shared<KnownSecrets::Refused>();
        tryKnown();
        SessionSecrets::instance().recallFor(path_, this, [this](const QString& problem) {
            const QString text = tr("The remembered passwords were not tried. %1").arg(problem);
            if (askingPassword())
                problem_->say(text, Tone::Warning);
            else if (!reader_)
                news_ << text;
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
        refuse(tr("This file cannot be opened"), error);
    }
}

void DocumentTab::askForPassword() {
    const bool forOwner = state_ == State::Showing;
    const bool certified = !forOwner && lockedFile_.handler == Inspection::Handler::Certificates;
    form_->setFiles({lockedFile_});
    remember_->setVisible(!form_->keyOnly());
    const QString name =
        certified ? shortName() + "\n\n" + Wording::certificates(lockedFile_) : shortName();
    passwordPage_->say(glyphIcon(Glyph::Locked),
                       forOwner ? tr("Enter the owner password") : tr("This document is encrypted"),
                       forOwner ? tr("It lifts the restrictions on this document.") : name);
    setUnlocking(false);
    problem_->say(std::exchange(news_, {}).join(u' '), Tone::Plain);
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

void DocumentTab::refuse(const QString& heading, const Error& error) {
    form_->clear();
    failurePage_->say(
        glyphIcon(Glyph::Attention, Tone::Bad), heading,
        shortName() + "\n\n" + error.message() +
            (modified() ? u' ' + tr("What you have not saved comes back if it can be reloaded.")
                        : QString()));
    failure_ = error;
    setState(State::Failed);
    dropReader();
}

void DocumentTab::dropReader() {
    if (!reader_)
        return;
    const PageView& pages = *reader_->pages();
    place_ = pages.position();
    zoom_ = pages.fit() == PageView::Fit::None ? std::optional(pages.zoom()) : std::nullopt;
    unsaved_ = reader_->editing().unsaved();
    // Later, since this may have been called by one of the reader's own signals.
    reader_->document().disconnect(this);
    reader_->editing().disconnect(this);
    removeWidget(reader_);
    std::exchange(reader_, nullptr)->deleteLater();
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
        return reader_;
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
