#pragma once

#include "viewer/model/document_model.h"

#include <QCache>
#include <QListView>

#include <map>

namespace featherlock::gui {

/// Small pictures of the pages, drawn as they come into view.
class ThumbnailList : public QListView {
    Q_OBJECT

public:
    explicit ThumbnailList(DocumentModel& document);

    /// Follows the main view.
    void showView(int page, int turns, bool night);
    /// Null until it has been drawn.
    QImage thumbnail(int page) const;

signals:
    void pageChosen(int page);

protected:
    void paintEvent(QPaintEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Delegate;

    QSize thumbnailSize(int page) const;
    void redrawAll();

    DocumentModel& document_;
    QCache<int, QImage> images_;
    std::map<int, Task> drawing_;
    int turns_ = 0;
    bool night_ = false;
    bool following_ = false;
};

} // namespace featherlock::gui
