#include "keys/new_password_form.h"

#include "keys/session_secrets.h"
#include "widgets/clipboard.h"
#include "widgets/documents_folder.h"
#include "widgets/form_layout.h"
#include "widgets/glyph.h"
#include "widgets/hint_label.h"
#include "widgets/password_field.h"
#include "widgets/plain_text.h"
#include "widgets/save_dialog.h"
#include "widgets/strength_meter.h"

#include <featherlock/password_list.h>
#include <featherlock/paths.h>
#include <featherlock/save.h>

#include <QPushButton>

namespace featherlock::gui {

NewPasswordForm::NewPasswordForm(const QString& name, const QString& caption, QWidget* parent)
    : QWidget(parent), first_(new PasswordField), repeat_(new PasswordField),
      generate_(new QPushButton(tr("Generate"))), keeping_(new QWidget), meter_(new StrengthMeter),
      hint_(new HintLabel(qPrintable(name + "Hint"))) {
    auto* column = flushColumn(this);
    addCaptioned(column, caption, first_, generate_);
    auto* second = new QHBoxLayout;
    column->addLayout(second);
    second->addWidget(repeat_, 1);
    second->addWidget(keeping_);
    column->addWidget(meter_);
    meter_->setObjectName(name + "Strength");
    column->addWidget(hint_);
    hint_->reserveLines(2);
    setFocusProxy(first_);
    setTabOrder(first_, repeat_);
    setTabOrder(repeat_, generate_);

    first_->setObjectName(name);
    repeat_->setObjectName(name + "Repeat");
    //: "It" is a new password or passphrase.
    repeat_->setPlaceholderText(tr("Type it again"));
    //: For screen readers. %1 is the caption of a field, such as "Password".
    repeat_->setAccessibleName(tr("Type it again: %1").arg(first_->accessibleName()));
    generate_->setObjectName(name + "Generate");
    //: For screen readers. %1 is the caption of a field, such as "Password".
    generate_->setAccessibleName(tr("Generate: %1").arg(first_->accessibleName()));
    generate_->setToolTip(tr("Generate a strong random password"));
    generate_->setAutoDefault(false);

    auto* ways = new QHBoxLayout(keeping_);
    ways->setContentsMargins({});
    QWidget* before = generate_;
    //: For screen readers. %1 is the caption of a field, such as "Password".
    const QString copyName = tr("Copy: %1").arg(first_->accessibleName());
    //: For screen readers. %1 is the caption of a field, such as "Password".
    const QString saveName = tr("Save: %1").arg(first_->accessibleName());
    for (const auto& [suffix, text, spoken, keep] :
         {std::tuple{"Copy", tr("Copy"), copyName, &NewPasswordForm::copy},
          {"Save", tr("Save…"), saveName, &NewPasswordForm::save}}) {
        auto* button = new QPushButton(text);
        button->setObjectName(name + suffix);
        button->setAccessibleName(spoken);
        button->setAutoDefault(false);
        ways->addWidget(button);
        setTabOrder(std::exchange(before, button), button);
        connect(button, &QPushButton::clicked, this, keep);
    }
    keeping_->findChild<QPushButton*>()->setIcon(glyphIcon(Glyph::Copy));

    connect(&SessionSecrets::instance(), &SessionSecrets::forgotten, this, [this] {
        // The lock clears the clipboard, and nothing shows that the password was ever pasted.
        if (kept_ == Kept::Copied && copied_ && copied_ == CopiedPassword::current())
            setKept(Kept::No);
        if (!onlyCopy())
            clear();
        first_->setRevealed(false);
    });
    connect(generate_, &QPushButton::clicked, this, &NewPasswordForm::generate);
    connect(first_, &PasswordField::revealedChanged, repeat_, &PasswordField::setRevealed);
    connect(repeat_, &PasswordField::revealedChanged, first_, &PasswordField::setRevealed);
    connect(first_, &QLineEdit::textChanged, this, [this] {
        leaveCopy(used_);
        generated_ = used_ = usedEarlier_ = false;
        kept_ = Kept::No;
        meter_->measure(first_->password());
    });
    for (const PasswordField* field : {first_, repeat_}) {
        // Ctrl+C in a field counts as much as the button.
        connect(field, &PasswordField::copied, this, &NewPasswordForm::keepCopy);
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

// A dialog that closes may have used the password without saying so.
NewPasswordForm::~NewPasswordForm() {
    leaveCopy(true);
}

std::optional<Password> NewPasswordForm::password() const {
    return first_->passwordIfAny();
}

bool NewPasswordForm::confirmed() const {
    return first_->password() == repeat_->password();
}

void NewPasswordForm::setProblem(const std::optional<Problem>& problem) {
    problem_ = problem;
    refresh();
}

void NewPasswordForm::clear() {
    repeat_->clear();
    first_->clear();
}

void NewPasswordForm::clearIfTyped() {
    if (!generated_)
        clear();
}

void NewPasswordForm::beginUse() {
    usedEarlier_ = std::exchange(used_, !first_->text().isEmpty());
    refresh();
}

void NewPasswordForm::endUse(bool lockedAnything) {
    used_ = used_ && (usedEarlier_ || lockedAnything);
    usedEarlier_ = used_;
    refresh();
}

bool NewPasswordForm::mayClose(QWidget* window, std::function<void()> retry) {
    for (NewPasswordForm* form : window->findChildren<NewPasswordForm*>()) {
        if (form->onlyCopy()) {
            form->askToDiscard(std::move(retry));
            return false;
        }
    }
    return true;
}

void NewPasswordForm::askToDiscard(std::function<void()> discarded) {
    // It shows the password, since the form may be on another tab or in a closed section.
    QMessageBox* box =
        ask(window(), tr("Discard the password?"),
            tr("This generated password has been used, and you have not copied or saved it:\n\n"
               "%1\n\nWithout it, what it protects cannot be opened.")
                .arg(first_->text()),
            //: "It" is a generated password.
            tr("&Discard it"), [this, discarded = std::move(discarded)] {
                clear();
                discarded();
            });
    box->setObjectName("discardQuestion");
    //: "It" is a generated password.
    QPushButton* keep = box->addButton(tr("C&opy it"), QMessageBox::ActionRole);
    keep->setObjectName("copy");
    connect(keep, &QPushButton::clicked, this, &NewPasswordForm::copy);
}

void NewPasswordForm::generate() {
    if (onlyCopy())
        return askToDiscard([this] { generate(); });
    const QString text = generatePassword();
    first_->setText(text);
    repeat_->setText(text);
    first_->setRevealed(true);
    generated_ = true;
    setKept(Kept::No);
    first_->setFocus();
}

void NewPasswordForm::copy() {
    keepCopy(CopiedPassword::put(first_->text()));
}

void NewPasswordForm::keepCopy(CopiedPassword* copied) {
    if (!copied || !generated_ || kept_ == Kept::Saved || copied->text() != first_->text())
        return;
    copied_ = copied;
    copied->setLifetime(CopiedPassword::Lifetime::UntilLock);
    setKept(Kept::Copied);
}

void NewPasswordForm::leaveCopy(bool stillNeeded) {
    if (copied_)
        copied_->setLifetime(stillNeeded ? CopiedPassword::Lifetime::OnlyCopy
                                         : CopiedPassword::Lifetime::Brief);
    copied_.clear();
}

void NewPasswordForm::save() {
    chooseSavePath(this, tr("Save the password"), documentsFolder() + "/password.txt",
                   [this](const QString& path) {
                       try {
                           PrivateFile file(path, pathExists(path));
                           file.write(first_->text().toUtf8() + '\n');
                           file.commit();
                           setKept(Kept::Saved);
                           leaveCopy(false);
                       } catch (const Error& error) {
                           hint_->say(error.message(), Tone::Bad);
                       }
                   });
}

void NewPasswordForm::setKept(Kept kept) {
    kept_ = kept;
    refresh();
    emit changed();
}

void NewPasswordForm::refresh() {
    keeping_->setVisible(generated_);
    first_->setReadOnly(onlyCopy());
    repeat_->setReadOnly(onlyCopy());
    const QString typed = first_->text();
    if (!confirmed() && !typed.startsWith(repeat_->text()))
        hint_->say(tr("The two do not match."), Tone::Bad);
    else if (onlyCopy())
        hint_->say(
            tr("This password has been used, and this is its only copy. Copy or save it now."),
            Tone::Warning);
    else if (problem_)
        hint_->say(problem_->finding.text(), problem_->fatal ? Tone::Bad : Tone::Warning);
    else if (kept_ == Kept::Saved)
        hint_->say(tr("Saved as plain text. Keep that file apart from what it opens."));
    else if (kept_ == Kept::Copied)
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
