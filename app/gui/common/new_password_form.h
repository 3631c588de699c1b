#pragma once

#include <featherlock/secret.h>

#include <QWidget>

#include <optional>

class QPushButton;

namespace featherlock::gui {

class HintLabel;
class PasswordField;
class StrengthMeter;

/// Sets a password: typed twice or generated, with its strength and the rules that it breaks.
/// Its children are named `name`, and `name` followed by "Repeat", "Generate" and "Hint".
class NewPasswordForm : public QWidget {
    Q_OBJECT

public:
    NewPasswordForm(const QString& name, const QString& caption, QWidget* parent = nullptr);

    /// Absent while the field is empty.
    std::optional<Password> password() const;
    /// Whether the two fields agree.
    bool confirmed() const;
    /// Shows a rule under the fields, or none for an empty text.
    void setProblem(const QString& text, bool fatal);
    void hideGenerator();
    void clear();
    /// Clears a password that was typed. A generated one stays: this may be its only copy.
    void clearIfTyped();

signals:
    void changed();
    /// Return was pressed with both fields in agreement.
    void submitted();

private:
    void generate();
    void copy();
    void refresh();

    PasswordField* first_;
    PasswordField* repeat_;
    QPushButton* generate_;
    QAction* copy_;
    StrengthMeter* meter_;
    HintLabel* hint_;
    QString problem_;
    bool fatal_ = false;
    bool generated_ = false;
    bool copied_ = false;
};

} // namespace featherlock::gui
