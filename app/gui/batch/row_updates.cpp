#include "batch/row_updates.h"

namespace featherlock::gui {

void RowUpdates::Inbox::put(int id, Edit edit) {
    const std::lock_guard lock(mutex_);
    edits_.emplace_back(id, std::move(edit));
}

RowUpdates::RowUpdates(BatchModel& model) : model_(model) {
    timer_.setInterval(30);
    connect(&timer_, &QTimer::timeout, this, &RowUpdates::flush);
}

std::shared_ptr<RowUpdates::Inbox> RowUpdates::open() {
    timer_.start();
    return inbox_;
}

void RowUpdates::flush() {
    std::vector<std::pair<int, Edit>> edits;
    {
        const std::lock_guard lock(inbox_->mutex_);
        edits.swap(inbox_->edits_);
    }
    if (edits.empty())
        return;
    model_.change(edits);
    emit applied();
}

void RowUpdates::close() {
    timer_.stop();
    flush();
}

} // namespace featherlock::gui
