#pragma once

#include <featherlock/password_list.h>

#include <QWidget>

#include <memory>

class QCheckBox;
class QComboBox;
class QVBoxLayout;

namespace featherlock::gui {

class HintLabel;
class NewPasswordForm;
class RecipientsForm;

/// Whether the user last chose to have an envelope.
bool envelopeRemembered();

/// Everything in a `Protection`, with each rule shown beside the field that breaks it. A section
/// that is not ticked has no effect.
class ProtectionForm : public QWidget {
    Q_OBJECT

public:
    explicit ProtectionForm(QWidget* parent = nullptr);

    Protection protection() const;
    /// Why it cannot be used yet, or nothing.
    QString obstacle() const { return obstacle_; }
    /// While every file has its password from a list, `sample` is one of its rows; else null.
    void setListed(std::shared_ptr<const ListEntry> sample);
    void forgetTypedPasswords();

signals:
    void changed();
    void submitted();
    /// A section has been opened, and should be scrolled to.
    void expanded(QWidget* section);

private:
    Cipher cipher() const;
    QCheckBox* addSection(QVBoxLayout* column, const char* name, const QString& title,
                          QWidget* content);
    QWidget* makeOwnerSection();
    void refresh();

    NewPasswordForm* user_;
    HintLabel* listNote_;
    QComboBox* cipher_;
    QCheckBox* envelope_;
    HintLabel* whoCanOpen_;
    QCheckBox* useOwner_;
    NewPasswordForm* owner_;
    std::vector<std::pair<Permission, QCheckBox*>> allowed_;
    QCheckBox* useRecipients_;
    RecipientsForm* recipients_;
    std::shared_ptr<const ListEntry> listed_;
    bool envelopeWanted_;
    QString obstacle_;
};

} // namespace featherlock::gui
