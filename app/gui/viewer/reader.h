#pragma once

#include "search.h"

#include <QWidget>

namespace featherlock::gui {

class Exporter;
class FindBar;
class PageView;
class ReaderToolbar;
class Sidebar;
class TaskBar;
class ViewerActions;

/// One open document with its toolbar, sidebar and status line. It has the shared actions while it
/// is visible.
class Reader : public QWidget {
    Q_OBJECT

public:
    /// `news` is shown above the pages, before any notices from opening the file.
    Reader(std::shared_ptr<ViewedFile> viewed, ViewerActions& actions, const QStringList& news);

    DocumentModel& document() { return document_; }
    PageView* pages() const { return pages_; }
    /// Whether it is saving or printing.
    bool busy() const;
    /// Whether it has entries, highlights or notes that have not been saved.
    bool modified() const;
    /// Calls `saved` only once they have been. A failure is shown above the pages.
    void save(std::function<void()> saved);

signals:
    void modifiedChanged();
    void encryptRequested();
    void changeRequested();
    void pageRequested();
    void reloadRequested();
    void ownerPasswordRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectActions();
    void updateActions();
    void follow(const Target& target);
    void offerToOpen(const QUrl& url);
    /// Goes to the last place in `from`, and notes the present one in `to`.
    void retrace(QList<Place>& from, QList<Place>& to);

    ViewerActions& actions_;
    DocumentModel document_;
    Search search_;
    PageView* pages_;
    Sidebar* sidebar_;
    ReaderToolbar* toolbar_;
    FindBar* findBar_;
    TaskBar* tasks_;
    Exporter* exporter_;
    QList<Place> visited_, retraced_;
};

} // namespace featherlock::gui
