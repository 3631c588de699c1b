#include "batch_presenter.h"

#include "questions.h"

#include <QDialog>

#include <future>

namespace featherlock::gui {

BatchPresenter::BatchPresenter(Verb verb, BatchModel& model, QWidget* window)
    : verb_(verb), model_(model), window_(window), updates_(model) {
    connect(&updates_, &RowUpdates::applied, this, &BatchPresenter::changed);
}

BatchPresenter::~BatchPresenter() {
    if (cancel_)
        *cancel_ = true;
}

double BatchPresenter::filesDone() const {
    double done = 0;
    for (const int id : run_) {
        const BatchRow& row = *model_.find(id);
        if (row.state == BatchRow::State::Working)
            done += row.percent / 100.0;
        else if (row.state != BatchRow::State::Waiting && row.state != BatchRow::State::Asking)
            ++done;
    }
    return done;
}

void BatchPresenter::prepare(BatchOrder order, const QSet<int>& only) {
    if (busy())
        return;
    for (const BatchRow& row : model_.rows())
        if (row.pending() && (only.isEmpty() || only.contains(row.id)))
            run_ << row.id;
    if (run_.isEmpty())
        return;
    prepared_ = std::make_shared<const BatchOrder>(std::move(order));
    cancel_ = std::make_shared<std::atomic<bool>>(false);
    model_.setState(run_, BatchRow::State::Waiting);
    emit changed();
}

void BatchPresenter::launch() {
    if (!prepared_)
        return;
    QList<int> ids = run_;
    for (const BatchRow& row : model_.rows())
        if (row.state == BatchRow::State::Done)
            ids << row.id;
    const auto items = std::make_shared<std::vector<BatchItem>>();
    items->reserve(ids.size());
    for (const int id : ids)
        items->push_back(*model_.find(id));

    // On the other thread `this` is only handed on, to what the task delivers.
    const auto work = [this, verb = verb_, ids, items, order = std::exchange(prepared_, {}),
                       cancelled = cancel_,
                       inbox = updates_.open()](Task::Progress& task) -> Task::Delivery {
        Control control;
        control.cancel = cancelled.get();
        std::vector<BatchItem> running = std::move(*items);
        const BatchSummary summary = runBatch(
            verb, running, *order, listenerFor(ids, task, cancelled, verb, *inbox), control);
        return [this, summary] { finish(summary.text()); };
    };
    task_ = Task(Task::Queue::Lengthy, work, [this](const Error& error) {
        updates_.flush();
        model_.setState(run_, BatchRow::State::Failed, error);
        finish(error.message());
    });
}

BatchListener BatchPresenter::listenerFor(const QList<int>& ids, Task::Progress& task,
                                          const Flag& cancelled, Verb verb,
                                          RowUpdates::Inbox& inbox) {
    using enum Question::Kind;
    BatchListener listener;
    listener.changed = [ids, &inbox](std::size_t index, const BatchItem& item) {
        inbox.put(ids[static_cast<qsizetype>(index)], [item](BatchRow& row) { row.update(item); });
    };
    listener.progress = [ids, &inbox](std::size_t index, int percent) {
        inbox.put(ids[static_cast<qsizetype>(index)],
                  [percent](BatchRow& row) { row.percent = percent; });
    };
    listener.ask = [this, &task, cancelled](const Question& question) {
        const auto reply = std::make_shared<std::promise<Answer>>();
        std::future<Answer> answer = reply->get_future();
        task.post([this, question, reply, cancelled] {
            updates_.flush();
            if (!*cancelled)
                question_ = askAbout(question, window_,
                                     [reply](const Answer& given) { reply->set_value(given); });
            emit changed();
        });
        while (answer.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
            if (*cancelled)
                return Answer();
        return answer.get();
    };
    // When decrypting, the password has its own field, so there is no need to ask for it.
    listener.questions = {NameTaken};
    if (verb == Verb::Encrypt)
        listener.questions = {NameTaken,         Signed,         NeedsEnvelope, Locked, Restricted,
                              OnlyOthersCanOpen, PasswordUnsaved};
    return listener;
}

void BatchPresenter::cancel() {
    if (!busy())
        return;
    *cancel_ = true;
    if (question_)
        question_->reject();
    launch();
}

void BatchPresenter::finish(const QString& summary) {
    updates_.close();
    run_.clear();
    cancel_.reset();
    emit changed();
    emit finished(summary, model_.count(&BatchRow::pending) == 0);
}

} // namespace featherlock::gui
