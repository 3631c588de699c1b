#pragma once

#include "widgets/task.h"

#include <featherlock/known_secrets.h>

#include <QObject>
#include <QSet>

namespace featherlock::gui {

/// The passwords and keys that have opened files since the program started, or was last locked.
/// Use it on the window's thread. What it hands out may go to any other.
class SessionSecrets : public QObject {
    Q_OBJECT

public:
    /// The credentials that an `Opener` tried last. If the file opened, they opened it.
    struct Attempt {
        Credentials credentials;
        QStringList notices;
    };
    /// Blocks, and throws as `OpenDocument::open` does.
    using Opener = std::function<OpenDocument(const QString& path, Attempt&, Control)>;

    static SessionSecrets& instance();

    /// Forgets every password, unlocked key and password hash.
    void forgetAll();
    /// Forgets the secrets from one source. They are read from it again when they are needed.
    void forgetFrom(KnownSecret::Origin origin, const QString& source);
    /// Closed by `forgetAll`, which starts another.
    const std::shared_ptr<KnownSecrets>& known() const { return known_; }

    /// Whether this password has opened a file.
    bool hasOpenedWith(const std::optional<Password>& password) const;
    /// Fetches the remembered passwords that are worth trying on a file. `failed` is called at
    /// most once.
    void recallFor(const QString& path, QObject* context,
                   const std::function<void(const QString&)>& failed);
    /// Adds the stored keys that have no passphrase, in the background.
    void addOwnKeys();

    /// Opens with what `given` returns, and learns that.
    Opener opener(std::function<Credentials()> given, const Consent& consent = {}) const;
    /// Opens with what is known and not yet in `refused`. With `Role::Owner`, a secret counts only
    /// if it lifts the restrictions.
    Opener openerOfKnown(const Inspection& file, std::shared_ptr<KnownSecrets::Refused> refused,
                         Role wanted);

signals:
    /// Whoever holds a password or key for opening files must now drop it.
    void forgotten();
    /// A password or key has been added, so a file that is still locked may open now.
    void learned();

private:
    SessionSecrets();
    void startAfresh();

    std::shared_ptr<KnownSecrets> known_;
    QSet<QString> recalled_;
    Task addingKeys_;
};

} // namespace featherlock::gui
