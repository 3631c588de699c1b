#include "task.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <algorithm>

namespace featherlock::gui {
namespace {

QThreadPool* makePool(int threads) {
    // As the application's child it waits at exit, so that a cancelled save can clean up.
    auto* pool = new QThreadPool(QCoreApplication::instance());
    pool->setMaxThreadCount(threads);
    // Poppler recurses, and macOS gives a thread only 512 KiB.
    pool->setStackSize(8U << 20);
    return pool;
}

QThreadPool* poolFor(Task::Queue queue) {
    static QThreadPool* const brief = makePool(std::clamp(QThread::idealThreadCount(), 2, 4));
    static QThreadPool* const lengthy = makePool(8);
    return queue == Task::Queue::Lengthy ? lengthy : brief;
}

} // namespace

Control Task::Progress::control() {
    Control result;
    result.cancel = &cancelled;
    result.progress = [this](qint64 done, qint64 total) {
        percent = total > 0 ? static_cast<int>(done * 100 / total) : 0;
    };
    return result;
}

Task::Task(Queue queue, Work work, Failed failed) : progress_(std::make_shared<Progress>()) {
    QThreadPool* pool = poolFor(queue);
    auto run = [pool, progress = progress_, work = std::move(work), failed = std::move(failed)] {
        if (progress->cancelled)
            return;
        Delivery delivery;
        try {
            delivery = work(*progress);
        } catch (const Error& error) {
            delivery = [failed, error] { failed(error); };
        } catch (const std::exception& error) {
            const QString text = QCoreApplication::translate("Task", "This could not be done: %1");
            delivery = std::bind(failed, Error(Cause::System, text.arg(error.what())));
        }
        QMetaObject::invokeMethod(
            pool,
            [progress, delivery = std::move(delivery)] {
                if (!progress->cancelled.exchange(true))
                    delivery();
            },
            Qt::QueuedConnection);
    };
    pool->start(std::move(run), -static_cast<int>(queue));
}

Task& Task::operator=(Task&& other) noexcept {
    Task replaced(std::move(other));
    std::swap(progress_, replaced.progress_);
    return *this;
}

Task::~Task() {
    if (progress_)
        progress_->cancelled = true;
}

} // namespace featherlock::gui
