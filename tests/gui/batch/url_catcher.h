#pragma once

#include <QObject>
#include <QUrl>

/// Stands in for the desktop's file manager.
class UrlCatcher : public QObject {
    Q_OBJECT

public:
    QUrl url;

public slots:
    void open(const QUrl& opened) { url = opened; }
};
