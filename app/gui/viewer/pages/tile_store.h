#pragma once

#include "viewer/model/document_model.h"
#include "viewer/pages/page_layout.h"

#include <list>

class QPainter;

namespace featherlock::gui {

/// The drawn parts of pages. It holds those near the screen, and others within a fixed budget.
class TileStore {
public:
    TileStore(DocumentModel& document, std::function<void()> arrived)
        : document_(document), arrived_(std::move(arrived)) {}

    /// Has what lies in and near `visible` drawn, and cancels the rest.
    void request(const PageLayout& layout, const QRect& visible, double density);
    /// Until a part is ready, one of another zoom stands in for it.
    void paint(QPainter& painter, int page, const QRect& rect, int turns, double density) const;
    /// Whether all that is visible has been drawn.
    bool complete() const;
    void clear() { tiles_.clear(); }
    /// Each visible part stays on screen until it has been drawn again.
    void redraw();
    bool night() const { return night_; }
    void setNight(bool night);

private:
    struct Tile {
        Drawing drawing;
        QImage image = {};
        Task task = {};
        bool visible = false;
    };

    void start(Tile& tile, Task::Queue queue);

    DocumentModel& document_;
    std::function<void()> arrived_;
    std::list<Tile> tiles_; ///< Those that were wanted most recently come first.
    bool night_ = false;
};

} // namespace featherlock::gui
