#pragma once

#include "widgets/strip.h"
#include "widgets/task.h"
#include "widgets/tone.h"

#include <QTimer>

class QProgressBar;
class QPushButton;

namespace featherlock::gui {

class HintLabel;

/// Runs one save or print at a time with its progress, and shows messages above the pages.
class TaskBar : public Strip {
    Q_OBJECT

public:
    /// Runs in the background, and returns what to tell the user.
    using Work = std::function<QString(Task::Progress&)>;

    TaskBar();

    /// `done` is called if the work has ended well. Without `failed`, an error is shown.
    void run(const QString& doing, Work work, std::function<void()> done = {},
             Task::Failed failed = {});
    void say(const QString& text, Tone tone);
    /// Appends to the message, which takes the graver of the two tones.
    void add(const QString& text, Tone tone);
    bool busy() const { return task_.running(); }

signals:
    void busyChanged();

private:
    void finish(const QString& text, Tone tone);

    HintLabel* message_;
    QProgressBar* progress_;
    QPushButton* button_;
    QTimer ticking_;
    Task task_;
};

} // namespace featherlock::gui
