#include "shell/idle_watch.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QSettings>

namespace featherlock::gui {
namespace {

constexpr auto idleSetting = "window/lockAfterMinutes";

} // namespace

IdleWatch::IdleWatch(QObject* parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
    connect(&polling_, &QTimer::timeout, this, &IdleWatch::check);
    setTimeout(std::chrono::minutes(minutes()));
}

int IdleWatch::minutes() {
    return std::max(QSettings().value(idleSetting).toInt(), 0);
}

void IdleWatch::setMinutes(int minutes) {
    QSettings().setValue(idleSetting, minutes);
    setTimeout(std::chrono::minutes(minutes));
}

void IdleWatch::setTimeout(std::chrono::milliseconds timeout) {
    timeout_ = timeout;
    restart();
    if (timeout.count() > 0)
        polling_.start(std::min(timeout / 4, std::chrono::milliseconds(1000)));
    else
        polling_.stop();
}

void IdleWatch::restart() {
    lastInputAt_ = QDateTime::currentMSecsSinceEpoch();
    armed_ = true;
}

void IdleWatch::check() {
    if (timeout_.count() > 0 &&
        QDateTime::currentMSecsSinceEpoch() - lastInputAt_ >= timeout_.count() &&
        std::exchange(armed_, false))
        QMetaObject::invokeMethod(this, &IdleWatch::idle, Qt::QueuedConnection);
}

bool IdleWatch::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool input = type == QEvent::KeyPress || type == QEvent::MouseButtonPress ||
                       type == QEvent::MouseMove || type == QEvent::Wheel ||
                       type == QEvent::TouchBegin;
    if (input) {
        check(); // After a sleep, the key that wakes the computer may come before the timer.
        restart();
    }
    return QObject::eventFilter(watched, event);
}

} // namespace featherlock::gui
