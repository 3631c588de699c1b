#pragma once

#include "common/task.h"

#include <QDialog>

namespace featherlock::gui {

class HintLabel;
class PasswordField;

/// Does something with a private key file, and shows itself only if that takes a passphrase. It
/// deletes itself.
class PassphraseDialog : public QDialog {
    Q_OBJECT

public:
    /// Runs in the background, and throws as `Identity::load` does.
    using Work = std::function<Task::Delivery(const std::optional<Password>& passphrase)>;

    PassphraseDialog(const QString& why, Work work, QWidget* parent);

signals:
    /// For another reason than the passphrase.
    void failed(const featherlock::Error& error);

private:
    void load();
    void notLoaded(const Error& error);

    Work work_;
    PasswordField* passphrase_;
    HintLabel* problem_;
    Task loading_;
};

} // namespace featherlock::gui
