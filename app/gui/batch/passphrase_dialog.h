#pragma once

#include "common/task.h"

#include <QDialog>

namespace featherlock::gui {

class HintLabel;
class PasswordField;

/// Loads a private key file, and shows itself only if that takes a passphrase. It deletes itself.
class PassphraseDialog : public QDialog {
    Q_OBJECT

public:
    PassphraseDialog(QString path, QWidget* parent);

signals:
    void loaded(const featherlock::Identity& identity);
    /// For another reason than the passphrase.
    void failed(const featherlock::Error& error);

private:
    void load();
    void notLoaded(const Error& error);

    QString path_;
    PasswordField* passphrase_;
    HintLabel* problem_;
    Task loading_;
};

} // namespace featherlock::gui
