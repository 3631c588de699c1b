#include "questions.h"

#include "common/hint_label.h"
#include "common/unlock_form.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace featherlock::gui {
namespace {

class Question {
    Q_DECLARE_TR_FUNCTIONS(Question)

public:
    Question(const std::vector<const Job*>& jobs, QWidget* parent,
             std::function<void(const Reply&)> replied)
        : jobs_(jobs), one_(jobs.size() == 1), parent_(parent), replied_(std::move(replied)) {}

    QDialog* aboutReplacing() const {
        return choice("replaceQuestion", tr("Replace?"),
                      one_ ? tr("A file with the result's name already exists:")
                           : tr("Files with the results' names already exist:"),
                      tr("A file that is replaced cannot be brought back."),
                      {{Reply::Kind::KeepBoth, "keepBoth", tr("&Keep both")},
                       {Reply::Kind::Replace, "replace", tr("&Replace")}});
    }

    QDialog* aboutSignatures() const {
        return choice("signedQuestion", tr("Signed PDF"),
                      one_ ? tr("AES would break the signature of this file:")
                           : tr("AES would break the signatures of these files:"),
                      tr("An envelope keeps a signature valid.") + ' ' +
                          whoCanOpen(Cipher::Ascon, true),
                      {{Reply::Kind::UseEnvelope, "useEnvelope", tr("Use an ASCON &envelope")},
                       {Reply::Kind::BreakSignatures, "breakSignatures",
                        one_ ? tr("&Break the signature") : tr("&Break the signatures")}});
    }

    QDialog* aboutUnlocking() const {
        auto* dialog = new QDialog(parent_);
        dialog->setObjectName("unlockQuestion");
        dialog->setWindowTitle(tr("Current password"));
        auto* intro = new HintLabel("intro");
        intro->say((one_ ? tr("This file is already encrypted. Enter its current password.")
                         : tr("These files are already encrypted. Enter the current password of "
                              "any of them.")) +
                       "\n\n" + names(),
                   Tone::Plain);
        auto* form = new UnlockForm;
        auto* problem = new HintLabel("problem");
        auto* buttons = new QDialogButtonBox;
        auto* unlock = buttons->addButton(tr("&Unlock"), QDialogButtonBox::AcceptRole);
        buttons->addButton(tr("&Skip"), QDialogButtonBox::RejectRole)->setObjectName("skip");

        auto* column = new QVBoxLayout(dialog);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addStrut(dialog->fontMetrics().averageCharWidth() * 56);
        for (QWidget* part : std::initializer_list<QWidget*>{intro, form, problem, buttons})
            column->addWidget(part);
        if (const Job& job = *jobs_.front(); job.failedWith(Cause::NotPermitted))
            problem->say(tr("It is restricted, so this takes the owner password."), Tone::Warning);
        else if (job.answers.credentials)
            problem->say(tr("The last password or key did not fit."), Tone::Bad);
        unlock->setObjectName("unlock");
        unlock->setDefault(true);
        unlock->setEnabled(false);
        form->setFocus();

        QObject::connect(form, &UnlockForm::changed, unlock,
                         [=] { unlock->setEnabled(!form->isEmpty()); });
        QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        QObject::connect(dialog, &QDialog::rejected, parent_,
                         [replied = replied_] { replied({}); });
        QObject::connect(unlock, &QPushButton::clicked, dialog, [=, replied = replied_] {
            try {
                const auto credentials = std::make_shared<const Credentials>(form->credentials());
                dialog->accept();
                replied({Reply::Kind::Unlock, credentials});
            } catch (const Error& error) {
                problem->say(error.message(), Tone::Bad);
                form->retry();
            }
        });
        return dialog;
    }

private:
    struct Option {
        Reply::Kind kind;
        const char* name;
        QString text;
    };

    QString names() const {
        constexpr std::size_t mostShown = 6;
        QStringList lines;
        for (std::size_t i = 0; i < std::min(jobs_.size(), mostShown); ++i) {
            const Job& job = *jobs_[i];
            const QFileInfo file(job.failedWith(Cause::OutputExists) ? job.files.output
                                                                     : job.input);
            lines << "  • " + parent_->fontMetrics().elidedText(
                                  file.fileName(), Qt::ElideMiddle,
                                  parent_->fontMetrics().averageCharWidth() * 50);
        }
        if (jobs_.size() > mostShown)
            lines << "  " + tr("and %1 more").arg(jobs_.size() - mostShown);
        return lines.join(u'\n');
    }

    /// The first option loses nothing, and is the default.
    QDialog* choice(const char* name, const QString& title, const QString& intro,
                    const QString& advice, const std::vector<Option>& options) const {
        auto* box =
            new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::NoButton, parent_);
        box->setObjectName(name);
        box->setTextFormat(Qt::PlainText);
        box->setText(QStringList{intro, names(), advice}.join("\n\n"));
        QHash<const QAbstractButton*, Reply::Kind> kinds;
        for (const Option& option : options) {
            const bool safe = kinds.isEmpty();
            QPushButton* button = box->addButton(option.text, safe ? QMessageBox::AcceptRole
                                                                   : QMessageBox::DestructiveRole);
            button->setObjectName(option.name);
            if (safe)
                box->setDefaultButton(button);
            kinds[button] = option.kind;
        }
        box->addButton(tr("&Skip"), QMessageBox::RejectRole)->setObjectName("skip");
        QObject::connect(box, &QDialog::finished, parent_, [=, replied = replied_] {
            replied({kinds.value(box->clickedButton(), Reply::Kind::Skip)});
        });
        return box;
    }

    const std::vector<const Job*>& jobs_;
    bool one_;
    QWidget* parent_;
    std::function<void(const Reply&)> replied_;
};

} // namespace

bool isQuestion(const Error& error) {
    return QList{Cause::OutputExists, Cause::Signed, Cause::PasswordNeeded, Cause::WrongPassword,
                 Cause::NotPermitted}
        .contains(error.cause());
}

QDialog* askAbout(const std::vector<const Job*>& jobs, QWidget* parent,
                  const std::function<void(const Reply&)>& replied) {
    const Question question(jobs, parent, replied);
    QDialog* dialog = jobs.front()->failedWith(Cause::OutputExists) ? question.aboutReplacing()
                      : jobs.front()->failedWith(Cause::Signed)     ? question.aboutSignatures()
                                                                    : question.aboutUnlocking();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace featherlock::gui
