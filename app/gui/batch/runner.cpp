#include "runner.h"

#include "questions.h"

#include <QDialog>
#include <QDir>
#include <QThreadPool>

namespace featherlock::gui {
namespace {

using State = Job::State;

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
    Outcome outcome = encrypt(job.files, protection, credentials, control);
    if (job.listed)
        outcome.notices += job.listed->warnings(protection);
    return outcome;
}

/// "NAME (2).pdf". Should another job get there first, the user is asked again.
QString unusedName(const QString& output) {
    const QFileInfo taken(output);
    for (int number = 2;; ++number) {
        const QString name = taken.dir().filePath(
            QString("%1 (%2).%3")
                .arg(taken.completeBaseName(), QString::number(number), taken.suffix()));
        if (!QFileInfo::exists(name))
            return name;
    }
}

} // namespace

Runner::Runner(Direction direction, JobModel& model, QThreadPool& worker, QWidget* window)
    : direction_(direction), model_(model), worker_(worker), window_(window) {}

Runner::~Runner() {
    cancelled_ = true;
    worker_.waitForDone();
}

double Runner::filesDone() const {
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

void Runner::start(Order order) {
    if (busy() || model_.count(&Job::pending) == 0)
        return;
    order_ = std::make_shared<const Order>(std::move(order));
    cancelled_ = false;
    for (const Job& job : model_.jobs()) {
        if (job.pending()) {
            run_.push_back(job.id);
            model_.setState(job.id, State::Waiting);
        }
    }
    emit changed();
    // Behind whatever the worker still has to find out about these files.
    worker_.start([this, queued = std::weak_ptr(order_)] {
        QMetaObject::invokeMethod(this, [this, queued] {
            if (!queued.expired())
                begin();
        });
    });
}

void Runner::cancel() {
    if (!busy())
        return;
    cancelled_ = true;
    for (const State state : {State::Waiting, State::Asking})
        for (const Job* job : model_.jobsIn(state))
            model_.setState(job->id, State::Cancelled);
    if (question_)
        question_->reject();
    else if (model_.count(State::Working) == 0)
        finish();
}

void Runner::begin() {
    if (!plan())
        finish(tr("Nothing was written, because the list has a problem."));
    else if (model_.count(State::Asking) > 0)
        ask();
    else
        proceed();
}

void Runner::proceed() {
    const auto waiting = model_.jobsIn(State::Waiting);
    if (!waiting.empty())
        run(*waiting.front());
    else if (model_.count(State::Asking) > 0)
        ask();
    else
        finish();
}

/// Gives each waiting job its output. False if a row of a list cannot run, and so none may.
bool Runner::plan() {
    for (const Job* job : model_.jobsIn(State::Waiting)) {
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

    // A finished job counts too, if its output is by now the only copy.
    std::vector<const Job*> jobs = model_.jobsIn(State::Done);
    std::erase_if(jobs, [](const Job* job) { return QFileInfo::exists(job->input); });
    const std::size_t firstWaiting = jobs.size();
    for (const Job* job : model_.jobsIn(State::Waiting))
        jobs.push_back(job);
    std::vector<Files> files;
    files.reserve(jobs.size());
    for (const Job* job : jobs)
        files.push_back(job->files);
    const auto clashes = findClashes(files);
    for (std::size_t i = firstWaiting; i < jobs.size(); ++i)
        if (const auto& clash = clashes[i])
            model_.setState(jobs[i]->id, State::Failed, clash);

    if (model_.count([](const Job& job) { return job.listed && job.state == State::Failed; }) > 0)
        return false;
    for (const Job* job : model_.jobsIn(State::Waiting))
        if (const QFileInfo output(job->files.output); output.isFile())
            fail(job->id,
                 Error(Cause::OutputExists, tr("%1 already exists.").arg(output.fileName())));
    return true;
}

void Runner::run(const Job& job) {
    // A list can name one input several times.
    const bool lastUse = model_.count([&](const Job& other) {
        return other.pending() && other.input == job.input;
    }) == 1;
    model_.change(job.id, [&](Job& started) {
        started.files.removeOriginal = order_->removeOriginals && lastUse;
    });
    model_.setState(job.id, State::Working);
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
                model_.setState(id, State::Done);
            proceed();
        });
    });
    emit changed();
}

void Runner::fail(int id, const Error& error) {
    // When decrypting, the password has its own field, so there is no need to ask for it.
    const bool ask =
        direction_ == Direction::Encrypt ? isQuestion(error) : error.cause() == Cause::OutputExists;
    if (error.cause() == Cause::Cancelled || (ask && cancelled_))
        model_.setState(id, State::Cancelled);
    else if (error.cause() == Cause::NotEncrypted)
        model_.setState(id, State::Skipped, error);
    else
        model_.setState(id, ask ? State::Asking : State::Failed, error);
}

void Runner::ask() {
    std::vector<const Job*> jobs = model_.jobsIn(State::Asking);
    const Cause cause = jobs.front()->error.value().cause();
    std::erase_if(jobs, [&](const Job* job) { return !job->failedWith(cause); });
    QList<int> ids;
    for (const Job* job : jobs)
        ids << job->id;
    question_ = askAbout(jobs, window_, [this, ids](const Reply& reply) {
        question_.clear();
        if (!cancelled_)
            for (const int id : ids)
                apply(id, reply);
        proceed();
    });
    emit changed();
}

void Runner::apply(int id, const Reply& reply) {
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
    model_.setState(id, State::Waiting);
}

void Runner::finish(const QString& refusal) {
    for (const Job* job : model_.jobsIn(State::Waiting))
        model_.setState(job->id, State::Ready);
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
    emit finished(refusal.isEmpty() ? parts.join(", ") + '.' : refusal,
                  model_.count(&Job::pending) == 0);
}

} // namespace featherlock::gui
