#include "key_dialog.h"

#include "common/file_chooser.h"
#include "common/form_layout.h"
#include "common/hint_label.h"
#include "common/new_password_form.h"

#include <featherlock/error.h>
#include <featherlock/keys.h>
#include <featherlock/paths.h>

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace featherlock::gui {

KeyDialog::KeyDialog(QWidget* parent)
    : QDialog(parent),
      passphrase_(new NewPasswordForm("keyPassphrase", tr("&Passphrase for a new key (optional)"))),
      publicKey_(new QLineEdit), copy_(new QPushButton(tr("C&opy"))),
      status_(new HintLabel("keyStatus")) {
    setWindowTitle(tr("Key pair"));
    auto* intro = new HintLabel("intro");
    intro->say(tr("With a key pair, people can encrypt PDFs for you without agreeing on a "
                  "password. Give them the public key, and keep the private key file to yourself."),
               Tone::Plain);
    auto* make = new QPushButton(tr("&Make a key pair…"));
    auto* existing = new QPushButton(tr("&Show an existing key…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(fontMetrics().averageCharWidth() * 90);
    column->addWidget(intro);
    column->addSpacing(sectionGap(this));
    column->addWidget(passphrase_);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(make);
    row->addWidget(existing);
    row->addStretch();
    column->addSpacing(sectionGap(this));
    addCaptioned(column, tr("Public &key"), publicKey_, copy_);
    column->addWidget(status_);
    column->addWidget(buttons);

    make->setObjectName("generateKey");
    make->setDefault(true);
    existing->setObjectName("showKey");
    publicKey_->setObjectName("publicKey");
    publicKey_->setReadOnly(true);
    publicKey_->setPlaceholderText(tr("Make a key pair, or choose an existing key"));
    copy_->setObjectName("copyKey");
    copy_->setEnabled(false);

    connect(passphrase_, &NewPasswordForm::changed, make,
            [this, make] { make->setEnabled(passphrase_->confirmed()); });
    connect(make, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choice::NewKeyFile,
                    [this](const QStringList& paths) { makeKey(paths.first()); });
    });
    connect(existing, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choice::KeyFile,
                    [this](const QStringList& paths) { showKey(paths.first()); });
    });
    connect(copy_, &QPushButton::clicked, this, [this] {
        QApplication::clipboard()->setText(publicKey_->text());
        status_->say(tr("Copied. Send it to anyone who should encrypt files for you."), Tone::Good);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void KeyDialog::reject() {
    if (NewPasswordForm::mayClose(this, [this] { reject(); }))
        QDialog::reject();
}

void KeyDialog::makeKey(const QString& path) {
    try {
        const Identity identity = Identity::generate();
        identity.save(path, passphrase_->password());
        passphrase_->beginUse();
        passphrase_->endUse(true);
        passphrase_->clearIfTyped();
        present(identity.recipient().toString(),
                tr("The private key is in %1. Back it up: without it, files that were encrypted "
                   "for it cannot be opened.")
                    .arg(shownName(path)));
    } catch (const Error& error) {
        present({}, error.message());
    }
}

void KeyDialog::showKey(const QString& path) {
    try {
        present(Identity::recipientOf(path).toString(),
                tr("This is the public key of %1.").arg(shownName(path)));
    } catch (const Error& error) {
        present({}, error.message());
    }
}

/// With no key, `text` is an error.
void KeyDialog::present(const QString& publicKey, const QString& text) {
    publicKey_->setText(publicKey);
    publicKey_->setCursorPosition(0);
    copy_->setEnabled(!publicKey.isEmpty());
    copy_->setFocus();
    status_->say(text, publicKey.isEmpty() ? Tone::Bad : Tone::Plain);
}

} // namespace featherlock::gui
