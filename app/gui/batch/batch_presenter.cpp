#include "batch_presenter.h"

#include "questions.h"

#include <QDialog>

#include <future>

namespace featherlock::gui {

BatchPresenter::BatchPresenter(Verb verb, BatchModel& model, QWidget* window)
    : verb_(verb), model_(model), window_(window) {}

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

void BatchPresenter::prepare(BatchOrder order) {
    if (busy() || model_.count(&BatchRow::pending) == 0)
        return;
    prepared_ = std::make_shared<const BatchOrder>(std::move(order));
    cancel_ = std::make_shared<std::atomic<bool>>(false);
    for (const BatchRow& row : model_.rows()) {
        if (row.pending()) {
            run_ << row.id;
            model_.setState(row.id, BatchRow::State::Waiting);
        }
    }
    emit changed();
}

void BatchPresenter::launch() {
    if (!prepared_)
        return;
    QList<int> ids = run_;
    for (const BatchRow& row : model_.rows())
        if (row.state == BatchRow::State::Done)
            ids << row.id;
    std::vector<BatchItem> items;
    for (const int id : ids)
        items.push_back(*model_.find(id));

    // On the other thread `this` is only handed on, to what the task delivers.
    const auto work = [this, verb = verb_, ids, items, order = std::exchange(prepared_, {}),
                       cancelled = cancel_](Task::Progress& task) -> Task::Delivery {
        Control control;
        control.cancel = cancelled.get();
        std::vector<BatchItem> running = items;
        const BatchSummary summary =
            runBatch(verb, running, *order, listenerFor(ids, task, cancelled, verb), control);
        return [this, summary] { finish(summary.text()); };
    };
    task_ = Task(Task::Queue::Lengthy, work, [this](const Error& error) {
        for (const int id : run_)
            if (model_.find(id)->pending())
                model_.setState(id, BatchRow::State::Failed, error);
        finish(error.message());
    });
}

BatchListener BatchPresenter::listenerFor(const QList<int>& ids, Task::Progress& task,
                                          const Flag& cancelled, Verb verb) {
    using enum Question::Kind;
    BatchListener listener;
    listener.changed = [this, ids, &task](std::size_t index, const BatchItem& item) {
        task.post([this, id = ids[static_cast<qsizetype>(index)], item] {
            model_.change(id, [&](BatchRow& row) { row.update(item); });
            if (item.state == BatchRow::State::Working)
                emit changed();
        });
    };
    listener.progress = [this, ids, &task](std::size_t index, int percent) {
        task.post([this, id = ids[static_cast<qsizetype>(index)], percent] {
            model_.change(id, [&](BatchRow& row) { row.percent = percent; });
            emit changed();
        });
    };
    listener.ask = [this, &task, cancelled](const Question& question) {
        const auto reply = std::make_shared<std::promise<Answer>>();
        std::future<Answer> answer = reply->get_future();
        task.post([this, question, reply, cancelled] {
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
    run_.clear();
    cancel_.reset();
    emit changed();
    emit finished(summary, model_.count(&BatchRow::pending) == 0);
}

} // namespace featherlock::gui
