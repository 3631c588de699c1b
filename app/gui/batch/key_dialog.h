#pragma once

#include <QDialog>

class QLineEdit;
class QPushButton;

namespace featherlock::gui {

class HintLabel;
class NewPasswordForm;

/// Makes a key pair, or shows the public key of one, ready to copy.
class KeyDialog : public QDialog {
    Q_OBJECT

public:
    explicit KeyDialog(QWidget* parent = nullptr);

    /// Asks first if that would lose a generated passphrase.
    void reject() override;

private:
    void makeKey(const QString& path);
    void showKey(const QString& path);
    void present(const QString& publicKey, const QString& text);

    NewPasswordForm* passphrase_;
    QLineEdit* publicKey_;
    QPushButton* copy_;
    HintLabel* status_;
};

} // namespace featherlock::gui
