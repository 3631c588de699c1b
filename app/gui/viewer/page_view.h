#pragma once

#include "page_canvas.h"
#include "search.h"

#include <QTimer>

namespace featherlock::gui {

/// Adds to the pages what can be done on them: selecting text, following links, seeing matches.
class PageView : public PageCanvas {
    Q_OBJECT

public:
    PageView(DocumentModel& document, Search& search, QWidget* parent = nullptr);

    /// The text and links of a page on screen, once they have been read.
    const PageContent* content(int page) const;
    bool hasSelection() const { return anchor_ != caret_; }
    void selectAll();
    /// Puts the selection on the clipboard, if the document allows that.
    void copy();

signals:
    void selectionChanged();
    void activated(const featherlock::gui::Target& target);

protected:
    void paintOver(QPainter& painter, int page) override;
    void pagesShown(int first, int last) override;

    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// A page, and an offset in its text or an index among its hotspots.
    using Position = std::pair<int, qsizetype>;
    enum class Drag { None, Link, Select, Pan };

    struct Loaded {
        std::optional<PageContent> content;
        Task task;
    };

    Position caretAt(QPoint point) const;
    const Hotspot* hotspotAt(QPoint point) const;
    void select(Position anchor, Position caret);
    /// Selects the word or the line at a point.
    void selectAround(QPoint point, PageText::Range (PageText::*around)(qsizetype) const);
    void dragSelection();
    void updateCursor(QPoint point);

    Search& search_;
    std::map<int, Loaded> loaded_;
    Position anchor_, caret_;
    std::optional<Position> focusedLink_;
    Drag drag_ = Drag::None;
    QPoint pressed_, pointer_;
    std::optional<quint64> doubleClicked_; ///< The time of that event, until the next press.
    QTimer edgeScroll_;
    Task copying_;
};

} // namespace featherlock::gui
