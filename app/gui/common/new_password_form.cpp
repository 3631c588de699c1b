#include "new_password_form.h"

#include "form_layout.h"
#include "glyph.h"
#include "hint_label.h"
#include "password_field.h"
#include "password_generator.h"
#include "strength_meter.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QPushButton>

namespace featherlock::gui {

NewPasswordForm::NewPasswordForm(const QString& name, const QString& caption, QWidget* parent)
    : QWidget(parent), first_(new PasswordField), repeat_(new PasswordField),
      generate_(new QPushButton(tr("Generate"))),
      copy_(new QAction(glyphIcon(Glyph::Copy), tr("Copy the password"), this)),
      meter_(new StrengthMeter), hint_(new HintLabel(qPrintable(name + "Hint"))) {
    auto* column = flushColumn(this);
    addCaptioned(column, caption, first_, generate_);
    column->addWidget(repeat_);
    column->addWidget(meter_);
    column->addWidget(hint_);
    setFocusProxy(first_);
    setTabOrder(first_, repeat_);
    setTabOrder(repeat_, generate_);

    first_->setObjectName(name);
    first_->addAction(copy_, QLineEdit::TrailingPosition);
    copy_->setObjectName(name + "Copy");
    repeat_->setObjectName(name + "Repeat");
    repeat_->setPlaceholderText(tr("Type it again"));
    repeat_->setAccessibleName(tr("%1, again").arg(first_->accessibleName()));
    generate_->setObjectName(name + "Generate");
    generate_->setAccessibleName(tr("Generate: %1").arg(first_->accessibleName()));
    generate_->setToolTip(tr("Make a strong random password"));
    generate_->setAutoDefault(false);

    connect(generate_, &QPushButton::clicked, this, &NewPasswordForm::generate);
    connect(copy_, &QAction::triggered, this, &NewPasswordForm::copy);
    connect(first_, &PasswordField::revealedChanged, repeat_, &PasswordField::setRevealed);
    connect(repeat_, &PasswordField::revealedChanged, first_, &PasswordField::setRevealed);
    connect(first_, &QLineEdit::textChanged, this, [this] {
        generated_ = copied_ = false;
        meter_->measure(first_->password());
    });
    for (const PasswordField* field : {first_, repeat_}) {
        connect(field, &QLineEdit::textChanged, this, [this] {
            refresh();
            emit changed();
        });
        connect(field, &QLineEdit::returnPressed, this, [this] {
            if (confirmed())
                emit submitted();
            else
                repeat_->setFocus(Qt::TabFocusReason);
        });
    }
    refresh();
}

std::optional<Password> NewPasswordForm::password() const {
    return first_->passwordIfAny();
}

bool NewPasswordForm::confirmed() const {
    return first_->password() == repeat_->password();
}

void NewPasswordForm::setProblem(const QString& text, bool fatal) {
    problem_ = text;
    fatal_ = fatal;
    refresh();
}

void NewPasswordForm::hideGenerator() {
    generate_->hide();
}

void NewPasswordForm::clear() {
    repeat_->clear();
    first_->clear();
}

void NewPasswordForm::clearIfTyped() {
    if (!generated_)
        clear();
}

void NewPasswordForm::generate() {
    const QString text = generatePassword();
    first_->setText(text);
    repeat_->setText(text);
    first_->setRevealed(true);
    generated_ = true;
    refresh();
}

void NewPasswordForm::copy() {
    auto* copied = new QMimeData;
    copied->setText(first_->text());
    // These ask the clipboard histories of KDE and Windows to leave the text out.
    copied->setData("x-kde-passwordManagerHint", "secret");
    copied->setData("ExcludeClipboardContentFromMonitorProcessing", "1");
    QApplication::clipboard()->setMimeData(copied);
    copied_ = true;
    refresh();
}

void NewPasswordForm::refresh() {
    copy_->setVisible(generated_);
    const QString typed = first_->text();
    if (!confirmed() && !typed.startsWith(repeat_->text()))
        hint_->say(tr("The two do not match."), Tone::Bad);
    else if (!problem_.isEmpty())
        hint_->say(problem_, fatal_ ? Tone::Bad : Tone::Warning);
    else if (copied_)
        hint_->say(tr("Copied. Paste it somewhere safe before you go on."));
    else if (generated_)
        hint_->say(tr("Keep it somewhere safe: a lost password cannot be recovered."),
                   Tone::Warning);
    else if (!repeat_->text().isEmpty() && typed != typed.trimmed())
        hint_->say(tr("It starts or ends with a space, which is part of it."), Tone::Warning);
    else
        hint_->say({});
}

} // namespace featherlock::gui
