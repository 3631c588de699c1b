#include "idle_watch.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QSettings>

namespace featherlock::gui {
namespace {

constexpr auto idleSetting = "window/lockAfterMinutes";

} // namespace

IdleWatch::IdleWatch(QObject* parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
    connect(&looking_, &QTimer::timeout, this, &IdleWatch::look);
    setPatience(std::chrono::minutes(minutes()));
}

int IdleWatch::minutes() {
    return std::max(QSettings().value(idleSetting).toInt(), 0);
}

void IdleWatch::setMinutes(int minutes) {
    QSettings().setValue(idleSetting, minutes);
    setPatience(std::chrono::minutes(minutes));
}

void IdleWatch::setPatience(std::chrono::milliseconds patience) {
    patience_ = patience;
    stir();
    if (patience.count() > 0)
        looking_.start(std::min(patience / 4, std::chrono::milliseconds(1000)));
    else
        looking_.stop();
}

void IdleWatch::stir() {
    stirredAt_ = QDateTime::currentMSecsSinceEpoch();
    stirred_ = true;
}

void IdleWatch::look() {
    if (patience_.count() > 0 &&
        QDateTime::currentMSecsSinceEpoch() - stirredAt_ >= patience_.count() &&
        std::exchange(stirred_, false))
        QMetaObject::invokeMethod(this, &IdleWatch::idle, Qt::QueuedConnection);
}

bool IdleWatch::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool input = type == QEvent::KeyPress || type == QEvent::MouseButtonPress ||
                       type == QEvent::MouseMove || type == QEvent::Wheel ||
                       type == QEvent::TouchBegin;
    if (input) {
        look(); // After a sleep, the key that wakes the computer may come before the timer.
        stir();
    }
    return QObject::eventFilter(watched, event);
}

} // namespace featherlock::gui
