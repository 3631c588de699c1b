#include "unlock_form.h"

#include "file_chooser.h"
#include "form_layout.h"
#include "password_field.h"

#include <featherlock/error.h>

#include <QCheckBox>
#include <QDir>
#include <QPushButton>

namespace featherlock::gui {

UnlockForm::UnlockForm(QWidget* parent)
    : QWidget(parent), password_(new PasswordField),
      useKey_(new QCheckBox(tr("Use a private &key file"))), keyFile_(new QLineEdit),
      passphrase_(new PasswordField) {
    password_->setObjectName("password");
    useKey_->setObjectName("useKey");
    keyFile_->setObjectName("keyFile");
    passphrase_->setObjectName("passphrase");
    passphrase_->setPlaceholderText(tr("If the key has one"));
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setObjectName("chooseKey");
    browse->setAccessibleName(tr("Choose a private key file"));
    browse->setAutoDefault(false);

    auto* keyPart = new QWidget;
    auto* keyColumn = flushColumn(keyPart);
    addCaptioned(keyColumn, tr("Key file"), keyFile_, browse);
    addCaptioned(keyColumn, tr("Key's passphrase"), passphrase_);
    auto* column = flushColumn(this);
    addCaptioned(column, tr("&Password"), password_);
    column->addWidget(useKey_);
    column->addWidget(keyPart);
    keyPart->hide();
    setFocusProxy(password_);

    connect(useKey_, &QCheckBox::toggled, keyPart, &QWidget::setVisible);
    connect(useKey_, &QCheckBox::toggled, this, &UnlockForm::changed);
    connect(browse, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choice::KeyFile, [this](const QStringList& paths) {
            keyFile_->setText(QDir::toNativeSeparators(paths.first()));
            passphrase_->setFocus();
        });
    });
    for (const QLineEdit* field : findChildren<QLineEdit*>()) {
        connect(field, &QLineEdit::returnPressed, this, &UnlockForm::submitted);
        connect(field, &QLineEdit::textChanged, this, &UnlockForm::changed);
    }
}

Credentials UnlockForm::credentials() const {
    return deferredCredentials()();
}

std::function<Credentials()> UnlockForm::deferredCredentials() const {
    const QString keyFile = useKey_->isChecked() ? keyFile_->text() : QString();
    return [keyFile, password = password_->passwordIfAny(),
            passphrase = passphrase_->passwordIfAny()] {
        Credentials result;
        result.password = password;
        if (!keyFile.isEmpty())
            result.identities.push_back(
                Identity::load(QDir::fromNativeSeparators(keyFile), passphrase));
        return result;
    };
}

bool UnlockForm::isEmpty() const {
    return password_->text().isEmpty() && (!useKey_->isChecked() || keyFile_->text().isEmpty());
}

void UnlockForm::clear() {
    password_->clear();
    passphrase_->clear();
}

void UnlockForm::retry() {
    auto* field = useKey_->isChecked() && password_->text().isEmpty() ? passphrase_ : password_;
    field->setFocus();
    field->selectAll();
}

} // namespace featherlock::gui
