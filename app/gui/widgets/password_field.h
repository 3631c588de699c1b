#pragma once

#include <featherlock/password.h>

#include <QLineEdit>

#include <optional>

namespace featherlock::gui {

class HintLabel;

/// A line edit for a password, with a show/hide button and a Caps Lock hint.
class PasswordField : public QLineEdit {
    Q_OBJECT

public:
    explicit PasswordField(QWidget* parent = nullptr);
    ~PasswordField() override;

    featherlock::Password password() const;
    /// Absent while the field is empty.
    std::optional<featherlock::Password> passwordIfAny() const;
    /// Forgets the text and its undo history, and hides what is typed next.
    void clear();
    void setRevealed(bool revealed);

signals:
    void revealedChanged(bool revealed);

protected:
    bool event(QEvent* event) override;

private:
    void showCapsLock(bool on);

    QAction* reveal_;
    HintLabel* capsLock_;
};

} // namespace featherlock::gui
