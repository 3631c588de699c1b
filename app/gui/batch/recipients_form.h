#pragma once

#include <featherlock/keys.h>

#include <QWidget>

#include <vector>

class QPlainTextEdit;

namespace featherlock::gui {

class HintLabel;

/// Takes public keys, one on each line, each as KEY or NAME=KEY, or from files that are chosen or
/// dropped.
class RecipientsForm : public QWidget {
    Q_OBJECT

public:
    explicit RecipientsForm(QWidget* parent = nullptr);

    const std::vector<Recipient>& recipients() const { return recipients_; }
    void setRecipients(const std::vector<Recipient>& recipients);
    /// The keys whose private half the user has shown here.
    const std::vector<Recipient>& ownKeys() const { return ownKeys_; }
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
    void addFiles(const QStringList& paths);
    void parse();

    QPlainTextEdit* keys_;
    HintLabel* hint_;
    std::vector<Recipient> recipients_;
    std::vector<Recipient> ownKeys_;
    QString mistake_;
};

} // namespace featherlock::gui
