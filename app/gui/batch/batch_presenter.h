#pragma once

#include "common/task.h"
#include "row_updates.h"

#include <QPointer>

class QDialog;

namespace featherlock::gui {

/// Shows one run of the library's batch engine: its states in the rows, and its questions as
/// dialogs.
class BatchPresenter : public QObject {
    Q_OBJECT

public:
    /// Questions are asked over `window`.
    BatchPresenter(Verb verb, BatchModel& model, QWidget* window);
    ~BatchPresenter() override;

    bool busy() const { return cancel_ != nullptr; }
    bool launched() const { return task_.running(); }
    /// How far the current run is, in files.
    double filesDone() const;
    int filesInRun() const { return static_cast<int>(run_.size()); }

    /// Takes the pending rows, or those of them in `only`. Nothing is written until `launch`.
    void prepare(BatchOrder order, const QSet<int>& only);
    /// Does nothing unless a run has been prepared.
    void launch();
    void cancel();

signals:
    void changed();
    void finished(const QString& summary, bool allWell);

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    BatchListener listenerFor(const QList<int>& ids, Task::Progress& task, const Flag& cancelled,
                              Verb verb, RowUpdates::Inbox& inbox);
    void finish(const QString& summary);

    Verb verb_;
    BatchModel& model_;
    QWidget* window_;

    std::shared_ptr<const BatchOrder> prepared_;
    QList<int> run_;
    Flag cancel_;
    QPointer<QDialog> question_;
    RowUpdates updates_;
    Task task_;
};

} // namespace featherlock::gui
