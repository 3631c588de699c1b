/// Drives the real window through a file whose password is on standard input, and prints how long
/// the first page took, the maxLength stall of the window's thread, and the peak memory. It
/// searches for each word that is given, or else scrolls to the end.
#include "shell/main_window.h"
#include "viewer/document_view.h"
#include "viewer/pages/page_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextStream>

#include <sys/resource.h>

#include <cstdio>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QStringList words = QApplication::arguments().mid(1);
    if (words.isEmpty()) {
        std::fputs("usage: measure-viewer FILE [WORD...] < PASSWORD-FILE\n", stderr);
        return 2;
    }
    featherlock::gui::MainWindow window;
    window.resize(1120, 800);
    window.show();
    const auto waitUntil = [&](const auto& condition) {
        while (!condition()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            for (const char* name : {"refusedText", "unlockProblem"}) {
                if (const auto* label = window.findChild<QLabel*>(name);
                    label && label->isVisible())
                    qFatal("%s", qPrintable(label->text()));
            }
        }
    };

    QElapsedTimer sinceTick;
    qint64 longestStall = 0;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout,
                     [&] { longestStall = std::max(longestStall, sinceTick.restart()); });
    sinceTick.start();
    tick.start(2);

    window.open({words.takeFirst()});
    auto* password = window.findChild<QWidget*>("locked")->findChild<QLineEdit*>("password");
    waitUntil([&] { return password->isVisible(); });
    longestStall = 0;
    QElapsedTimer clock;
    clock.start();
    password->setText(QTextStream(stdin).readLine());
    emit password->returnPressed();
    featherlock::gui::PageView* view = nullptr;
    waitUntil([&] {
        view = window.findChild<featherlock::gui::PageView*>();
        return view && view->isDrawn();
    });
    std::printf("first page after Return: %lld ms\n", clock.restart());

    for (const QString& word : std::as_const(words)) {
        featherlock::gui::Search search(
            window.findChild<featherlock::gui::DocumentView*>()->document());
        search.start(word, Qt::CaseInsensitive, 0);
        waitUntil([&] { return !search.running(); });
        std::printf("%d matches of %s: %lld ms\n", search.count(), qPrintable(word),
                    clock.restart());
    }

    // Every screenful is drawn before the next is asked for.
    QScrollBar* bar = view->verticalScrollBar();
    while (words.isEmpty() && bar->value() < bar->maximum()) {
        bar->triggerAction(QScrollBar::SliderPageStepAdd);
        view->viewport()->repaint();
        QApplication::processEvents();
        waitUntil([&] { return view->isDrawn(); });
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const long unitsPerMib = QSysInfo::kernelType() == "darwin" ? 1 << 20 : 1 << 10;
    std::printf(
        "scrolled through %d pages: %lld ms\nlongest stall: %lld ms\npeak memory: %ld MiB\n",
        view->currentPage() + 1, clock.elapsed(), longestStall, usage.ru_maxrss / unitsPerMib);
    return 0;
}
