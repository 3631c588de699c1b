/// Encrypts a folder in the real Encrypt tab at the default settings, and prints how long that
/// took, the longest stall of the window's thread, and the peak memory.
#include "batch/encrypt_tab.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>

#include <sys/resource.h>

#include <cstdio>

int main(int argc, char** argv) {
    using namespace featherlock;
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 3) {
        std::fputs("usage: measure-batch FOLDER OUTPUT-FOLDER\n", stderr);
        return 2;
    }
    gui::EncryptTab tab;
    tab.resize(1120, 800);
    tab.show();
    QApplication::processEvents();
    auto* batch = tab.findChild<gui::Batch*>();

    QElapsedTimer clock;
    QElapsedTimer sinceTick;
    qint64 longestStall = 0;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout,
                     [&] { longestStall = std::max(longestStall, sinceTick.restart()); });
    clock.start();
    sinceTick.start();
    tick.start(2);

    tab.addFiles({arguments[1]});
    while (batch->scanning())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    Protection protection;
    protection.userPassword = Password(generatePassword());
    BatchOptions options{.operation = Encrypt{protection},
                         .destination = {.path = arguments[2], .replace = true},
                         .makeOutputFolder = true};
    batch->start(std::move(options));
    while (batch->busy())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);

    const int done = batch->model()->count(BatchItem::State::Done);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("window, %d files: %lld ms, longest stall %lld ms, peak memory %ld MiB\n", done,
                clock.elapsed(), std::max(longestStall, sinceTick.elapsed()),
                usage.ru_maxrss >> 10);
    return done == batch->model()->rowCount() ? 0 : 1;
}
