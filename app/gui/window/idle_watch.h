#pragma once

#include <QTimer>

namespace featherlock::gui {

/// Says when no key has been pressed, and no pointer used, in any of the program's windows.
class IdleWatch : public QObject {
    Q_OBJECT

public:
    explicit IdleWatch(QObject* parent);

    /// 0 is never.
    static int minutes();
    void setMinutes(int minutes);
    /// Without keeping it in the settings.
    void setPatience(std::chrono::milliseconds patience);
    /// Starts the wait again.
    void stir();

signals:
    void idle();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void look();

    std::chrono::milliseconds patience_{0};
    /// By the wall clock, which unlike a timer goes on while the computer sleeps.
    qint64 stirredAt_ = 0;
    bool stirred_ = false;
    QTimer looking_;
};

} // namespace featherlock::gui
