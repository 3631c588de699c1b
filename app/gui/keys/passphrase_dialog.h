#pragma once

#include "widgets/task.h"

#include <QDialog>

namespace featherlock::gui {

class HintLabel;
class PasswordField;

/// Runs work on a private key file, and shows itself only if that needs a passphrase. It
/// deletes itself.
class PassphraseDialog : public QDialog {
    Q_OBJECT

public:
    /// Runs in the background, and throws as `Identity::load` does.
    using Work = std::function<Task::Delivery(const std::optional<Password>& passphrase)>;

    PassphraseDialog(const QString& why, Work work, QWidget* parent);

signals:
    /// The work failed, and not because of the passphrase.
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
