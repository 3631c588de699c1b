#include "job_model.h"

#include "common/glyph.h"

#include <QDir>
#include <QLocale>

namespace featherlock::gui {
namespace {

QIcon statusIcon(const Job& job) {
    switch (job.state) {
    case Job::State::Ready:
        break;
    case Job::State::Waiting:
    case Job::State::Working:
        return glyphIcon(Glyph::Waiting);
    case Job::State::Asking:
        return glyphIcon(Glyph::Attention, Tone::Warning);
    case Job::State::Done:
        return job.outcome.notices.isEmpty() ? glyphIcon(Glyph::Done, Tone::Good)
                                             : glyphIcon(Glyph::Attention, Tone::Warning);
    case Job::State::Skipped:
    case Job::State::Cancelled:
        return glyphIcon(Glyph::Skipped);
    case Job::State::Failed:
        return glyphIcon(Glyph::Failed, Tone::Bad);
    }
    return glyphIcon(Glyph::Document);
}

} // namespace

const Job* JobModel::find(int id) const {
    const auto found = std::lower_bound(jobs_.begin(), jobs_.end(), id,
                                        [](const Job& job, int wanted) { return job.id < wanted; });
    return found != jobs_.end() && found->id == id ? &*found : nullptr;
}

int JobModel::count(Job::State state) const {
    return count([state](const Job& job) { return job.state == state; });
}

void JobModel::append(std::vector<Job> jobs) {
    if (jobs.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(jobs.size()) - 1);
    for (Job& job : jobs) {
        job.id = nextId_++;
        jobs_.push_back(std::move(job));
    }
    endInsertRows();
}

void JobModel::change(int id, const std::function<void(Job&)>& edit) {
    if (const Job* job = find(id)) {
        const auto row = static_cast<int>(job - jobs_.data());
        edit(jobs_[row]);
        emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
}

void JobModel::setState(int id, Job::State state, const std::optional<Error>& error) {
    change(id, [&](Job& job) {
        job.state = state;
        job.error = error;
        job.percent = 0;
    });
}

std::vector<const Job*> JobModel::jobsIn(Job::State state) const {
    std::vector<const Job*> found;
    for (const Job& job : jobs_)
        if (job.state == state)
            found.push_back(&job);
    return found;
}

void JobModel::remove(const std::function<bool(const Job&)>& unwanted) {
    for (int end = rowCount(); end > 0;) {
        int first = end;
        while (first > 0 && unwanted(jobs_[first - 1]))
            --first;
        if (first < end) {
            beginRemoveRows({}, first, end - 1);
            jobs_.erase(jobs_.begin() + first, jobs_.begin() + end);
            endRemoveRows();
        }
        end = first - 1;
    }
}

int JobModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(jobs_.size());
}

int JobModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant JobModel::data(const QModelIndex& index, int role) const {
    const Job& job = jobs_.at(index.row());
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return column == FileColumn     ? QFileInfo(job.input).fileName()
               : column == StatusColumn ? status(job)
                                        : details(job);
    if (role == Qt::DecorationRole && column == FileColumn)
        return statusIcon(job);
    if (role == Qt::ToolTipRole) {
        const bool saved = column == DetailsColumn && job.state == Job::State::Done;
        // A tool tip takes anything that looks like markup for markup.
        return "<p style='white-space:pre'>" +
               QDir::toNativeSeparators(saved ? job.files.output : job.input).toHtmlEscaped();
    }
    return {};
}

QVariant JobModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("File"), tr("Status"), tr("Details")}.value(section);
}

QString JobModel::status(const Job& job) {
    switch (job.state) {
    case Job::State::Ready:
        return tr("Ready");
    case Job::State::Waiting:
    case Job::State::Asking:
        return tr("Waiting");
    case Job::State::Working:
        return tr("%1%").arg(job.percent);
    case Job::State::Done:
        return tr("Done");
    case Job::State::Skipped:
        return tr("Skipped");
    case Job::State::Failed:
        return tr("Failed");
    case Job::State::Cancelled:
        break;
    }
    return tr("Cancelled");
}

QString JobModel::details(const Job& job) {
    if (job.error)
        return job.error->message();
    if (job.state != Job::State::Done)
        return description(job);
    QStringList lines{tr("Saved as %1").arg(QFileInfo(job.files.output).fileName())};
    if (job.outcome.originalRemoved)
        lines << tr("The original was removed.");
    return (lines + job.outcome.notices).join(QChar::LineSeparator);
}

QString JobModel::description(const Job& job) {
    QStringList facts;
    if (const auto& found = job.inspection) {
        facts << QLocale().formattedDataSize(found->size, 1, QLocale::DataSizeSIFormat);
        if (found->handler != Inspection::Handler::None)
            facts << (found->cipherTitle.isEmpty()
                          ? tr("encrypted")
                          : tr("encrypted with %1").arg(found->cipherTitle));
        if (found->envelope)
            facts << tr("in an envelope");
        if (found->hasSignature)
            facts << tr("signed");
    }
    if (job.listed) {
        facts << tr("password from row %1").arg(job.listed->row);
        if (!job.listed->output.isEmpty())
            facts << tr("to %1").arg(QDir::toNativeSeparators(job.listed->output));
    }
    return facts.join(", ");
}

} // namespace featherlock::gui
