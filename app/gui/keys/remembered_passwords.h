#pragma once

#include <featherlock/known_secrets.h>

#include <QDate>
#include <QObject>

/// Passwords in the system's own store. The settings hold only what is needed to list them, so the
/// store is not asked, and does not ask to be unlocked, unless something is in it.
namespace featherlock::gui::remembered {

struct Entry {
    QString id;
    QString path; ///< Of the file that it was given for.
    QDate date;
};

/// `problem` is empty on success. It is not called once `context` is gone.
using Done = std::function<void(const QString& problem)>;

/// The latest first.
QList<Entry> entries();
/// Replaces any password that is kept for the same file. Without a system store, nothing is kept.
void keep(const QString& path, const Credentials& credentials, QObject* context, const Done& done);
/// Adds it to `known`, if the store gives it out.
void recall(const Entry& entry, const std::shared_ptr<KnownSecrets>& known, QObject* context,
            const Done& done);
/// It stays listed unless it is known to be gone from the store.
void forget(const Entry& entry, QObject* context, const Done& done);

} // namespace featherlock::gui::remembered
