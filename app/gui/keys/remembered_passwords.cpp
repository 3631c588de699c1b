#include "keys/remembered_passwords.h"

#include <featherlock/paths.h>

#include <QCoreApplication>
#include <QPointer>
#include <QSettings>
#include <QUuid>

#include <qt6keychain/keychain.h>

namespace featherlock::gui::remembered {
namespace {

constexpr auto rememberedGroup = "remembered";

/// The job outlives whoever asked for it, so that the list and the store stay in step.
template <class Job, class Finished>
Job* makeJob(const QString& id, QObject* context, const Done& done, Finished finished) {
    auto* job = new Job(QStringLiteral("Featherlock"), QCoreApplication::instance());
    job->setInsecureFallback(false);
    job->setKey("featherlock-" + id);
    QObject::connect(job, &QKeychain::Job::finished, job, [=, waiting = QPointer(context)] {
        const bool worked = finished(*job);
        if (waiting)
            done(worked ? QString()
                        : QCoreApplication::translate(
                              "remembered", "This computer has no password store, or it did not "
                                            "open (%1).")
                              .arg(job->errorString().simplified()));
    });
    return job;
}

QString settingOf(const QString& id) {
    return rememberedGroup + ('/' + id);
}

} // namespace

QList<Entry> entries() {
    QSettings settings;
    settings.beginGroup(rememberedGroup);
    QList<Entry> all;
    for (const QString& id : settings.childGroups())
        all << Entry{id, pathFromBytes(settings.value(id + "/file").toByteArray()),
                     QDate::fromString(settings.value(id + "/date").toString(), Qt::ISODate)};
    std::ranges::stable_sort(all, std::greater(), &Entry::date);
    return all;
}

void keep(const QString& path, const Credentials& credentials, QObject* context, const Done& done) {
    const QList<Entry> all = entries();
    const auto same = std::ranges::find(all, path, &Entry::path);
    const QString id = same == all.end() ? QUuid::createUuid().toString(QUuid::Id128) : same->id;
    auto* job = makeJob<QKeychain::WritePasswordJob>(
        id, context, done, [=](const QKeychain::Job& finished) {
            if (finished.error() != QKeychain::NoError)
                return false;
            QSettings().setValue(settingOf(id) + "/file", pathBytes(path));
            QSettings().setValue(settingOf(id) + "/date",
                                 QDate::currentDate().toString(Qt::ISODate));
            return true;
        });
    const Password password = credentials.password.value_or(Password());
    const std::string_view bytes = password.utf8().view();
    job->setTextData(credentials.passwordEncoding + '\n' +
                     QString::fromUtf8(bytes.data(), std::ssize(bytes)));
    job->start();
}

void recall(const Entry& entry, const std::shared_ptr<KnownSecrets>& known, QObject* context,
            const Done& done) {
    makeJob<QKeychain::ReadPasswordJob>(
        entry.id, context, done,
        [=](const QKeychain::ReadPasswordJob& finished) {
            QString text = finished.textData();
            if (const qsizetype end = text.indexOf(u'\n'); end >= 0)
                known->add({{.password = Password(QStringView(text).mid(end + 1)),
                             .identities = {},
                             .passwordEncoding = text.left(end)},
                            KnownSecret::Origin::Kept,
                            entry.path});
            wipe(text);
            return finished.error() == QKeychain::NoError ||
                   finished.error() == QKeychain::EntryNotFound;
        })
        ->start();
}

void forget(const Entry& entry, QObject* context, const Done& done) {
    makeJob<QKeychain::DeletePasswordJob>(entry.id, context, done,
                                          [id = entry.id](const QKeychain::Job& finished) {
                                              const bool gone =
                                                  finished.error() == QKeychain::NoError ||
                                                  finished.error() == QKeychain::EntryNotFound;
                                              if (gone)
                                                  QSettings().remove(settingOf(id));
                                              return gone;
                                          })
        ->start();
}

} // namespace featherlock::gui::remembered
