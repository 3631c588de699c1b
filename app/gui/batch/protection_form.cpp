#include "protection_form.h"

#include "audience_form.h"
#include "common/form_layout.h"
#include "common/hint_label.h"
#include "common/new_password_form.h"
#include "permissions_form.h"
#include "recipients_form.h"

#include <QCheckBox>
#include <QLineEdit>

#include <algorithm>

namespace featherlock::gui {
namespace {

template <class T>
bool shareAny(const std::vector<T>& some, const std::vector<T>& others) {
    return std::ranges::find_first_of(some, others) != some.end();
}

} // namespace

ProtectionForm::ProtectionForm(QWidget* parent)
    : ProtectionForm(tr("&Password"), tr("Owner password"), parent) {
    keepRoom(makeUp_);
    connect(audience_, &AudienceForm::changed, audience_, &AudienceForm::remember);
    refresh();
}

ProtectionForm::ProtectionForm(const PresentProtection& present, QWidget* parent)
    : ProtectionForm(tr("New &password (empty keeps it as it is)"),
                     tr("New owner password (empty keeps it as it is)"), parent) {
    changing_ = true;
    const Protection& known = present.known;
    audience_->setCipher(known.cipher);
    audience_->setEnvelope(known.envelope || !cipherInfo(known.cipher).extended);
    audience_->setMac(known.mac);
    note_->setText(known.coverNote);
    useOwner_->setChecked(known.ownerPassword || known.denied ||
                          present.missing.testFlag(Part::OwnerPassword));
    permissions_->setDenied(known.denied);
    useRecipients_->setChecked(!known.recipients.empty() || present.unlistedRecipients > 0 ||
                               present.inspection.handler == Inspection::Handler::Certificates);
    recipients_->setRecipients(known.recipients, known.certificates);
}

ProtectionForm::ProtectionForm(const QString& userCaption, const QString& ownerCaption,
                               QWidget* parent)
    : QWidget(parent), user_(new NewPasswordForm("password", userCaption)),
      makeUp_(new QCheckBox(tr("Make &up a password for each file"))),
      listNote_(new HintLabel("listNote")), audience_(new AudienceForm), notePart_(new QWidget),
      note_(new QLineEdit), noteHint_(new HintLabel("coverNoteHint")),
      owner_(new NewPasswordForm("ownerPassword", ownerCaption)), permissions_(new PermissionsForm),
      recipients_(new RecipientsForm), sections_(new QWidget) {
    auto* noteColumn = flushColumn(notePart_);
    addCaptioned(noteColumn, tr("No&te on the cover page (not protected)"), note_);
    noteColumn->addWidget(noteHint_);
    note_->setObjectName("coverNote");
    note_->setPlaceholderText(tr("Optional: who it is from, or whom to ask"));
    note_->setAcceptDrops(false);
    notePart_->setFocusProxy(note_);
    auto* ownerPart = new QWidget;
    auto* ownerColumn = flushColumn(ownerPart);
    ownerColumn->addWidget(owner_);
    ownerColumn->addWidget(permissions_);

    auto* column = flushColumn(this);
    addAlternatives(column, user_, listNote_);
    column->addWidget(makeUp_);
    makeUp_->setObjectName("makeUpPasswords");
    flushColumn(sections_)->setSizeConstraint(QLayout::SetMinimumSize);
    useRecipients_ = addSection(column, "useRecipients",
                                tr("&Recipients' public keys or certificates"), recipients_);
    useOwner_ = addSection(column, "useOwner", tr("O&wner password and permissions"), ownerPart);
    column->addSpacing(sectionGap(this));
    column->addWidget(audience_);
    audience_->addAboveMoreChoices(notePart_);
    column->addWidget(sections_);
    setFocusProxy(user_);

    for (const NewPasswordForm* form : {user_, owner_}) {
        connect(form, &NewPasswordForm::changed, this, &ProtectionForm::refresh);
        connect(form, &NewPasswordForm::submitted, this, &ProtectionForm::submitted);
    }
    connect(makeUp_, &QCheckBox::toggled, this, &ProtectionForm::choosePasswordSource);
    connect(audience_, &AudienceForm::changed, this, &ProtectionForm::refresh);
    connect(note_, &QLineEdit::textChanged, this, &ProtectionForm::refresh);
    connect(note_, &QLineEdit::returnPressed, this, &ProtectionForm::submitted);
    connect(permissions_, &PermissionsForm::changed, this, &ProtectionForm::refresh);
    connect(recipients_, &RecipientsForm::changed, this, &ProtectionForm::refresh);
}

QCheckBox* ProtectionForm::addSection(QVBoxLayout* column, const char* name, const QString& title,
                                      QWidget* content) {
    auto* use = new QCheckBox(title);
    use->setObjectName(name);
    column->addWidget(use);
    sections_->layout()->addWidget(content);
    content->layout()->setContentsMargins(0, 0, 0, sectionGap(this));
    content->hide();
    connect(use, &QCheckBox::toggled, this, [this, content](bool on) {
        // At the end, where it moves nothing.
        sections_->layout()->removeWidget(content);
        sections_->layout()->addWidget(content);
        content->setVisible(on);
        refresh();
        emit sectionsChanged(usesOwner() || usesRecipients());
    });
    return use;
}

void ProtectionForm::setCheck(Check check) {
    check_ = std::move(check);
    refresh();
}

Protection ProtectionForm::protection() const {
    Protection result;
    result.cipher = audience_->cipher();
    result.envelope = audience_->envelope();
    result.mac = audience_->mac();
    if (result.envelope)
        result.coverNote = note_->text().trimmed();
    if (!listed_)
        result.userPassword = user_->password();
    if (usesOwner()) {
        result.ownerPassword = owner_->password();
        result.denied = permissions_->denied();
    }
    if (usesRecipients()) {
        result.recipients = recipients_->recipients();
        result.certificates = recipients_->certificates();
    }
    // A restricted AES file may open without a password; `checkProtection` warns of that.
    if (!changing_ && !usesCertificates() && !result.userPassword && result.denied &&
        !cipherInfo(result.cipher).extended)
        result.userPassword = Password();
    return result;
}

bool ProtectionForm::usesOwner() const {
    return useOwner_->isChecked();
}

bool ProtectionForm::usesRecipients() const {
    return useRecipients_->isChecked();
}

bool ProtectionForm::usesCertificates() const {
    return usesRecipients() && !recipients_->certificates().empty();
}

void ProtectionForm::addRecipientFiles(const QStringList& paths) {
    // Those of an earlier batch must not come back with the tick.
    if (!usesRecipients())
        recipients_->setRecipients({}, {});
    useRecipients_->setChecked(true);
    recipients_->addFiles(paths);
}

bool ProtectionForm::passwordUnkept() const {
    return (!listed_ && user_->unkept()) || (usesOwner() && owner_->unkept());
}

void ProtectionForm::setListed(std::shared_ptr<const ListEntry> sample) {
    if (sample == imported_)
        return;
    imported_ = std::move(sample);
    choosePasswordSource();
}

bool ProtectionForm::makesUpPasswords() const {
    return makeUp_->isChecked() && !imported_;
}

void ProtectionForm::choosePasswordSource() {
    listed_ = makesUpPasswords() ? std::make_shared<const ListEntry>(
                                       ListEntry{0, {}, {}, {}, Password(generatePassword()), {}})
                                 : imported_;
    refresh();
}

void ProtectionForm::beginUse() {
    if (!listed_)
        user_->beginUse();
    if (usesOwner())
        owner_->beginUse();
}

void ProtectionForm::endUse(bool lockedAnything) {
    user_->endUse(lockedAnything);
    owner_->endUse(lockedAnything);
    if (const Protection used = protection(); lockedAnything)
        earlier_ = {listed_ || user_->password(), used.recipients, used.coverNote,
                    used.certificates};
}

// The restrictions stay, and stop the next batch until it has an owner password too. The keys stay
// in their closed section.
void ProtectionForm::startOver() {
    earlier_.recipients.clear();
    earlier_.certificates.clear();
    earlier_.coverNote.clear();
    user_->clearIfTyped();
    owner_->clearIfTyped();
    note_->clear();
    useRecipients_->setChecked(false);
}

QStringList ProtectionForm::leftOver() const {
    const Protection wanted = protection();
    QStringList lines;
    if (!listed_ && user_->used())
        lines << (user_->generated() ? tr("They get the same generated password.")
                                     : tr("They get the same password."));
    if (!listed_ && !user_->password() && earlier_.password)
        lines << (wanted.userPassword ? tr("They get no password, so anyone can open them.")
                                      : tr("They get no password, though the earlier ones did."));
    if (usesOwner() && owner_->used())
        lines << tr("They get the same owner password.");
    if (shareAny(wanted.recipients, earlier_.recipients) ||
        shareAny(wanted.certificates, earlier_.certificates))
        lines << tr("The earlier recipients can open them.");
    if (!wanted.coverNote.isEmpty() && wanted.coverNote == earlier_.coverNote)
        lines << tr("They get the same note on the cover page.");
    return lines;
}

// Beside certificates, a password's field stays in view only until it is emptied.
void ProtectionForm::showPasswordFields(const Problem& withListed) {
    const bool certified = usesCertificates();
    const auto needless = [&](const NewPasswordForm* form) {
        return certified && !form->password() && form->confirmed();
    };
    const bool typed = !listed_ && !needless(user_);
    user_->setVisible(typed);
    owner_->setVisible(!needless(owner_));
    makeUp_->setVisible(!changing_ && !imported_ && (!certified || makeUp_->isChecked()));
    // Tab jumps to a form's proxy, so that must be its first control.
    setFocusProxy(typed ? user_
                        : static_cast<QWidget*>(makeUp_->isHidden() ? useRecipients_ : makeUp_));
    useOwner_->setText(needless(owner_) ? tr("Permissions")
                                        : tr("O&wner password and permissions"));
    permissions_->setForCertificates(certified);

    if (typed)
        listNote_->say({});
    else if (!listed_)
        listNote_->say(tr("No password: passwords cannot be mixed with certificates in one file."),
                       Tone::Plain);
    else if (!withListed.text.isEmpty())
        listNote_->say(makesUpPasswords()
                           ? withListed.text
                           : tr("Row %1: %2").arg(QString::number(listed_->row), withListed.text),
                       withListed.fatal ? Tone::Bad : Tone::Warning);
    else if (makesUpPasswords())
        listNote_->say(tr("They are saved in a new CSV list, which you name before the first file "
                          "is encrypted."),
                       Tone::Plain);
    else
        listNote_->say(tr("Each file gets its own password from the list."), Tone::Plain);
}

void ProtectionForm::refresh() {
    audience_->setForCertificates(usesCertificates());
    const Protection wanted = listed_ ? listed_->protection(protection()) : protection();
    QMap<Problem::Field, Problem> problems;
    bool fatal = false;
    for (const Problem& problem : check_ ? check_() : checkProtection(wanted)) {
        fatal |= problem.fatal;
        if (!problems.value(problem.field).fatal)
            problems[problem.field] = problem;
    }
    // An empty form is not yet a mistake.
    const bool blank = !changing_ && !wanted.userPassword && !wanted.ownerPassword &&
                       wanted.recipients.empty() && !usesCertificates();
    const Problem user = blank ? Problem() : problems.value(Problem::Field::UserPassword);
    const Problem owner = problems.value(Problem::Field::OwnerPassword);
    user_->setProblem(user.text, user.fatal);
    owner_->setProblem(owner.text, owner.fatal);
    recipients_->setProblem(problems.value(Problem::Field::Recipients).text);
    showPasswordFields(user);

    notePart_->setEnabled(wanted.envelope);
    const Problem note = problems.value(Problem::Field::CoverNote);
    noteHint_->say(note.text, note.fatal ? Tone::Bad : Tone::Warning);

    obstacle_ = blank && !usesRecipients() ? tr("Choose a password.") : findObstacle(wanted, fatal);
    emit changed();
}

QString ProtectionForm::findObstacle(const Protection& wanted, bool fatal) const {
    if (usesRecipients() && !recipients_->valid())
        return tr("Correct the recipients' keys.");
    if (!listed_ && !user_->confirmed())
        return tr("Type the same password twice.");
    if (usesOwner() && !owner_->confirmed())
        return tr("Type the same owner password twice.");
    if (!changing_ && usesOwner() && !wanted.ownerPassword && !usesCertificates())
        return tr("Choose an owner password, or untick it.");
    if (!changing_ && usesRecipients() && wanted.recipients.empty() && !usesCertificates())
        return tr("Add a recipient's key or certificate, or untick the recipients.");
    return fatal ? tr("Mend what is marked in red.") : QString();
}

} // namespace featherlock::gui
