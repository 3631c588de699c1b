#include "batch.h"

#include <featherlock/paths.h>

#include <QSet>
#include <QWidget>

namespace featherlock::gui {

Batch::Batch(Direction direction, QWidget* parent)
    : QObject(parent), direction_(direction), presenter_(verb(), model_, parent) {
    connect(&model_, &BatchModel::rowsInserted, this, &Batch::changed);
    connect(&model_, &BatchModel::rowsRemoved, this, &Batch::changed);
    connect(&presenter_, &BatchPresenter::changed, this, &Batch::changed);
    connect(&presenter_, &BatchPresenter::finished, this, &Batch::lookFurther);
    connect(&presenter_, &BatchPresenter::finished, this, &Batch::finished);
}

void Batch::start(BatchOrder order) {
    presenter_.prepare(std::move(order));
    lookFurther();
}

void Batch::add(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (isFolder(path))
            addFolder(absolutePath(path));
        else
            files << path;
    }
    addFiles(files);
}

void Batch::addFiles(const QStringList& paths) {
    QHash<QString, const BatchRow*> known;
    for (const BatchRow& row : model_.rows())
        known[row.input] = &row;
    std::vector<BatchRow> rows;
    QSet<int> again;
    for (const QString& path : paths) {
        BatchRow row{{absolutePath(path)}};
        if (known.contains(row.input)) {
            const BatchRow* earlier = known[row.input];
            if (!earlier || earlier->pending() || busy())
                continue;
            again << earlier->id;
        }
        known[row.input] = nullptr;
        rows.push_back(std::move(row));
    }
    model_.remove([&](const BatchRow& row) { return again.contains(row.id); });
    append(std::move(rows));
}

void Batch::addFolder(const QString& folder) {
    const auto ended = [this, folder](const QStringList& files, const QString& remarks) {
        scans_.erase(folder);
        addFiles(files);
        emit changed();
        if (!remarks.isEmpty())
            emit remark(remarks);
    };
    const auto work = [ended, folder, wanted = verb()](Task::Progress& task) -> Task::Delivery {
        const FolderScan scan = scanFolder(folder, wanted, task.control());
        QStringList remarks;
        if (scan.files.isEmpty())
            remarks << tr("No PDF was found in %1.").arg(shownPath(folder));
        if (scan.earlierResults > 0)
            remarks << tr("Earlier results left out: %1.").arg(scan.earlierResults);
        if (!scan.unreadableFolders.isEmpty())
            remarks << tr("Folders that could not be read: %1, such as %2.")
                           .arg(QString::number(scan.unreadableFolders.size()),
                                shownPath(scan.unreadableFolders.first()));
        return [=] { ended(scan.files, remarks.join(u' ')); };
    };
    scans_[folder] = Task(Task::Queue::Lengthy, work,
                          [ended](const Error& error) { ended({}, error.message()); });
    emit changed();
}

void Batch::setList(std::vector<ListEntry> entries) {
    Q_ASSERT(!busy());
    std::vector<BatchRow> rows;
    QSet<QString> inputs;
    for (BatchItem& item : itemsOfList(std::move(entries))) {
        item.input = absolutePath(item.input);
        inputs << item.input;
        rows.push_back({std::move(item)});
    }
    model_.remove([&](const BatchRow& row) { return row.listed || inputs.contains(row.input); });
    append(std::move(rows));
}

void Batch::append(std::vector<BatchRow> rows) {
    model_.append(std::move(rows));
    if (!busy())
        lookFurther();
}

/// Looks at the rows that are new and, when there are none, lets a prepared run begin.
void Batch::lookFurther() {
    if (look_.running() || presenter_.launched())
        return;
    std::vector<BatchRow> rows;
    std::copy_if(model_.rows().begin(), model_.rows().end(), std::back_inserter(rows),
                 [this](const BatchRow& row) { return row.id > lastLookedAt_; });
    if (rows.empty())
        return presenter_.launch();
    lastLookedAt_ = rows.back().id;
    const auto next = [this] {
        emit changed();
        lookFurther();
    };
    const auto work = [this, rows, next, wanted = verb()](Task::Progress& task) -> Task::Delivery {
        for (auto row = rows.begin(); row != rows.end() && !task.cancelled; ++row) {
            BatchRow seen = *row;
            seen.look(wanted, task.control());
            task.post([this, seen] { takeLook(seen); });
        }
        return next;
    };
    look_ = Task(Task::Queue::Lengthy, work, [next](const Error&) { next(); });
}

void Batch::takeLook(const BatchRow& seen) {
    model_.change(seen.id, [&](BatchRow& row) {
        row.inspection = seen.inspection;
        const bool open = row.state == BatchRow::State::Ready ||
                          (row.state == BatchRow::State::Waiting && !seen.pending());
        if (seen.error && open)
            row.update(seen);
    });
}

} // namespace featherlock::gui
