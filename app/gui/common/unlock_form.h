#pragma once

#include <featherlock/protection.h>

#include <QWidget>

#include <functional>

class QCheckBox;
class QLineEdit;

namespace featherlock::gui {

class PasswordField;

/// Asks for what opens an encrypted PDF: a password, or a private key file and its passphrase.
/// Its children are named "password", "useKey", "keyFile" and "passphrase".
class UnlockForm : public QWidget {
    Q_OBJECT

public:
    explicit UnlockForm(QWidget* parent = nullptr);

    /// Reads the key file, if one is chosen, so it may throw `Error`.
    Credentials credentials() const;
    /// The same for another thread, since a passphrase takes a while to hash.
    std::function<Credentials()> deferredCredentials() const;
    bool isEmpty() const;
    /// Forgets the password and the passphrase.
    void clear();
    /// Selects what was typed, so that the next attempt replaces it.
    void retry();

signals:
    /// Return was pressed in one of the fields.
    void submitted();
    void changed();

private:
    PasswordField* password_;
    QCheckBox* useKey_;
    QLineEdit* keyFile_;
    PasswordField* passphrase_;
};

} // namespace featherlock::gui
