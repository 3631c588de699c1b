#include "questions.h"

#include "common/hint_label.h"
#include "common/unlock_form.h"

#include <featherlock/paths.h>

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace featherlock::gui {
namespace {

class QuestionDialogs {
    Q_DECLARE_TR_FUNCTIONS(QuestionDialogs)

public:
    QuestionDialogs(const Question& question, QWidget* parent,
                    std::function<void(const Answer&)> replied)
        : question_(question), one_(question.items.size() == 1), parent_(parent),
          replied_(std::move(replied)) {}

    QDialog* make() const {
        switch (question_.kind) {
        case Question::Kind::NameTaken:
            return aboutReplacing();
        case Question::Kind::Signed:
            return aboutSignatures();
        case Question::Kind::NeedsEnvelope:
            return aboutEnvelope();
        case Question::Kind::OnlyOthersCanOpen:
            return aboutRemoving(tr("The results open only with the recipients' keys. Unless one "
                                    "of those is yours, you could never read them again."));
        case Question::Kind::PasswordUnsaved:
            return aboutRemoving(tr("The generated password has not been copied or saved. Without "
                                    "it, the results can never be opened."));
        case Question::Kind::Locked:
        case Question::Kind::Restricted:
            break;
        }
        return aboutUnlocking();
    }

private:
    bool offers(Answer::Kind answer) const {
        return std::count(question_.answers.begin(), question_.answers.end(), answer) > 0;
    }

    bool inPlace() const { return question_.items.front().files.inPlace; }

    QDialog* aboutReplacing() const {
        return choice("replaceQuestion", tr("Replace?"),
                      one_ ? tr("A file with the result's name already exists:")
                           : tr("Files with the results' names already exist:"),
                      offers(Answer::Kind::Replace)
                          ? tr("A file that is replaced cannot be brought back.")
                          : tr("A file that is read-only is not replaced."));
    }

    QDialog* aboutSignatures() const {
        const auto onlyRights = [](const BatchItem& item) {
            return item.inspection && item.inspection->usageRightsOnly;
        };
        if (std::all_of(question_.items.begin(), question_.items.end(), onlyRights))
            return choice("signedQuestion", tr("Usage rights"),
                          tr("Nobody has signed, but a signature of Adobe's would break in:"),
                          firstReason());
        if (!offers(Answer::Kind::UseEnvelope))
            return choice("signedQuestion", tr("Signed PDF"),
                          one_ ? tr("Encrypting would break the signature of this file:")
                               : tr("Encrypting would break the signatures of these files:"),
                          firstReason());
        return choice("signedQuestion", tr("Signed PDF"),
                      one_ ? tr("AES would break the signature of this file:")
                           : tr("AES would break the signatures of these files:"),
                      tr("An envelope keeps a signature valid.") + ' ' +
                          whoCanOpen(question_.envelopeCipher, true));
    }

    QDialog* aboutEnvelope() const {
        return choice("envelopeQuestion", tr("Use an envelope?"),
                      one_ ? tr("This file can be encrypted only in an envelope:")
                           : tr("These files can be encrypted only in an envelope:"),
                      firstReason() + "\n\n" + whoCanOpen(question_.envelopeCipher, true));
    }

    QDialog* aboutRemoving(const QString& danger) const {
        if (inPlace())
            return choice("removeQuestion", tr("Replace the originals?"),
                          one_ ? tr("This original would be replaced for good:")
                               : tr("These originals would be replaced for good:"),
                          danger);
        return choice("removeQuestion", tr("Remove the originals?"),
                      one_ ? tr("This original would be deleted for good:")
                           : tr("These originals would be deleted for good:"),
                      danger);
    }

    QString firstReason() const {
        const BatchItem& item = question_.items.front();
        const QString reason = item.error ? item.error->message() : QString();
        return one_ ? reason : shownName(item.input) + ": " + reason;
    }

    QDialog* aboutUnlocking() const {
        auto* dialog = new QDialog(parent_);
        dialog->setObjectName("unlockQuestion");
        dialog->setWindowTitle(tr("Current password"));
        auto* intro = new HintLabel("intro");
        std::vector<Inspection> files;
        files.reserve(question_.items.size());
        for (const BatchItem& item : question_.items)
            files.push_back(item.inspection.value_or(Inspection()));
        auto* form = new UnlockForm;
        form->setFiles(files);
        intro->say((form->keyOnly()
                        ? tr("Already encrypted to keys or certificates. Give your key.")
                    : one_ ? tr("This file is already encrypted. Enter its current password.")
                           : tr("These files are already encrypted. Enter the current password of "
                                "any of them.")) +
                       "\n\n" + names(),
                   Tone::Plain);
        auto* problem = new HintLabel("problem");
        auto* buttons = new QDialogButtonBox;
        auto* unlock = buttons->addButton(tr("&Unlock"), QDialogButtonBox::AcceptRole);
        buttons->addButton(tr("&Skip"), QDialogButtonBox::RejectRole)->setObjectName("skip");

        auto* column = new QVBoxLayout(dialog);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addStrut(dialog->fontMetrics().averageCharWidth() * 56);
        for (QWidget* part : std::initializer_list<QWidget*>{intro, form, problem, buttons})
            column->addWidget(part);
        if (question_.kind == Question::Kind::Restricted)
            problem->say(form->keyOnly()
                             ? firstReason()
                             : tr("It is restricted, so this takes the owner password."),
                         Tone::Warning);
        else if (question_.tried)
            problem->say(tr("The last password or key did not fit."), Tone::Bad);
        if (const auto& file = question_.items.front().inspection; file && question_.tried)
            form->offerEncodings(*file, *question_.tried);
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
                replied({Answer::Kind::Unlock, credentials});
            } catch (const Error& error) {
                problem->say(error.message(), Tone::Bad);
                form->retry();
            }
        });
        return dialog;
    }

    /// The button's name and its text.
    std::pair<const char*, QString> buttonFor(Answer::Kind answer) const {
        switch (answer) {
        case Answer::Kind::KeepBoth:
            return {"keepBoth", tr("&Keep both")};
        case Answer::Kind::Replace:
            return {"replace", tr("&Replace")};
        case Answer::Kind::UseEnvelope:
            return {"useEnvelope", question_.envelopeCipher == Cipher::Ascon
                                       ? tr("Use an ASCON &envelope")
                                       : tr("Use an &envelope")};
        case Answer::Kind::BreakSignatures:
            return {"breakSignatures",
                    one_ ? tr("&Break the signature") : tr("&Break the signatures")};
        case Answer::Kind::KeepOriginals:
            return {"keepOriginals", tr("Encrypt and &keep")};
        case Answer::Kind::RemoveOriginals:
            return {"removeAnyway",
                    inPlace() ? tr("Encrypt and &replace") : tr("Encrypt and &remove")};
        case Answer::Kind::Unlock:
        case Answer::Kind::Skip:
            break;
        }
        return {"skip", tr("&Skip")};
    }

    QString names() const {
        constexpr std::size_t mostShown = 6;
        QStringList lines;
        for (std::size_t i = 0; i < std::min(question_.items.size(), mostShown); ++i) {
            const BatchItem& item = question_.items[i];
            const QString name = shownName(
                question_.kind == Question::Kind::NameTaken ? item.files.output : item.input);
            lines << "  • " +
                         parent_->fontMetrics().elidedText(
                             name, Qt::ElideMiddle, parent_->fontMetrics().averageCharWidth() * 50);
        }
        if (question_.items.size() > mostShown)
            lines << "  " + tr("and %1 more").arg(question_.items.size() - mostShown);
        return lines.join(u'\n');
    }

    /// The default is the first button that loses nothing.
    QDialog* choice(const char* name, const QString& title, const QString& intro,
                    const QString& advice) const {
        using enum Answer::Kind;
        auto* box =
            new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::NoButton, parent_);
        box->setObjectName(name);
        box->setTextFormat(Qt::PlainText);
        box->setText(QStringList{intro, names(), advice}.join("\n\n"));
        std::vector<Answer::Kind> answers = question_.answers;
        answers.push_back(Skip);
        QHash<const QAbstractButton*, Answer::Kind> kinds;
        for (const Answer::Kind answer : answers) {
            const bool loses =
                answer == Replace || answer == BreakSignatures || answer == RemoveOriginals;
            const auto [buttonName, text] = buttonFor(answer);
            QPushButton* button = box->addButton(text, answer == Skip ? QMessageBox::RejectRole
                                                       : loses        ? QMessageBox::DestructiveRole
                                                                      : QMessageBox::AcceptRole);
            button->setObjectName(buttonName);
            if (!loses && !box->defaultButton())
                box->setDefaultButton(button);
            kinds[button] = answer;
        }
        QObject::connect(box, &QDialog::finished, parent_, [=, replied = replied_] {
            replied({kinds.value(box->clickedButton(), Skip)});
        });
        return box;
    }

    const Question& question_;
    bool one_;
    QWidget* parent_;
    std::function<void(const Answer&)> replied_;
};

} // namespace

QDialog* askAbout(const Question& question, QWidget* parent,
                  const std::function<void(const Answer&)>& replied) {
    // A dialog that has been answered can still be rejected, until it is deleted.
    const auto once = [replied, answered = std::make_shared<bool>(false)](const Answer& answer) {
        if (!std::exchange(*answered, true))
            replied(answer);
    };
    QDialog* dialog = QuestionDialogs(question, parent, once).make();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace featherlock::gui
