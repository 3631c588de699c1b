#pragma once

#include <featherlock/key_store.h>

#include <QWidget>

#include <vector>

class QMenu;
class QPlainTextEdit;

namespace featherlock::gui {

class CertificateList;
class HintLabel;

/// Takes stored keys by name, public keys as lines of KEY or NAME=KEY, and files that are chosen
/// or dropped: lists of such keys, and certificates.
class RecipientsForm : public QWidget {
    Q_OBJECT

public:
    explicit RecipientsForm(QWidget* parent = nullptr);

    Recipients recipients() const;
    /// Takes the place of all that the form holds.
    void setRecipients(const Recipients& recipients);
    /// If one of them cannot be read, nothing is added.
    void addFiles(const QStringList& paths);
    const QStringList& filesRead() const { return filesRead_; }
    /// Tells the library which keys are the user's: those in the key store, and those whose private
    /// key file was chosen here.
    void addOwnKeysTo(Credentials& credentials) const;
    /// Whether every line is a key.
    bool valid() const { return mistake_.isEmpty(); }
    /// Shows a rule that the keys break, or none for an empty text.
    void setProblem(const QString& text);

signals:
    void changed();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void offerNames(QMenu& menu);
    void add(const Recipients& more);
    void addOwnKey(const QString& path);
    void addOwnIdentity(const QString& path, const Identity& identity);
    void parse();

    QPlainTextEdit* keys_;
    CertificateList* certificates_;
    HintLabel* hint_;
    Recipients typed_;
    Recipients ownKeys_;
    QStringList filesRead_;
    QString mistake_;
};

} // namespace featherlock::gui
