#pragma once

#include <QEvent>
#include <QEventLoop>
#include <QStringList>

#include <chrono>
#include <functional>
#include <optional>

namespace featherlock::gui {

/// Sent to the application: the system asks for what these arguments would do. Without any, it says
/// that the user started the program itself. It ends up ignored if that could not be done.
class LaunchEvent : public QEvent {
public:
    explicit LaunchEvent(QStringList wanted) : QEvent(kind()), arguments(std::move(wanted)) {}

    static Type kind();

    const QStringList arguments;
};

/// macOS starts a program with no arguments and only then says what for, and it sends later
/// requests to whichever process of the program runs. This turns both into command lines, from
/// LaunchEvents and from the QFileOpenEvents that no window takes.
class SystemLaunch : public QObject {
public:
    using Starter = std::function<bool(const QStringList& arguments)>;

    /// `start` gets each request that `awaitArguments` does not return.
    explicit SystemLaunch(Starter start = startAnotherProcess);

    /// Runs the event loop until the first request. A launch that restores the last session has
    /// none, and so gets no arguments once `timeout` is over.
    QStringList awaitArguments(std::chrono::milliseconds timeout = std::chrono::seconds(2));

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static bool startAnotherProcess(const QStringList& arguments);
    bool handleRequest(const QStringList& arguments);

    Starter start_;
    QEventLoop waiting_;
    std::optional<QStringList> first_;
};

} // namespace featherlock::gui
