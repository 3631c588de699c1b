#pragma once

#include <featherlock/key_store.h>

#include <QDialog>

class QLineEdit;

namespace featherlock::gui {

class HintLabel;
class NewPasswordForm;

/// Adds a key to the store under a name: a new pair of the user's own, or a pasted public key.
class NewKeyDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind { Own, Pasted };

    NewKeyDialog(Kind kind, QWidget* parent);

    /// Asks first if that would lose a generated passphrase.
    void done(int result) override;

signals:
    void added(const featherlock::StoredKey& key);

private:
    void add();

    QLineEdit* name_;
    QLineEdit* publicKey_ = nullptr;
    NewPasswordForm* passphrase_ = nullptr;
    HintLabel* problem_;
    bool added_ = false;
};

} // namespace featherlock::gui
