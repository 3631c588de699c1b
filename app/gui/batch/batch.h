#pragma once

#include "runner.h"

#include <QThreadPool>

namespace featherlock::gui {

/// A list of files: takes them in, finds out what each is, and leaves the work to its runner.
class Batch : public QObject {
    Q_OBJECT

public:
    /// Questions are asked over `parent`.
    Batch(Direction direction, QWidget* parent);
    ~Batch() override;

    Direction direction() const { return direction_; }
    JobModel* model() { return &model_; }
    const JobModel* model() const { return &model_; }
    int pendingCount() const { return model_.count(&Job::pending); }
    bool busy() const { return runner_.busy(); }
    bool scanning() const { return scans_ > 0; }
    /// How far the current run is, in files.
    double filesDone() const { return runner_.filesDone(); }
    int filesInRun() const { return runner_.filesInRun(); }

    /// Takes files and folders. What is added during a run waits for the next.
    void add(const QStringList& paths);
    /// Takes the place of any earlier list, and of rows for the same files.
    void setList(std::vector<ListEntry> entries);
    void start(Order order) { runner_.start(std::move(order)); }
    void cancel() { runner_.cancel(); }

signals:
    void changed();
    /// Something that the rows do not show.
    void remark(const QString& text);
    void finished(const QString& summary, bool allWell);

private:
    void addFiles(const QStringList& paths);
    void addFolder(const QString& folder);
    void append(std::vector<Job> jobs);
    void look(int id, const QString& input);

    Direction direction_;
    JobModel model_;
    int scans_ = 0;
    int looks_ = 0;
    std::atomic<bool> closing_ = false;
    /// One thread, so that no file is inspected while it is being replaced or removed.
    QThreadPool worker_;
    /// Last, since its destructor waits for the worker.
    Runner runner_;
};

} // namespace featherlock::gui
