#include "page_canvas.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <array>
#include <cmath>

namespace featherlock::gui {

PageCanvas::PageCanvas(DocumentModel& document, QWidget* parent)
    : QAbstractScrollArea(parent), document_(document),
      tiles_(document, [this] { viewport()->update(); }) {
    setFrameShape(QFrame::NoFrame);
    // A bar that came and went would change the width that the pages are fitted to.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(40);
    horizontalScrollBar()->setSingleStep(40);
    layout_ = PageLayout(document.pageSizes(), 1, 0, 0);
    connect(&document, &DocumentModel::pageSizesChanged, this, [this] { layOut({}); });
}

QRect PageCanvas::visibleRect() const {
    return {QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value()),
            viewport()->size()};
}

QTransform PageCanvas::pageTransform(int page) const {
    const QPoint origin = visibleRect().topLeft();
    return layout_.transform(page) * QTransform::fromTranslate(-origin.x(), -origin.y());
}

double PageCanvas::fittedZoom() const {
    const QSizeF page = turned(document_.pageSizes()[currentPage_], turns_) * logicalDpiY() / 72;
    // Not the viewport's height, which shrinks when a wider page brings the horizontal bar.
    const QSize room = QSize(viewport()->width(), height()) - QSize(2, 2) * PageLayout::gap;
    const double across = room.width() / page.width();
    switch (fit_) {
    case Fit::Automatic:
        return std::min(across, 1.25);
    case Fit::Width:
        return across;
    case Fit::Page:
        return std::min(across, room.height() / page.height());
    case Fit::None:
        break;
    }
    return zoom_;
}

void PageCanvas::layOut(QPoint anchor) {
    const QScopedValueRollback steering(steering_, true);
    const bool atStart = verticalScrollBar()->value() == 0 && anchor.y() == 0;
    const Place kept = placeAt(anchor);
    zoom_ = std::clamp(fittedZoom(), fit_ == Fit::None ? leastZoom : 0.001, mostZoom);
    const QSize room = viewport()->size();
    layout_ = PageLayout(document_.pageSizes(), zoom_ * logicalDpiY() / 72, turns_, room.width());

    const QSize beyond = (layout_.size() - room).expandedTo({0, 0});
    const QPoint origin = layout_.pointOf(kept).toPoint() - anchor;
    horizontalScrollBar()->setRange(0, beyond.width());
    horizontalScrollBar()->setPageStep(room.width());
    horizontalScrollBar()->setValue(fit_ == Fit::None ? origin.x() : beyond.width() / 2);
    verticalScrollBar()->setRange(0, beyond.height());
    verticalScrollBar()->setPageStep(room.height() * 9 / 10);
    verticalScrollBar()->setValue(atStart ? 0 : origin.y());
    viewport()->update();
    emit viewChanged();
}

void PageCanvas::zoomAround(double zoom, QPoint anchor) {
    fit_ = Fit::None;
    zoom_ = zoom;
    layOut(anchor);
}

void PageCanvas::setZoom(double zoom) {
    zoomAround(zoom, {viewport()->width() / 2, 0});
}

void PageCanvas::setFit(Fit fit) {
    fit_ = fit;
    layOut({});
    if (fit == Fit::Page)
        goTo({currentPage_});
}

void PageCanvas::stepZoom(int direction) {
    static constexpr std::array steps{leastZoom, 0.25, 0.33, 0.5, 0.67, 0.75, 0.9, 1.0,
                                      1.25,      1.5,  2.0,  3.0, 4.0,  6.0,  8.0, mostZoom};
    const auto next = direction > 0
                          ? std::upper_bound(steps.begin(), steps.end() - 1, zoom_ * 1.01)
                          : std::lower_bound(steps.begin() + 1, steps.end(), zoom_ * 0.99) - 1;
    setZoom(*next);
}

void PageCanvas::turn(int quarters) {
    turns_ = (turns_ + quarters + 4) % 4;
    layOut({});
    goTo({currentPage_});
}

void PageCanvas::goTo(const Place& place) {
    const QScopedValueRollback steering(steering_, true);
    const int page = std::clamp(place.page, 0, document_.pageCount() - 1);
    const bool wholePage = place.point.y() == 0 && place.point.x() == 0;
    verticalScrollBar()->setValue(wholePage ? layout_.rect(page).top() - PageLayout::gap
                                            : qRound(layout_.pointOf({page, place.point}).y()));
    setCurrentPage(page);
}

Place PageCanvas::position() const {
    return {currentPage_, pageTransform(currentPage_).inverted().map(QPointF())};
}

void PageCanvas::reveal(int page, const QRectF& area) {
    const QScopedValueRollback steering(steering_, true);
    const QRect wanted = pageTransform(page).mapRect(area).toAlignedRect();
    const QRect room = viewport()->rect();
    const QPoint distance = wanted.center() - room.center();
    scrollBy({wanted.left() < 0 || wanted.right() > room.right() ? distance.x() : 0,
              wanted.top() < 0 || wanted.bottom() > room.bottom() ? distance.y() : 0});
    setCurrentPage(page);
}

void PageCanvas::scrollBy(QPoint distance) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + distance.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + distance.y());
}

void PageCanvas::setCurrentPage(int page) {
    if (std::exchange(currentPage_, page) != page)
        emit viewChanged();
}

void PageCanvas::scrollContentsBy(int, int dy) {
    viewport()->update();
    if (steering_ || dy == 0)
        return;
    const QScrollBar* bar = verticalScrollBar();
    const QRect visible = visibleRect();
    if (bar->value() == bar->maximum())
        setCurrentPage(document_.pageCount() - 1);
    else if (const int top = layout_.pageAt(visible.top());
             layout_.rect(top).top() >= visible.top())
        setCurrentPage(top);
    else
        setCurrentPage(std::min(layout_.pageAt(visible.center().y()), top + 1));
}

void PageCanvas::paintEvent(QPaintEvent*) {
    const QRect visible = visibleRect();
    const int first = layout_.pageAt(visible.top());
    const int last = layout_.pageAt(visible.bottom());
    // Asked for here, so that a change of screen is noticed and a run of changes asks only once.
    tiles_.request(layout_, visible, devicePixelRatio());
    pagesShown(first, last);

    QPainter painter(viewport());
    const QColor window = palette().color(QPalette::Window);
    painter.fillRect(viewport()->rect(), window.darker(window.lightness() < 128 ? 150 : 116));
    for (int page = first; page <= last; ++page) {
        const QRect rect = layout_.rect(page).translated(-visible.topLeft());
        painter.fillRect(rect.adjusted(-2, -1, 2, 3), QColor(0, 0, 0, 16));
        painter.fillRect(rect.adjusted(-1, -1, 1, 1), QColor(0, 0, 0, 40));
        painter.fillRect(rect, Qt::white);
        tiles_.paint(painter, page, rect, turns_, devicePixelRatio());
        painter.save();
        paintOver(painter, page);
        painter.restore();
    }
}

void PageCanvas::resizeEvent(QResizeEvent*) {
    layOut({});
}

void PageCanvas::hideEvent(QHideEvent*) {
    tiles_.clear();
}

bool PageCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAround(zoom_ * (1 + pinch->value()), pinch->position().toPoint());
            return true;
        }
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void PageCanvas::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomAround(zoom_ * std::pow(1.15, event->angleDelta().y() / 120.0),
                   event->position().toPoint());
    else
        QAbstractScrollArea::wheelEvent(event);
}

void PageCanvas::keyPressEvent(QKeyEvent* event) {
    QScrollBar* bar = verticalScrollBar();
    const int key = event->key();
    const bool back = key == Qt::Key_PageUp || key == Qt::Key_Left ||
                      (key == Qt::Key_Space && event->modifiers().testFlag(Qt::ShiftModifier));
    const bool screenful = key == Qt::Key_Space || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    const bool sideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (key == Qt::Key_Home)
        goTo({0});
    else if (key == Qt::Key_End)
        bar->triggerAction(QScrollBar::SliderToMaximum);
    else if ((screenful && fit_ == Fit::Page) ||
             (sideways && horizontalScrollBar()->maximum() == 0))
        goTo({currentPage_ + (back ? -1 : 1)});
    else if (screenful)
        bar->triggerAction(back ? QScrollBar::SliderPageStepSub : QScrollBar::SliderPageStepAdd);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace featherlock::gui
