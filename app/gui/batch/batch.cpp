#include "batch.h"

#include "folder_scan.h"
#include "questions.h"

#include <QDialog>
#include <QDir>
#include <QSet>

namespace featherlock::gui {
namespace {

using State = Job::State;

/// Runs `work`, and returns what it threw.
std::optional<Error> errorFrom(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error;
    } catch (const std::exception& error) {
        return Error(Cause::System, QString::fromLocal8Bit(error.what()));
    }
}

Outcome perform(Direction direction, const Job& job, const Order& order, const Control& control) {
    const Credentials& credentials =
        job.answers.credentials ? *job.answers.credentials : order.credentials;
    if (direction == Direction::Decrypt)
        return decrypt(job.files, credentials, control);
    Protection protection =
        job.listed ? job.listed->protection(order.protection) : order.protection;
    protection.breakSignatures = job.answers.breakSignatures;
    if (job.answers.useEnvelope) {
        protection.cipher = Cipher::Ascon;
        protection.envelope = true;
    }
    return encrypt(job.files, protection, credentials, control);
}

Job jobFor(const QString& path) {
    Job job;
    job.input = QFileInfo(path).absoluteFilePath();
    return job;
}

} // namespace

Batch::Batch(Direction direction, QWidget* parent) : QObject(parent), direction_(direction) {
    worker_.setMaxThreadCount(1);
    connect(&model_, &JobModel::rowsInserted, this, &Batch::changed);
    connect(&model_, &JobModel::rowsRemoved, this, &Batch::changed);
}

Batch::~Batch() {
    cancelled_ = true;
    closing_ = true;
    worker_.clear();
    worker_.waitForDone();
}

double Batch::filesDone() const {
    double done = 0;
    for (const int id : run_) {
        const Job& job = *model_.find(id);
        if (job.state == State::Working)
            done += job.percent / 100.0;
        else if (job.state != State::Waiting && job.state != State::Asking)
            ++done;
    }
    return done;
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
            model_.change(id, [&](Job& job) { job.inspection = found; });
            if (error && (error->cause() == Cause::NotPdf || error->cause() == Cause::System))
                setState(id, State::Failed, error);
            // A damaged file may be encrypted without showing it, so that is left to `decrypt`.
            else if (direction_ == Direction::Decrypt && found && !found->damaged &&
                     found->handler == Inspection::Handler::None)
                fail(id, Error(Cause::NotEncrypted, tr("It is not encrypted.")));
            if (--looks_ > 0)
                return;
            emit changed();
            if (busy() && !planned_)
                proceed();
        });
    });
}

void Batch::setState(int id, State state, const std::optional<Error>& error) {
    model_.change(id, [&](Job& job) {
        job.state = state;
        job.error = error;
        job.percent = 0;
    });
}

std::vector<const Job*> Batch::jobsIn(State state) const {
    std::vector<const Job*> found;
    for (const Job& job : model_.jobs())
        if (job.state == state)
            found.push_back(&job);
    return found;
}

void Batch::start(Order order) {
    if (busy() || pendingCount() == 0)
        return;
    order_ = std::make_shared<const Order>(std::move(order));
    cancelled_ = false;
    planned_ = false;
    for (const Job& job : model_.jobs()) {
        if (job.pending()) {
            run_.push_back(job.id);
            setState(job.id, State::Waiting);
        }
    }
    emit changed();
    if (looks_ == 0)
        proceed();
}

void Batch::cancel() {
    if (!busy())
        return;
    cancelled_ = true;
    for (const State state : {State::Waiting, State::Asking})
        for (const Job* job : jobsIn(state))
            setState(job->id, State::Cancelled);
    if (question_)
        question_->reject();
    else if (model_.count(State::Working) == 0)
        finish();
}

void Batch::proceed() {
    const bool first = !std::exchange(planned_, true);
    if (first && !plan())
        return finish(tr("Nothing was written, because the list has a problem."));
    const auto waiting = jobsIn(State::Waiting);
    if (model_.count(State::Asking) > 0 && (first || waiting.empty()))
        ask();
    else if (!waiting.empty())
        run(*waiting.front());
    else
        return finish();
    emit changed();
}

/// Gives each waiting job its output. False if a row of a list cannot run, and so none may.
bool Batch::plan() {
    for (const Job* job : jobsIn(State::Waiting)) {
        Files files{job->input, defaultOutput(job->input, direction_, order_->outputFolder)};
        const std::optional<Error> error = errorFrom([&] {
            if (job->listed)
                files =
                    planListEntry(*job->listed, order_->protection, order_->outputFolder, false);
        });
        model_.change(job->id, [&](Job& planned) { planned.files = files; });
        if (error)
            fail(job->id, *error);
    }

    // A finished job counts too: its output may by now be the only copy.
    std::vector<const Job*> jobs = jobsIn(State::Done);
    const std::size_t firstWaiting = jobs.size();
    for (const Job* job : jobsIn(State::Waiting))
        jobs.push_back(job);
    std::vector<Files> files;
    files.reserve(jobs.size());
    for (const Job* job : jobs)
        files.push_back(job->files);
    const auto clashes = findClashes(files);
    for (std::size_t i = firstWaiting; i < jobs.size(); ++i)
        if (const auto& clash = clashes[i])
            setState(jobs[i]->id, State::Failed, clash);

    if (model_.count([](const Job& job) { return job.listed && job.state == State::Failed; }) > 0)
        return false;
    for (const Job* job : jobsIn(State::Waiting))
        if (const QFileInfo output(job->files.output); output.isFile())
            fail(job->id,
                 Error(Cause::OutputExists, tr("%1 already exists.").arg(output.fileName())));
    return true;
}

void Batch::run(const Job& job) {
    // A list can name one input several times.
    const bool lastUse = model_.count([&](const Job& other) {
        return other.pending() && other.input == job.input;
    }) == 1;
    model_.change(job.id, [&](Job& started) {
        started.files.removeOriginal = order_->removeOriginals && lastUse;
    });
    setState(job.id, State::Working);
    worker_.start([this, job, order = order_] {
        const int id = job.id;
        Control control;
        control.cancel = &cancelled_;
        control.progress = [this, id, shown = 0](qint64 done, qint64 total) mutable {
            const int percent = total > 0 ? static_cast<int>(done * 100 / total) : 0;
            if (std::exchange(shown, percent) != percent)
                QMetaObject::invokeMethod(this, [this, id, percent] {
                    model_.change(id, [&](Job& working) { working.percent = percent; });
                    emit changed();
                });
        };
        Outcome outcome;
        const std::optional<Error> error =
            errorFrom([&] { outcome = perform(direction_, job, *order, control); });
        QMetaObject::invokeMethod(this, [this, id, outcome, error] {
            model_.change(id, [&](Job& ended) { ended.outcome = outcome; });
            if (error)
                fail(id, *error);
            else
                setState(id, State::Done);
            proceed();
        });
    });
}

void Batch::fail(int id, const Error& error) {
    // When decrypting, the password has its own field, so there is no need to ask for it.
    const bool ask =
        direction_ == Direction::Encrypt ? isQuestion(error) : error.cause() == Cause::OutputExists;
    if (error.cause() == Cause::Cancelled || (ask && cancelled_))
        setState(id, State::Cancelled);
    else if (error.cause() == Cause::NotEncrypted)
        setState(id, State::Skipped, error);
    else
        setState(id, ask ? State::Asking : State::Failed, error);
}

void Batch::ask() {
    std::vector<const Job*> jobs = jobsIn(State::Asking);
    const Cause cause = jobs.front()->error.value().cause();
    std::erase_if(jobs, [&](const Job* job) { return !job->failedWith(cause); });
    QList<int> ids;
    for (const Job* job : jobs)
        ids << job->id;
    question_ = askAbout(jobs, static_cast<QWidget*>(parent()), [this, ids](const Reply& reply) {
        question_.clear();
        if (!cancelled_)
            for (const int id : ids)
                apply(id, reply);
        proceed();
    });
}

void Batch::apply(int id, const Reply& reply) {
    if (reply.kind == Reply::Kind::Skip)
        return model_.change(id, [](Job& job) { job.state = State::Skipped; });
    model_.change(id, [&](Job& job) {
        job.files.replace |= reply.kind == Reply::Kind::Replace;
        job.answers.useEnvelope |= reply.kind == Reply::Kind::UseEnvelope;
        job.answers.breakSignatures |= reply.kind == Reply::Kind::BreakSignatures;
        if (reply.kind == Reply::Kind::KeepBoth)
            job.files.output = unusedName(job.files.output);
        if (reply.kind == Reply::Kind::Unlock)
            job.answers.credentials = reply.credentials;
    });
    setState(id, State::Waiting);
}

/// "NAME (2).pdf". Should another job get there first, the user is asked again.
QString Batch::unusedName(const QString& output) {
    const QFileInfo taken(output);
    for (int number = 2;; ++number) {
        const QString name = taken.dir().filePath(
            QString("%1 (%2).%3")
                .arg(taken.completeBaseName(), QString::number(number), taken.suffix()));
        if (!QFileInfo::exists(name))
            return name;
    }
}

void Batch::finish(const QString& refusal) {
    for (const Job* job : jobsIn(State::Waiting))
        setState(job->id, State::Ready);
    QMap<State, int> counts;
    for (const int id : std::exchange(run_, {})) {
        model_.change(id, [&](Job& job) {
            job.answers = {};
            // A listed password has done its work.
            if (job.state == State::Done)
                job.listed.reset();
            ++counts[job.state];
        });
    }
    order_.reset();

    QStringList parts;
    const QString done = direction_ == Direction::Encrypt ? tr("%1 encrypted") : tr("%1 decrypted");
    for (const auto& [state, text] : {std::pair{State::Done, done},
                                      {State::Failed, tr("%1 failed")},
                                      {State::Skipped, tr("%1 skipped")},
                                      {State::Cancelled, tr("%1 cancelled")}})
        if (counts.contains(state))
            parts << text.arg(counts[state]);
    emit changed();
    emit finished(refusal.isEmpty() ? parts.join(", ") + '.' : refusal, pendingCount() == 0);
}

} // namespace featherlock::gui
