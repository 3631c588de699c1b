#include "batch.h"

#include "folder_scan.h"

#include <QDir>
#include <QSet>
#include <QWidget>

namespace featherlock::gui {
namespace {

Job jobFor(const QString& path) {
    Job job;
    job.input = QFileInfo(path).absoluteFilePath();
    return job;
}

} // namespace

Batch::Batch(Direction direction, QWidget* parent)
    : QObject(parent), direction_(direction), runner_(direction, model_, worker_, parent) {
    worker_.setMaxThreadCount(1);
    connect(&model_, &JobModel::rowsInserted, this, &Batch::changed);
    connect(&model_, &JobModel::rowsRemoved, this, &Batch::changed);
    connect(&runner_, &Runner::changed, this, &Batch::changed);
    connect(&runner_, &Runner::finished, this, &Batch::finished);
}

Batch::~Batch() {
    closing_ = true;
    worker_.clear();
}

void Batch::add(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir())
            addFolder(QFileInfo(path).absoluteFilePath());
        else
            files << path;
    }
    addFiles(files);
}

void Batch::addFiles(const QStringList& paths) {
    QHash<QString, const Job*> known;
    for (const Job& job : model_.jobs())
        known[job.input] = &job;
    std::vector<Job> jobs;
    QSet<int> again;
    for (const QString& path : paths) {
        Job job = jobFor(path);
        if (known.contains(job.input)) {
            const Job* earlier = known[job.input];
            if (!earlier || earlier->pending() || busy())
                continue;
            again << earlier->id;
        }
        known[job.input] = nullptr;
        jobs.push_back(std::move(job));
    }
    model_.remove([&](const Job& job) { return again.contains(job.id); });
    append(std::move(jobs));
}

void Batch::addFolder(const QString& folder) {
    ++scans_;
    emit changed();
    worker_.start([this, folder] {
        const FolderScan scan = scanFolder(folder, direction_, closing_);
        QMetaObject::invokeMethod(this, [this, folder, scan] {
            --scans_;
            addFiles(scan.pdfs);
            emit changed();
            if (scan.pdfs.isEmpty())
                emit remark(tr("No PDF was found in %1.").arg(QDir::toNativeSeparators(folder)));
            else if (scan.earlierResults > 0)
                emit remark(tr("Earlier results left out: %1.").arg(scan.earlierResults));
        });
    });
}

void Batch::setList(std::vector<ListEntry> entries) {
    Q_ASSERT(!busy());
    std::vector<Job> jobs;
    QSet<QString> inputs;
    for (ListEntry& entry : entries) {
        jobs.push_back(jobFor(entry.input));
        jobs.back().listed = std::make_shared<const ListEntry>(std::move(entry));
        inputs << jobs.back().input;
    }
    model_.remove([&](const Job& job) { return job.listed || inputs.contains(job.input); });
    append(std::move(jobs));
}

void Batch::append(std::vector<Job> jobs) {
    const std::size_t first = model_.jobs().size();
    model_.append(std::move(jobs));
    for (std::size_t row = first; row < model_.jobs().size(); ++row)
        look(model_.jobs()[row].id, model_.jobs()[row].input);
}

void Batch::look(int id, const QString& input) {
    ++looks_;
    worker_.start([this, id, input] {
        std::optional<Inspection> found;
        const std::optional<Error> error = errorFrom([&] { found = inspect(input); });
        QMetaObject::invokeMethod(this, [this, id, found, error] {
            model_.change(id, [&](Job& seen) { seen.inspection = found; });
            const Job* job = model_.find(id);
            if (job && job->state == Job::State::Ready && error &&
                (error->cause() == Cause::NotPdf || error->cause() == Cause::System))
                model_.setState(id, Job::State::Failed, error);
            // A damaged file may be encrypted without showing it, so that is left to `decrypt`.
            else if (direction_ == Direction::Decrypt && found && !found->damaged &&
                     found->handler == Inspection::Handler::None)
                model_.setState(id, Job::State::Skipped,
                                Error(Cause::NotEncrypted, tr("It is not encrypted.")));
            if (--looks_ == 0)
                emit changed();
        });
    });
}

} // namespace featherlock::gui
