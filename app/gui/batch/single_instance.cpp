#include "batch/single_instance.h"

#include <featherlock/paths.h>

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace featherlock::gui {
namespace {

/// After this long, a listener that does not answer is given up on.
constexpr int launchTimeoutMs = 20'000;
constexpr int launchRetryMs = 50;
constexpr int maxWaitingLaunches = 1024;

QString privateFolder() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return QDir::tempPath(); // Each user has their own.
#else
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
#endif
}

QString lockStem(const QString& topic) {
    const QByteArray display = qgetenv("DISPLAY") + '\n' + qgetenv("WAYLAND_DISPLAY");
    const QByteArray digest = QCryptographicHash::hash(display, QCryptographicHash::Sha256);
    return privateFolder() + "/featherlock-" + topic + '-' + digest.toHex().first(8);
}

bool deliver(const QString& addressFile, const QStringList& files, const QDeadlineTimer& deadline) {
    QFile address(addressFile);
    if (!address.open(QIODevice::ReadOnly))
        return false;
    const QString name = QString::fromUtf8(address.readAll());
    address.close();
    const auto remaining = [&] { return static_cast<int>(deadline.remainingTime()); };
    QLocalSocket socket;
    socket.connectToServer(name);
    if (!socket.waitForConnected(remaining()))
        return false;
#ifdef Q_OS_WIN
    AllowSetForegroundWindow(ASFW_ANY); // Or the listener could only flash its taskbar button.
#endif
    QDataStream stream(&socket);
    stream << files;
    while (socket.bytesToWrite() > 0)
        if (!socket.waitForBytesWritten(remaining()))
            break;
    return socket.bytesAvailable() > 0 || socket.waitForReadyRead(remaining());
}

} // namespace

SingleInstance::SingleInstance(const QString& topic)
    : stem_(lockStem(topic)), lock_(stem_ + ".lock") {
    // A lock is stale when its process has gone, however long a dialog stays open.
    lock_.setStaleLockTime(0);
    server_.setSocketOptions(QLocalServer::UserAccessOption);
    server_.setMaxPendingConnections(maxWaitingLaunches);
    connect(&server_, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = server_.nextPendingConnection()) {
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] { receive(socket); });
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            receive(socket);
        }
    });
}

SingleInstance::~SingleInstance() {
    close();
}

bool SingleInstance::handOver(const QStringList& files) {
    if (privateFolder().isEmpty())
        return false;
    QStringList absolute;
    for (const QString& file : files)
        absolute << absolutePath(file);
    const QDeadlineTimer deadline(launchTimeoutMs);
    for (int wait = 0; !deadline.hasExpired(); wait = launchRetryMs) {
        if (lock_.tryLock(wait)) {
            listen();
            return false;
        }
        if (lock_.error() != QLockFile::LockFailedError)
            return false;
        if (deliver(stem_ + ".address", absolute, deadline))
            return true;
    }
    return false;
}

void SingleInstance::listen() {
    // All users share Windows' pipe names, so ours must not be one that another could take first.
    QString name = "featherlock-" + QString::number(QRandomGenerator::system()->generate64(), 36);
#ifndef Q_OS_WIN
    name = QDir(privateFolder()).filePath(name);
#endif
    QSaveFile address(stem_ + ".address");
    if (!server_.listen(name) || !address.open(QIODevice::WriteOnly) ||
        address.write(name.toUtf8()) < 0 || !address.commit())
        close();
}

void SingleInstance::receive(QLocalSocket* socket) {
    QDataStream stream(socket);
    stream.startTransaction();
    QStringList files;
    stream >> files;
    if (!stream.commitTransaction())
        return;
    emit received(files);
    socket->putChar('\n');
    socket->flush();
}

void SingleInstance::close() {
    if (!lock_.isLocked())
        return;
    for (QLocalSocket* socket : server_.findChildren<QLocalSocket*>())
        socket->abort();
    server_.close();
    QFile::remove(stem_ + ".address");
    lock_.unlock();
}

} // namespace featherlock::gui
