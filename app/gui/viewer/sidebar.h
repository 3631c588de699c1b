#pragma once

#include "viewer/model/document_model.h"

#include <QWidget>

class QComboBox;
class QStackedLayout;

namespace featherlock::gui {

class ThumbnailList;

/// Thumbnails, and the outline and attachments of a document that has them.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    explicit Sidebar(DocumentModel& document);

    ThumbnailList* thumbnails() const { return thumbnails_; }

signals:
    void activated(const featherlock::gui::Target& target);

private:
    void addPanel(QWidget* panel, const QString& title);
    void showOverview(const Overview& overview);
    QWidget* makeOutline(const std::vector<Bookmark>& outline);
    QWidget* makeAttachments(const std::vector<Attachment>& attachments);

    ThumbnailList* thumbnails_;
    QComboBox* choice_;
    QStackedLayout* panels_;
};

} // namespace featherlock::gui
