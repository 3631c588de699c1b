#pragma once

#include "content.h"

#include <QRect>
#include <QTransform>

namespace featherlock::gui {

/// Where the pages lie in one scrolling column, in logical pixels.
class PageLayout {
public:
    static constexpr int gap = 12;

    PageLayout() = default;
    /// `scale` is in pixels per point. Pages are centred in a column at least `width` wide.
    PageLayout(const QList<QSizeF>& pageSizes, double scale, int turns, int width);

    QSize size() const { return size_; }
    int turns() const { return turns_; }
    QRect rect(int page) const { return rects_[page]; }
    /// The page at a height, or the next one for a height in a gap, or else the last.
    int pageAt(int y) const;
    /// From fractions of a page to the column.
    QTransform transform(int page) const;
    Place placeAt(QPointF point) const;
    QPointF pointOf(const Place& place) const { return transform(place.page).map(place.point); }

private:
    QList<QRect> rects_;
    QSize size_;
    int turns_ = 0;
};

/// A page's size after some quarter turns.
inline QSizeF turned(QSizeF size, int turns) {
    return turns % 2 != 0 ? size.transposed() : size;
}

} // namespace featherlock::gui
