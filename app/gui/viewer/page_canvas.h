#pragma once

#include "tile_store.h"

#include <QAbstractScrollArea>

namespace featherlock::gui {

/// Shows the pages in one column: scrolling, zoom and rotation.
class PageCanvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// Automatic fits the width, up to a size that is comfortable to read.
    enum class Fit { None, Automatic, Width, Page };
    static constexpr double leastZoom = 0.1;
    static constexpr double mostZoom = 16;

    explicit PageCanvas(DocumentModel& document, QWidget* parent = nullptr);

    int currentPage() const { return currentPage_; }
    double zoom() const { return zoom_; }
    Fit fit() const { return fit_; }
    int turns() const { return turns_; }
    /// Whether all that is visible has been drawn.
    bool isDrawn() const { return tiles_.complete(); }
    /// From fractions of a page to the viewport.
    QTransform pageTransform(int page) const;

    void setZoom(double zoom);
    void setFit(Fit fit);
    /// To the next usual zoom in a direction, 1 or -1.
    void stepZoom(int direction);
    void turn(int quarters);
    /// Puts a place at the top.
    void goTo(const Place& place);
    /// The place that is at the top.
    Place position() const;
    /// Scrolls only if the area is not in full view.
    void reveal(int page, const QRectF& area);

signals:
    /// The current page or the zoom.
    void viewChanged();

protected:
    /// Paints over a page; `painter` is in the viewport's coordinates.
    virtual void paintOver(QPainter& painter, int page) = 0;
    /// Called whenever other pages may have come into view.
    virtual void pagesShown(int first, int last) = 0;

    DocumentModel& document() const { return document_; }
    Place placeAt(QPoint point) const { return layout_.placeAt(point + visibleRect().topLeft()); }
    void scrollBy(QPoint distance);

    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    QRect visibleRect() const;
    double fittedZoom() const;
    void zoomAround(double zoom, QPoint anchor);
    /// Keeps what is under `anchor` in place.
    void layOut(QPoint anchor);
    void setCurrentPage(int page);

    DocumentModel& document_;
    PageLayout layout_;
    TileStore tiles_;
    Fit fit_ = Fit::Automatic;
    double zoom_ = 1;
    int turns_ = 0;
    int currentPage_ = 0;
    bool steering_ = false; ///< The scroll bars are being moved to a page that is already known.
};

} // namespace featherlock::gui
