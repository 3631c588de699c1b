#include "shell/system_launch.h"

#include <QCoreApplication>
#include <QFileOpenEvent>
#include <QProcess>
#include <QTimer>

#include <utility>

namespace featherlock::gui {
namespace {

bool onlyOpensFiles(const QStringList& arguments) {
    return arguments.first() == "--";
}

} // namespace

QEvent::Type LaunchEvent::kind() {
    static const auto registered = static_cast<Type>(registerEventType());
    return registered;
}

SystemLaunch::SystemLaunch(Starter start) : start_(std::move(start)) {
    QCoreApplication::instance()->installEventFilter(this);
}

QStringList SystemLaunch::awaitArguments(std::chrono::milliseconds timeout) {
    QTimer giveUp;
    connect(&giveUp, &QTimer::timeout, &waiting_, &QEventLoop::quit);
    giveUp.start(timeout);
    first_.emplace();
    waiting_.exec();
    return std::exchange(first_, std::nullopt).value_or(QStringList());
}

bool SystemLaunch::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == LaunchEvent::kind()) {
        event->setAccepted(handleRequest(static_cast<LaunchEvent*>(event)->arguments));
        return true;
    }
    if (event->type() != QEvent::FileOpen)
        return QObject::eventFilter(watched, event);
    if (const QString path = static_cast<QFileOpenEvent*>(event)->file(); !path.isEmpty())
        event->setAccepted(handleRequest({"--", path}));
    return true;
}

bool SystemLaunch::startAnotherProcess(const QStringList& arguments) {
    return QProcess::startDetached(QCoreApplication::applicationFilePath(), arguments);
}

bool SystemLaunch::handleRequest(const QStringList& arguments) {
    // Files that are opened together arrive one by one, before the loop has time to end.
    if (first_)
        waiting_.quit();
    if (arguments.isEmpty())
        return true;
    if (first_ && first_->isEmpty())
        first_ = arguments;
    else if (first_ && onlyOpensFiles(*first_) && onlyOpensFiles(arguments))
        first_->append(arguments.sliced(1));
    else
        return start_(arguments);
    return true;
}

} // namespace featherlock::gui
