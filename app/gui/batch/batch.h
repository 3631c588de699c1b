#pragma once

#include "job_model.h"

#include <featherlock/batch.h>

#include <QPointer>
#include <QThreadPool>

class QDialog;

namespace featherlock::gui {

struct Reply;

/// What one press of the button asks for.
struct Order {
    Protection protection;
    Credentials credentials;
    QString outputFolder; ///< Empty is beside each input.
    bool removeOriginals = false;
};

/// A list of files and the work on them, which goes one file at a time, off the window's thread.
/// Files that need an answer wait until the others are through.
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
    bool busy() const { return order_ != nullptr; }
    bool scanning() const { return scans_ > 0; }
    /// How far the current run is, in files.
    double filesDone() const;
    int filesInRun() const { return static_cast<int>(run_.size()); }

    /// Takes files and folders. What is added during a run waits for the next.
    void add(const QStringList& paths);
    /// Takes the place of any earlier list, and of rows for the same files.
    void setList(std::vector<ListEntry> entries);
    void start(Order order);
    void cancel();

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
    void setState(int id, Job::State state, const std::optional<Error>& error = {});
    std::vector<const Job*> jobsIn(Job::State state) const;

    void proceed();
    bool plan();
    void run(const Job& job);
    void fail(int id, const Error& error);
    void ask();
    void apply(int id, const Reply& reply);
    static QString unusedName(const QString& output);
    void finish(const QString& refusal = {});

    Direction direction_;
    JobModel model_;
    int scans_ = 0;
    int looks_ = 0;

    std::shared_ptr<const Order> order_;
    std::vector<int> run_;
    bool planned_ = false;
    QPointer<QDialog> question_;

    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> closing_ = false;
    /// One thread, so that no file is inspected while it is being replaced or removed.
    QThreadPool worker_;
};

} // namespace featherlock::gui
