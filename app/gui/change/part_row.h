#pragma once

#include <featherlock/change.h>

#include <QWidget>

class QCheckBox;

namespace featherlock::gui {

class HintLabel;
class PasswordField;

/// Where the user gives or drops a part of a file's protection that cannot be carried over. Its
/// children are named `name` followed by "Obstacle" and "Drop", and for a password also by
/// "Present", "Keep" and "Problem".
class PartRow : public QWidget {
    Q_OBJECT

public:
    PartRow(Part part, const QByteArray& name, const QString& dropText);

    Part part() const { return part_; }
    bool dropped() const;
    /// Shows why the part stops the change. If nothing does, it offers only to drop it.
    void setObstacle(const QString& text, bool mayBeKept);
    /// The verdict on a password that was given: empty if it was the missing one.
    void answer(const QString& problem);

signals:
    void changed();
    void passwordGiven(const featherlock::Password& password);

private:
    Part part_;
    HintLabel* text_;
    QCheckBox* drop_;
    QWidget* question_ = nullptr;
    PasswordField* field_ = nullptr;
    HintLabel* problem_ = nullptr;
};

} // namespace featherlock::gui
