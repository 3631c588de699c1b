#pragma once

#include "batch/batch_model.h"

#include <QTimer>

#include <mutex>

namespace featherlock::gui {

/// Carries changes of rows from a task to the model in bundles, a few each second, so that
/// thousands of quick files do not flood the window.
class RowUpdates : public QObject {
    Q_OBJECT

public:
    using Edit = BatchModel::Edit;

    /// Where the task puts its changes. It may outlive the window.
    class Inbox {
    public:
        void put(int id, Edit edit);

    private:
        friend RowUpdates;
        std::mutex mutex_;
        std::vector<std::pair<int, Edit>> edits_;
    };

    explicit RowUpdates(BatchModel& model);

    std::shared_ptr<Inbox> open();
    /// Applies what has come so far.
    void flush();
    void close();

signals:
    void applied();

private:
    BatchModel& model_;
    std::shared_ptr<Inbox> inbox_ = std::make_shared<Inbox>();
    QTimer timer_;
};

} // namespace featherlock::gui
