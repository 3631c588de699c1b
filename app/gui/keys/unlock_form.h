#pragma once

#include <featherlock/operations.h>

#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace featherlock::gui {

class PasswordField;

/// Asks for what opens an encrypted PDF: a password, or a private key file and its passphrase.
/// Its children are named "password", "encoding", "useKey", "keyFile" and "passphrase".
class UnlockForm : public QWidget {
    Q_OBJECT

public:
    explicit UnlockForm(QWidget* parent = nullptr);

    /// Reads the key file, if one is chosen, so it may throw `Error`.
    Credentials credentials() const;
    /// The same for another thread, since a passphrase takes a while to hash.
    std::function<Credentials()> deferredCredentials() const;
    /// The password and its encoding, without any key.
    Credentials typed() const;
    bool isEmpty() const;
    /// The key file that `credentials` reads, or nothing.
    QString keyFile() const;
    void setPasswordCaption(const QString& caption);
    void setKeyFile(const QString& path);
    /// Fits the form to the files that it is to open.
    void setFiles(const std::vector<Inspection>& files);
    bool keyOnly() const { return keyOnly_; }
    /// Forgets the password, its encoding and the passphrase.
    void clear();
    /// Selects what was typed, so that the next attempt replaces it.
    void retry();
    /// `file` has refused `tried`. Shows the choice of encoding, if another one might open it.
    void offerEncodings(const Inspection& file, const Credentials& tried);

signals:
    /// Return was pressed in one of the fields.
    void submitted();
    void changed();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The passphrase is for the stored keys, since no file is chosen.
    bool usesOwnKeys() const;

    bool keyOnly_ = false;
    bool ownKeys_ = false; ///< Some are stored, and the files take keys.
    QWidget* passwordPart_;
    QLabel* caption_;
    PasswordField* password_;
    QWidget* encodingPart_;
    QComboBox* encoding_;
    QCheckBox* useKey_;
    QLineEdit* keyFile_;
    PasswordField* passphrase_;
};

} // namespace featherlock::gui
