#pragma once

#include "viewer/model/content.h"

#include <QRect>
#include <QTransform>

#include <functional>

namespace featherlock::gui {

/// Where the pages lie, in logical pixels: in rows of one or two, down a scrolling column.
class PageLayout {
public:
    static constexpr int gap = 12;

    struct Arrangement {
        int turns = 0;
        int columns = 1;
    };
    /// What a row's pages take up, in points and without the gaps.
    struct Row {
        QSizeF size;
        int gaps = 0;
        bool landscape = false; ///< A page of it is wider than tall.
    };
    /// The first and the last of some pages.
    struct Span {
        int first = 0;
        int last = 0;

        bool contains(int page) const { return page >= first && page <= last; }
    };
    /// Gives a row's pixels per point.
    using Scaling = std::function<double(const Row&)>;

    /// Rows are centred in a column at least `width` wide.
    PageLayout(const QList<QSizeF>& pageSizes, Arrangement arrangement, const Scaling& scaling,
               int width);

    /// The row that a page is in. A last page without a neighbour leaves room for one like it.
    static Row measure(const QList<QSizeF>& pageSizes, Arrangement arrangement, int page);

    QSize size() const { return size_; }
    int turns() const { return arrangement_.turns; }
    QRect rect(int page) const { return rects_[page]; }
    /// The pages in a page's row.
    Span rowOf(int page) const;
    QRect rowRect(int page) const;
    /// The row at a height, or the next one for a height in a gap, or else the last.
    Span rowAt(int y) const;
    /// The pages of the rows from a region's top to its bottom.
    Span pagesIn(const QRect& region) const;
    /// From fractions of a page to the column.
    QTransform transform(int page) const;
    /// On the nearest page of the row.
    Place placeAt(QPointF point) const;
    QPointF pointOf(const Place& place) const { return transform(place.page).map(place.point); }

private:
    Arrangement arrangement_;
    QList<QRect> rects_;
    QList<int> rowEnds_;
    QSize size_;
};

/// A page's size after some quarter turns.
inline QSizeF turned(QSizeF size, int turns) {
    return turns % 2 != 0 ? size.transposed() : size;
}

} // namespace featherlock::gui
