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
    void setTimeout(std::chrono::milliseconds timeout);
    /// Starts the wait again.
    void restart();

signals:
    void idle();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void check();

    std::chrono::milliseconds timeout_{0};
    /// By the wall clock, which unlike a timer goes on while the computer sleeps.
    qint64 lastInputAt_ = 0;
    bool armed_ = false;
    QTimer polling_;
};

} // namespace featherlock::gui
