#pragma once

#include "common/task.h"

#include <featherlock/known_secrets.h>

#include <QObject>
#include <QSet>

namespace featherlock::gui {

/// The passwords and keys that have opened files since the program started, or was last locked.
/// Use it on the window's thread. What it hands out may go to any other.
class SessionSecrets : public QObject {
    Q_OBJECT

public:
    /// What an `Opener` has tried last, which is what opened the file if anything did.
    struct Attempt {
        Credentials credentials;
        QStringList notices;
    };
    /// Blocks, and throws as `OpenDocument::open` does.
    using Opener = std::function<OpenDocument(const QString& path, Attempt&, Control)>;

    static SessionSecrets& instance();

    /// Forgets every password, unlocked key and password hash.
    void forgetAll();
    /// Forgets those from one place, which is fetched from again when it is needed.
    void forgetFrom(KnownSecret::Origin origin, const QString& source);
    /// Closed by `forgetAll`, which starts another.
    const std::shared_ptr<KnownSecrets>& known() const { return known_; }

    /// Whether it is one of those that are known, and so has been of use.
    bool hasOpenedWith(const std::optional<Password>& password) const;
    /// Fetches the remembered passwords that are worth trying on a file. `failed` is called at
    /// most once.
    void recallFor(const QString& path, QObject* context,
                   const std::function<void(const QString&)>& failed);
    /// Adds the stored keys that have no passphrase, in the background.
    void addOwnKeys();

    /// Opens with what `given` returns, and learns that.
    Opener opener(std::function<Credentials()> given, const Consent& consent = {}) const;
    /// Opens with what is known and not yet in `refused`. With `asOwner`, nothing less will do.
    Opener openerOfKnown(const Inspection& file, std::shared_ptr<KnownSecrets::Refused> refused,
                         bool asOwner);

signals:
    /// Whatever holds a secret for opening files lets go of it.
    void forgotten();
    /// There is more to try.
    void learned();

private:
    SessionSecrets();
    void startAfresh();

    std::shared_ptr<KnownSecrets> known_;
    QSet<QString> recalled_;
    Task addingKeys_;
};

} // namespace featherlock::gui
