#pragma once

#include "job.h"

#include <QAbstractTableModel>

#include <algorithm>

namespace featherlock::gui {

/// The rows of a batch, and the words and icons that show them.
class JobModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { FileColumn, StatusColumn, DetailsColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<Job>& jobs() const { return jobs_; }
    const Job* find(int id) const;
    template <class Test>
    int count(Test test) const {
        return static_cast<int>(std::count_if(
            jobs_.begin(), jobs_.end(), [&](const Job& job) { return std::invoke(test, job); }));
    }
    int count(Job::State state) const;
    std::vector<const Job*> jobsIn(Job::State state) const;

    /// Gives each job its id.
    void append(std::vector<Job> jobs);
    /// Does nothing if that job has been removed.
    void change(int id, const std::function<void(Job&)>& edit);
    void setState(int id, Job::State state, const std::optional<Error>& error = {});
    void remove(const std::function<bool(const Job&)>& unwanted);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString status(const Job& job);
    static QString details(const Job& job);
    static QString description(const Job& job);

    std::vector<Job> jobs_; ///< In order of id.
    int nextId_ = 1;
};

} // namespace featherlock::gui
