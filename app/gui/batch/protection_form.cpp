#include "protection_form.h"

#include "common/form_layout.h"
#include "common/hint_label.h"
#include "common/new_password_form.h"
#include "recipients_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSettings>
#include <QStyle>

namespace featherlock::gui {
namespace {

constexpr auto cipherSetting = "encrypt/cipher";
constexpr auto envelopeSetting = "encrypt/envelope";

} // namespace

bool envelopeRemembered() {
    return QSettings().value(envelopeSetting).toBool();
}

ProtectionForm::ProtectionForm(QWidget* parent)
    : QWidget(parent), user_(new NewPasswordForm("password", tr("&Password"))),
      listNote_(new HintLabel("listNote")), cipher_(new QComboBox),
      envelope_(new QCheckBox(tr("Put it in an e&nvelope"))),
      whoCanOpen_(new HintLabel("whoCanOpen")),
      owner_(new NewPasswordForm("ownerPassword", tr("Owner password"))),
      recipients_(new RecipientsForm), envelopeWanted_(envelopeRemembered()) {
    auto* column = flushColumn(this);
    column->addWidget(user_);
    column->addWidget(listNote_);
    column->addSpacing(sectionGap(this));
    addCaptioned(column, tr("&Cipher"), cipher_, envelope_);
    column->addWidget(whoCanOpen_);
    column->addSpacing(sectionGap(this));
    useOwner_ =
        addSection(column, "useOwner", tr("O&wner password and permissions"), makeOwnerSection());
    useRecipients_ =
        addSection(column, "useRecipients", tr("&Recipients' public keys"), recipients_);
    setFocusProxy(user_);

    cipher_->setObjectName("cipher");
    for (const CipherInfo& info : ciphers())
        cipher_->addItem(info.title, info.name);
    cipher_->setCurrentIndex(std::max(cipher_->findData(QSettings().value(cipherSetting)), 0));
    envelope_->setObjectName("envelope");
    envelope_->setToolTip(tr("Other PDF readers show a cover page, and decrypting gives back the "
                             "identical file. Not for AES."));

    connect(cipher_, &QComboBox::currentIndexChanged, this, [this] {
        QSettings().setValue(cipherSetting, cipher_->currentData());
        refresh();
    });
    connect(envelope_, &QCheckBox::toggled, this, [this](bool on) {
        envelopeWanted_ = on;
        QSettings().setValue(envelopeSetting, on);
        refresh();
    });
    for (const NewPasswordForm* form : {user_, owner_}) {
        connect(form, &NewPasswordForm::changed, this, &ProtectionForm::refresh);
        connect(form, &NewPasswordForm::submitted, this, &ProtectionForm::submitted);
    }
    connect(recipients_, &RecipientsForm::changed, this, &ProtectionForm::refresh);
    refresh();
}

QCheckBox* ProtectionForm::addSection(QVBoxLayout* column, const char* name, const QString& title,
                                      QWidget* content) {
    auto* use = new QCheckBox(title);
    use->setObjectName(name);
    column->addWidget(use);
    column->addWidget(content);
    content->layout()->setContentsMargins(style()->pixelMetric(QStyle::PM_IndicatorWidth) +
                                              style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing),
                                          0, 0, sectionGap(this));
    content->hide();
    connect(use, &QCheckBox::toggled, this, [this, content](bool on) {
        content->setVisible(on);
        refresh();
        if (on)
            emit expanded(content);
    });
    return use;
}

QWidget* ProtectionForm::makeOwnerSection() {
    auto* section = new QWidget;
    auto* column = flushColumn(section);
    column->addWidget(owner_);
    column->addWidget(new QLabel(tr("Without the owner password, readers may:")));
    auto* grid = new QGridLayout;
    column->addLayout(grid);
    for (const PermissionInfo& info : permissionList()) {
        auto* box = new QCheckBox(info.title);
        box->setObjectName(QString("allow-") + info.name);
        box->setChecked(true);
        const auto place = static_cast<int>(allowed_.size());
        grid->addWidget(box, place / 2, place % 2);
        allowed_.emplace_back(info.permission, box);
        connect(box, &QCheckBox::toggled, this, &ProtectionForm::refresh);
    }
    auto* note = new HintLabel("permissionsHint");
    note->say(tr("Permissions bind only programs that choose to obey them."));
    column->addWidget(note);
    return section;
}

Cipher ProtectionForm::cipher() const {
    return ciphers()[cipher_->currentIndex()].cipher;
}

Protection ProtectionForm::protection() const {
    Protection result;
    result.cipher = cipher();
    result.envelope = envelope_->isChecked();
    if (!listed_)
        result.userPassword = user_->password();
    if (useOwner_->isChecked()) {
        result.ownerPassword = owner_->password();
        for (const auto& [permission, box] : allowed_)
            result.denied.setFlag(permission, !box->isChecked());
    }
    if (useRecipients_->isChecked())
        result.recipients = recipients_->recipients();
    // A restricted AES file may open without a password; `checkProtection` warns of that.
    if (!result.userPassword && result.denied && !cipherInfo(result.cipher).extended)
        result.userPassword = Password();
    return result;
}

void ProtectionForm::setListed(std::shared_ptr<const ListEntry> sample) {
    if (sample == listed_)
        return;
    listed_ = std::move(sample);
    user_->setVisible(!listed_);
    setFocusProxy(listed_ ? static_cast<QWidget*>(cipher_) : user_);
    refresh();
}

void ProtectionForm::forgetTypedPasswords() {
    user_->clearIfTyped();
    owner_->clearIfTyped();
}

void ProtectionForm::refresh() {
    {
        const QSignalBlocker notTheUsersChoice(envelope_);
        envelope_->setEnabled(cipherInfo(cipher()).extended);
        envelope_->setChecked(envelopeWanted_ && envelope_->isEnabled());
    }
    const Protection wanted = listed_ ? listed_->protection(protection()) : protection();
    whoCanOpen_->say(whoCanOpen(wanted.cipher, wanted.envelope));

    QMap<Problem::Field, Problem> problems;
    bool fatal = false;
    for (const Problem& problem : checkProtection(wanted)) {
        fatal |= problem.fatal;
        if (!problems.value(problem.field).fatal)
            problems[problem.field] = problem;
    }
    // An empty form is not yet a mistake.
    const bool blank = !wanted.userPassword && !wanted.ownerPassword && wanted.recipients.empty();
    const Problem user = blank ? Problem() : problems.value(Problem::Field::UserPassword);
    const Problem owner = problems.value(Problem::Field::OwnerPassword);
    user_->setProblem(user.text, user.fatal);
    owner_->setProblem(owner.text, owner.fatal);
    recipients_->setProblem(problems.value(Problem::Field::Recipients).text);
    if (!listed_)
        listNote_->say({});
    else if (user.text.isEmpty())
        listNote_->say(tr("Each file gets its own password from the list."), Tone::Plain);
    else
        listNote_->say(tr("Row %1: %2").arg(QString::number(listed_->row), user.text),
                       user.fatal ? Tone::Bad : Tone::Warning);

    if (useRecipients_->isChecked() && !recipients_->valid())
        obstacle_ = tr("Correct the recipients' keys.");
    else if (blank)
        obstacle_ = tr("Choose a password.");
    else if (!listed_ && !user_->confirmed())
        obstacle_ = tr("Type the same password twice.");
    else if (useOwner_->isChecked() && !owner_->confirmed())
        obstacle_ = tr("Type the same owner password twice.");
    else if (useRecipients_->isChecked() && wanted.recipients.empty())
        obstacle_ = tr("Add a recipient's public key, or untick the recipients.");
    else
        obstacle_ = fatal ? tr("Mend what is marked in red.") : QString();
    emit changed(); // NOLINT(readability-misleading-indentation): it overlooks `emit`.
}

} // namespace featherlock::gui
