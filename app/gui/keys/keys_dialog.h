#pragma once

#include "keys/new_key_dialog.h"

class QTreeWidget;
class QVBoxLayout;

namespace featherlock::gui {

/// The one place for the user's own keys, and for other people's keys and certificates.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself.
    explicit KeysDialog(QWidget* parent);

private:
    using Command = void (KeysDialog::*)(const StoredKey&);

    QPushButton* addButton(const char* name, const QString& text);
    QPushButton* addCommand(const char* name, const QString& text, Command command);
    /// Lists the keys again, and selects the one with this name.
    void list(const QString& selected = {});
    const StoredKey* current() const;
    void showCurrent();
    /// Says `success`, or else what `work` throws.
    void attempt(const std::function<void()>& work, const QString& success);

    void add(NewKeyDialog::Kind kind);
    void import(const QString& path);
    void copy(const StoredKey& key);
    void exportPublic(const StoredKey& key);
    void backUp(const StoredKey& key);
    void rename(const StoredKey& key);
    void remove(const StoredKey& key);

    std::vector<StoredKey> keys_;
    QTreeWidget* table_;
    HintLabel* facts_;
    HintLabel* status_;
    QVBoxLayout* buttons_;
    QList<QPushButton*> commands_;
    QPushButton* backUp_ = nullptr;
};

} // namespace featherlock::gui
