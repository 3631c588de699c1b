#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace featherlock::gui {

/// Joins launches that arrive together. The one that gets a lock file listens on a socket that only
/// this user can reach, and the others hand their files to it. A launch counts its files as handed
/// over only once the listener has confirmed them, so none is lost when a listener closes or dies.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    /// Only launches with the same `topic`, on the same display, are joined.
    explicit SingleInstance(const QString& topic);
    ~SingleInstance() override;

    /// True if another launch took the files. If not, they are this launch's to show, and it
    /// normally listens from now on.
    bool handOver(const QStringList& files);
    /// Stops listening, so that the next launch has a dialog of its own.
    void close();

signals:
    void received(const QStringList& files);

private:
    void listen();
    void receive(QLocalSocket* socket);

    QString stem_;
    QLockFile lock_;
    QLocalServer server_;
};

} // namespace featherlock::gui
