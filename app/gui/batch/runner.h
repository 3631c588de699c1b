#pragma once

#include "job_model.h"

#include <featherlock/batch.h>

#include <QPointer>

class QDialog;
class QThreadPool;

namespace featherlock::gui {

struct Reply;

/// What one press of the button asks for.
struct Order {
    Protection protection;
    Credentials credentials;
    QString outputFolder; ///< Empty is beside each input.
    bool removeOriginals = false;
};

/// Works through the pending rows, one file at a time, off the window's thread. Names that are
/// taken are asked about first; other questions wait until the files without one are through.
class Runner : public QObject {
    Q_OBJECT

public:
    /// `worker` has one thread. Questions are asked over `window`.
    Runner(Direction direction, JobModel& model, QThreadPool& worker, QWidget* window);
    ~Runner() override;

    bool busy() const { return order_ != nullptr; }
    /// How far the current run is, in files.
    double filesDone() const;
    int filesInRun() const { return static_cast<int>(run_.size()); }

    void start(Order order);
    void cancel();

signals:
    void changed();
    void finished(const QString& summary, bool allWell);

private:
    void begin();
    bool plan();
    void proceed();
    void run(const Job& job);
    void fail(int id, const Error& error);
    void ask();
    void apply(int id, const Reply& reply);
    void finish(const QString& refusal = {});

    Direction direction_;
    JobModel& model_;
    QThreadPool& worker_;
    QWidget* window_;

    std::shared_ptr<const Order> order_;
    std::vector<int> run_;
    QPointer<QDialog> question_;
    std::atomic<bool> cancelled_ = false;
};

} // namespace featherlock::gui
