#include "keys/new_key_dialog.h"

#include "keys/new_password_form.h"
#include "widgets/form_layout.h"
#include "widgets/hint_label.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace featherlock::gui {

NewKeyDialog::NewKeyDialog(Kind kind, QWidget* parent)
    : QDialog(parent), name_(new QLineEdit), problem_(new HintLabel("problem")) {
    const bool own = kind == Kind::Own;
    setObjectName("newKey");
    setWindowTitle(own ? tr("New key pair") : tr("Add a public key"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* intro = new HintLabel("intro");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(own ? tr("&Make it") : tr("&Add it"), QDialogButtonBox::AcceptRole)
        ->setObjectName("addKey");
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(fontMetrics().averageCharWidth() * 76);
    column->addWidget(intro);
    name_->setObjectName("keyName");
    addCaptioned(column, tr("&Name"), name_);
    if (own) {
        passphrase_ = new NewPasswordForm("keyPassphrase", tr("&Passphrase (optional)"));
        column->addWidget(passphrase_);
        intro->say(tr("With a key pair, people can encrypt PDFs for you without agreeing on a "
                      "password. If it has no passphrase, whoever can use your account on this "
                      "computer can open those files."),
                   Tone::Plain);
    } else {
        publicKey_ = new QLineEdit;
        publicKey_->setObjectName("publicKey");
        publicKey_->setPlaceholderText("flk1…");
        addCaptioned(column, tr("Public &key"), publicKey_);
        intro->say(tr("Paste the key that someone has sent you. Compare its fingerprint with them "
                      "by another way, such as a call."),
                   Tone::Plain);
    }
    problem_->reserveLines(2);
    column->addWidget(problem_);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &NewKeyDialog::add);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void NewKeyDialog::add() {
    if (passphrase_ && !passphrase_->confirmed())
        return problem_->say(tr("Type the same passphrase twice."), Tone::Bad);
    const std::optional<Error> error = errorFrom([this] {
        if (added_)
            return;
        if (passphrase_) {
            emit added(KeyStore().generate(name_->text(), passphrase_->password()));
            passphrase_->beginUse();
            passphrase_->endUse(true);
        } else {
            const Recipient key = Recipient::parse(publicKey_->text());
            emit added(KeyStore().add(name_->text().isEmpty() ? key.name : name_->text(), key));
        }
        added_ = true;
    });
    if (error)
        problem_->say(error->message(), Tone::Bad);
    else
        accept();
}

void NewKeyDialog::done(int result) {
    if (NewPasswordForm::mayClose(this, [this, result] { done(result); }))
        QDialog::done(result);
}

} // namespace featherlock::gui
