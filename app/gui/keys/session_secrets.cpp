#include "keys/session_secrets.h"

#include "keys/remembered_passwords.h"

#include <featherlock/key_store.h>

#include <QSemaphore>

namespace featherlock::gui {
namespace {

/// Many tabs may try a password at once, and each hash takes 64 MiB or more.
QSemaphoreReleaser waitForTurnToHash(const Control& control) {
    static QSemaphore turns(2);
    while (!turns.tryAcquire(1, 20))
        if (control.cancel && *control.cancel)
            throw Error(Cause::Cancelled, {});
    return QSemaphoreReleaser(turns);
}

void addStoredKeys(KnownSecrets& known) {
    for (const KnownSecret& key : KeyStore().unlock())
        known.add(key);
}

} // namespace

SessionSecrets& SessionSecrets::instance() {
    static SessionSecrets secrets;
    return secrets;
}

SessionSecrets::SessionSecrets() {
    startAfresh();
}

void SessionSecrets::startAfresh() {
    recalled_.clear();
    known_ = std::make_shared<KnownSecrets>([this] {
        QMetaObject::invokeMethod(this, &SessionSecrets::learned, Qt::QueuedConnection);
    });
}

void SessionSecrets::forgetAll() {
    known_->close();
    startAfresh();
    emit forgotten();
}

void SessionSecrets::forgetFrom(KnownSecret::Origin origin, const QString& source) {
    known_->drop([&](const KnownSecret& secret) {
        return secret.origin == origin && secret.source == source;
    });
    recalled_.clear();
}

bool SessionSecrets::hasOpenedWith(const std::optional<Password>& password) const {
    return password && std::ranges::any_of(known_->all(), [&](const KnownSecret& secret) {
               return secret.credentials.password == password;
           });
}

void SessionSecrets::recallFor(const QString& path, QObject* context,
                               const std::function<void(const QString&)>& failed) {
    const auto told = std::make_shared<bool>(false);
    std::size_t others = 0;
    for (const remembered::Entry& entry : remembered::entries()) {
        const bool worthTrying = entry.path == path || others++ < KnownSecrets::maxHeld / 2;
        if (!worthTrying || (entry.path != path && recalled_.contains(entry.id)))
            continue;
        recalled_ << entry.id;
        remembered::recall(entry, known_, context, [=, this](const QString& problem) {
            if (problem.isEmpty())
                return;
            recalled_.remove(entry.id);
            if (!std::exchange(*told, true))
                failed(problem);
        });
    }
}

void SessionSecrets::addOwnKeys() {
    addingKeys_ = Task(
        Task::Queue::Lengthy,
        [known = known_](Task::Progress&) {
            addStoredKeys(*known);
            return [] {};
        },
        [](const Error&) {});
}

SessionSecrets::Opener SessionSecrets::opener(std::function<Credentials()> given,
                                              const Consent& consent) const {
    return [known = known_, given = std::move(given), consent](const QString& path,
                                                               Attempt& attempt, Control control) {
        attempt.credentials = given();
        control.passwordHashes = known->hashes();
        OpenDocument file = OpenDocument::open(path, attempt.credentials, consent, control);
        known->learn(path, provenBy(file, attempt.credentials));
        return file;
    };
}

SessionSecrets::Opener SessionSecrets::openerOfKnown(const Inspection& file,
                                                     std::shared_ptr<KnownSecrets::Refused> refused,
                                                     Role wanted) {
    return [known = known_, file, refused = std::move(refused),
            wanted](const QString& path, Attempt& attempt, Control control) {
        control.passwordHashes = known->hashes();
        if (takesKeys(file))
            addStoredKeys(*known);
        std::optional<OpenDocument> opened;
        std::optional<Error> stopped;
        const auto use = [&](const Credentials& credentials) {
            const QSemaphoreReleaser turn = waitForTurnToHash(control);
            attempt.credentials = credentials;
            try {
                opened = OpenDocument::open(path, credentials, {}, control);
            } catch (const Error& error) {
                if (error.hazards().empty())
                    throw;
                stopped = error; // The secret fits, and the user is still to be told which it was.
                return;
            }
            if (wanted == Role::Owner && opened->denied())
                throw Error(Cause::WrongPassword, {});
        };
        const std::optional<KnownSecret> found = known->tryOn(path, file, use, *refused, control);
        // The user needs no notice that a file opened with its own password.
        if (found && found->source != path)
            attempt.notices << found->notice().text();
        if (stopped)
            throw Error(*stopped);
        if (!found || !opened)
            throw Error(Cause::PasswordNeeded, {});
        return *opened;
    };
}

} // namespace featherlock::gui
