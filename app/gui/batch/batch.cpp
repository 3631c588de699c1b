#include "batch/batch.h"

#include "keys/session_secrets.h"

#include <featherlock/paths.h>

#include <QSet>
#include <QWidget>

namespace featherlock::gui {
namespace {

void takeInspection(const BatchRow& seen, BatchRow& row) {
    row.inspection = seen.inspection;
    const bool open = row.state == BatchRow::State::Ready ||
                      (row.state == BatchRow::State::Waiting && !seen.pending());
    if (seen.error && open)
        row.update(seen);
}

/// The password that all results of an operation open with, if it sets one.
std::shared_ptr<const Password> newPasswordOf(const Operation& operation) {
    const auto either = [](const auto& settings) {
        const auto& password =
            settings.userPassword ? settings.userPassword : settings.ownerPassword;
        return password ? std::make_shared<const Password>(*password) : nullptr;
    };
    if (const auto* encrypt = std::get_if<Encrypt>(&operation))
        return either(encrypt->protection);
    const auto* change = std::get_if<Change>(&operation);
    return change ? either(*change) : nullptr;
}

} // namespace

Batch::Batch(Verb verb, QWidget* parent)
    : QObject(parent), verb_(verb), model_(verb), presenter_(model_, parent), inspections_(model_) {
    connect(this, &Batch::changed, this,
            [this] { repeating_ = offersRepeats_ && !busy() && pendingCount() == 0; });
    connect(&model_, &BatchModel::rowsInserted, this, &Batch::changed);
    connect(&model_, &BatchModel::rowsRemoved, this, &Batch::changed);
    connect(&presenter_, &BatchPresenter::changed, this, &Batch::changed);
    connect(&presenter_, &BatchPresenter::finished, this, &Batch::inspectOrLaunch);
    connect(&presenter_, &BatchPresenter::finished, this, &Batch::finished);
    connect(&presenter_, &BatchPresenter::finished, this, &Batch::forgetPasswordsIfLocked);
    connect(&SessionSecrets::instance(), &SessionSecrets::forgotten, this, [this] {
        passwordsToForget_ = true;
        presenter_.stopAtNextQuestion();
        forgetPasswordsIfLocked();
    });
}

// The rows are left out of later runs, or they would all get whatever password is typed next.
void Batch::forgetPasswordsIfLocked() {
    if (busy() || !std::exchange(passwordsToForget_, false))
        return;
    const Error forgotten(Cause::PasswordNeeded,
                          tr("Locking forgot its password. Import the list again."));
    const BatchModel::Edit forget = [&](BatchRow& row) {
        const bool hadOwn = row.listed || row.entry;
        row.listed.reset();
        row.entry.reset();
        row.document.reset();
        row.splitDocument.reset();
        row.sharedPassword.reset();
        row.repeatable &= !hadOwn;
        if (!hadOwn || !row.pending())
            return;
        row.leftOut = true;
        if (row.state != BatchRow::State::Failed) {
            row.state = BatchRow::State::Skipped;
            row.error = forgotten;
        }
    };
    std::vector<std::pair<int, BatchModel::Edit>> edits;
    for (const BatchRow& row : model_.rows())
        edits.emplace_back(row.id, forget);
    model_.change(edits);
    emit changed();
}

bool Batch::offers(const BatchRow& row) const {
    return row.pending() || (repeating_ && row.repeatable && row.state == BatchRow::State::Done);
}

int Batch::offeredCount() const {
    return model_.count([this](const BatchRow& row) { return offers(row); });
}

void Batch::start(BatchOptions options, const std::optional<QSet<int>>& only) {
    if (busy())
        return;
    const auto* encrypt = std::get_if<Encrypt>(&options.operation);
    const std::shared_ptr<const Password> password = newPasswordOf(options.operation);
    const std::shared_ptr<const Password> ownerPassword =
        encrypt && encrypt->protection.ownerPassword
            ? std::make_shared<const Password>(*encrypt->protection.ownerPassword)
            : nullptr;
    const BatchModel::Edit enter = [&](BatchRow& row) {
        if (row.state == BatchRow::State::Done) {
            row.state = BatchRow::State::Ready;
            row.listed = row.entry;
            row.document = row.splitDocument;
            row.destination = {};
            row.outcome = {};
        }
        // A row of a list has a password of its own, and shares only the owner's.
        row.sharedPassword = row.listed ? ownerPassword : password;
        row.forCertificates = encrypt && encrypt->protection.toCertificates();
        row.repeatable = !options.destination.removeOriginal && !options.destination.isInPlace();
        row.splitDocument = row.document;
    };
    const BatchModel::Edit passOver = [](BatchRow& row) {
        row.repeatable = false;
        row.splitDocument.reset();
    };
    std::vector<std::pair<int, BatchModel::Edit>> edits;
    for (const BatchRow& row : model_.rows())
        edits.emplace_back(row.id,
                           offers(row) && (!only || only->contains(row.id)) ? enter : passOver);
    model_.change(edits);
    presenter_.prepare(std::move(options), only);
    inspectOrLaunch();
}

void Batch::add(const QStringList& paths) {
    std::vector<BatchItem> files;
    for (const QString& path : paths) {
        if (isFolder(path))
            addFolder(absolutePath(path));
        else
            files.push_back({absolutePath(path)});
    }
    addItems(std::move(files));
}

void Batch::addItems(std::vector<BatchItem> items) {
    QHash<QString, const BatchRow*> known;
    for (const BatchRow& row : model_.rows())
        known[row.input] = &row;
    std::vector<BatchRow> rows;
    QSet<int> again;
    for (BatchItem& item : items) {
        BatchRow row{std::move(item)};
        if (known.contains(row.input)) {
            const BatchRow* earlier = known[row.input];
            if (!earlier || earlier->pending() || busy())
                continue;
            if (earlier->pages.isEmpty()) // Otherwise it is one person's part, among many.
                again << earlier->id;
        }
        known[row.input] = nullptr;
        rows.push_back(std::move(row));
    }
    model_.remove([&](const BatchRow& row) { return again.contains(row.id); });
    append(std::move(rows));
}

void Batch::addFolder(const QString& folder) {
    const auto ended = [this, folder](std::vector<BatchItem> items, const QString& remarks) {
        scans_.erase(folder);
        addItems(std::move(items));
        emit changed();
        if (!remarks.isEmpty())
            emit remark(remarks);
    };
    const auto work = [ended, folder, wanted = verb_](Task::Progress& task) -> Task::Delivery {
        FolderScan scan = scanFolder(folder, wanted, task.control());
        if (scan.items.empty())
            scan.remarks.prepend(tr("No PDF was found in %1.").arg(shownPath(folder)));
        return [ended, found = std::move(scan)]() mutable {
            ended(std::move(found.items), found.remarks.join(u' '));
        };
    };
    scans_[folder] = Task(Task::Queue::Lengthy, work,
                          [ended](const Error& error) { ended({}, error.message()); });
    emit changed();
}

void Batch::setList(std::vector<BatchItem> items) {
    Q_ASSERT(!busy());
    std::vector<BatchRow> rows;
    QSet<QString> inputs;
    for (BatchItem& item : items) {
        item.input = absolutePath(item.input);
        inputs << item.input;
        if (item.document)
            item.inspection = item.document->inspection();
        rows.emplace_back().update(item);
    }
    model_.remove([&](const BatchRow& row) { return row.entry || inputs.contains(row.input); });
    append(std::move(rows));
}

void Batch::append(std::vector<BatchRow> rows) {
    model_.append(std::move(rows));
    if (!busy())
        inspectOrLaunch();
}

/// Inspects the rows that are new. When there are none, it lets a prepared run begin.
void Batch::inspectOrLaunch() {
    if (inspecting_.running() || presenter_.launched())
        return;
    std::vector<BatchRow> rows;
    std::copy_if(
        model_.rows().begin(), model_.rows().end(), std::back_inserter(rows),
        [this](const BatchRow& row) { return row.id > lastInspectedId_ && !row.document; });
    if (rows.empty())
        return presenter_.launch();
    lastInspectedId_ = rows.back().id;
    const auto next = [this] {
        inspections_.close();
        emit changed();
        inspectOrLaunch();
    };
    auto work = [unseen = std::move(rows), next, wanted = verb_,
                 inbox = inspections_.open()](Task::Progress& task) -> Task::Delivery {
        for (auto row = unseen.begin(); row != unseen.end() && !task.cancelled; ++row) {
            BatchRow seen = *row;
            seen.inspect(wanted, task.control());
            if (wanted == Verb::Encrypt) // That tab has no current password to give.
                seen.leaveOutIfEncrypted();
            inbox->put(seen.id, std::bind_front(takeInspection, seen));
        }
        return next;
    };
    inspecting_ = Task(Task::Queue::Lengthy, std::move(work), [next](const Error&) { next(); });
}

} // namespace featherlock::gui
