#pragma once

#include <featherlock/change.h>
#include <featherlock/password_list.h>

#include <QWidget>

#include <memory>

class QCheckBox;
class QLineEdit;
class QVBoxLayout;

namespace featherlock::gui {

class AudienceForm;
class HintLabel;
class NewPasswordForm;
class PermissionsForm;
class RecipientsForm;

/// Everything in a `Protection`, with each rule shown beside the field that breaks it. A section
/// that is not ticked has no effect.
class ProtectionForm : public QWidget {
    Q_OBJECT

public:
    using Check = std::function<std::vector<Problem>()>;

    /// For a batch. It remembers the cipher and the envelope.
    explicit ProtectionForm(QWidget* parent = nullptr);
    /// For changing a file, where a password that is left empty is kept.
    ProtectionForm(const PresentProtection& present, QWidget* parent);
    /// Judges the form in place of `checkProtection`, now and after each edit.
    void setCheck(Check check);
    /// Judges it again, and emits `changed`.
    void refresh();

    Protection protection() const;
    /// What the two ticks open. It is at the end of the form, unless the caller puts it elsewhere.
    QWidget* sections() const { return sections_; }
    bool usesOwner() const;
    bool usesRecipients() const;
    const RecipientsForm& recipients() const { return *recipients_; }
    /// Ticks the recipients, and adds certificates or keys to those that were in force.
    void addRecipientFiles(const QStringList& paths);
    /// Whether a password in use is a generated one that has been neither copied nor saved.
    bool passwordUnkept() const;
    /// Why it cannot be used yet, or nothing.
    QString obstacle() const { return obstacle_; }
    /// While every file has its password from a list, `sample` is one of its rows; else null.
    void setListed(std::shared_ptr<const ListEntry> sample);

    /// Whether the files that have no password from a list are to get made-up ones.
    bool makesUpPasswords() const;

    /// A batch runs with what the form holds.
    void beginUse();
    void endUse(bool lockedAnything);
    /// That batch is complete: forgets what was meant for its files alone.
    void startOver();
    /// A line for each thing that other files would take over from that batch, or lack beside it.
    QStringList leftOver() const;

signals:
    void changed();
    void submitted();
    void sectionsChanged(bool anyOpen);

private:
    ProtectionForm(const QString& userCaption, const QString& ownerCaption, QWidget* parent);
    QCheckBox* addSection(QVBoxLayout* column, const char* name, const QString& title,
                          QWidget* content);
    bool usesCertificates() const;
    void choosePasswordSource();
    void showPasswordFields(const Problem& withListed);
    QString findObstacle(const Protection& wanted, bool fatal) const;

    NewPasswordForm* user_;
    QCheckBox* makeUp_;
    HintLabel* listNote_;
    AudienceForm* audience_;
    QWidget* notePart_;
    QLineEdit* note_;
    HintLabel* noteHint_;
    QCheckBox* useOwner_;
    NewPasswordForm* owner_;
    PermissionsForm* permissions_;
    QCheckBox* useRecipients_;
    RecipientsForm* recipients_;
    QWidget* sections_;
    std::shared_ptr<const ListEntry> imported_;
    /// While each file has a password of its own: `imported_`, or a row like those to be made up.
    std::shared_ptr<const ListEntry> listed_;
    bool changing_ = false;
    Check check_;
    QString obstacle_;

    /// What the last batch that locked anything had, while the form has not been told otherwise.
    struct Earlier {
        bool password = false;
        std::vector<Recipient> recipients;
        QString coverNote;
        std::vector<Certificate> certificates;
    } earlier_;
};

} // namespace featherlock::gui
