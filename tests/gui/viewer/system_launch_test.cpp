#include "gui_test.h"
#include "shell/main_window.h"
#include "shell/system_launch.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFileOpenEvent>
#include <QTimer>

namespace {

/// Plays macOS, which speaks only once the event loop runs.
struct Finder {
    using LaunchEvent = featherlock::gui::LaunchEvent;

    static bool send(QEvent&& event) {
        QApplication::sendEvent(qApp, &event);
        return event.isAccepted();
    }

    QStringList launchWith(const std::function<void()>& requests) {
        QTimer::singleShot(0, &launch, requests);
        QElapsedTimer waited;
        waited.start();
        const QStringList arguments = launch.awaitArguments(std::chrono::seconds(60));
        CHECK(waited.elapsed() < 30'000);
        return arguments;
    }

    const QStringList encrypt{"--encrypt", "ascon", "--", "/a.pdf", "/a folder"};
    QList<QStringList> started;
    bool canStart = true;
    featherlock::gui::SystemLaunch launch{[this](const QStringList& arguments) {
        started.append(arguments);
        return canStart;
    }};
};

} // namespace

TEST_CASE_METHOD(Finder, "a launch for Finder's service becomes the small dialog's command line") {
    CHECK(launchWith([this] { CHECK(send(LaunchEvent(encrypt))); }) == encrypt);
    CHECK(started.isEmpty());
}

TEST_CASE_METHOD(Finder, "a launch by the user has no arguments, and does not wait for any") {
    CHECK(launchWith([] { send(LaunchEvent(QStringList())); }).isEmpty());
    CHECK(started.isEmpty());
}

TEST_CASE_METHOD(Finder, "a launch whose purpose the system never tells still goes on") {
    CHECK(launch.awaitArguments(std::chrono::milliseconds(10)).isEmpty());
}

TEST_CASE_METHOD(Finder, "files that are opened together stay apart from those to encrypt") {
    const QStringList arguments = launchWith([this] {
        send(QFileOpenEvent(QString("/b.pdf")));
        send(LaunchEvent(encrypt));
        send(QFileOpenEvent(QString("/c.pdf")));
    });
    CHECK(arguments == QStringList{"--", "/b.pdf", "/c.pdf"});
    CHECK(started == QList<QStringList>{encrypt});
}

TEST_CASE_METHOD(Finder, "a file that is opened beside the small dialog is not encrypted") {
    const QStringList arguments = launchWith([this] {
        send(LaunchEvent(encrypt));
        send(QFileOpenEvent(QString("/b.pdf")));
    });
    CHECK(arguments == encrypt);
    CHECK(started == QList<QStringList>{{"--", "/b.pdf"}});
}

TEST_CASE_METHOD(Finder, "later requests start another process, unless a window takes them") {
    launchWith([] { send(LaunchEvent(QStringList())); });
    CHECK(send(LaunchEvent(QStringList())));
    CHECK(send(LaunchEvent(encrypt)));
    CHECK(started == QList<QStringList>{encrypt});

    canStart = false;
    CHECK_FALSE(send(LaunchEvent(encrypt)));

    started.clear();
    const featherlock::gui::MainWindow window;
    CHECK(send(QFileOpenEvent(QString(FEATHERLOCK_SOURCE_DIR "/resources/sample.pdf"))));
    CHECK(started.isEmpty());
}
