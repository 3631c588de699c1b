#pragma once

#include "shell/recent_files.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace featherlock::gui {

/// An invitation to open a document, beside the recent ones.
class ReadTab : public QWidget {
    Q_OBJECT

public:
    explicit ReadTab(RecentFiles& recent);

signals:
    void choiceRequested();
    void openRequested(const QString& path);

private:
    void list();
    void showMenu(QPoint point);

    RecentFiles& recent_;
    QTreeWidget* table_;
    QPushButton* clear_;
};

} // namespace featherlock::gui
