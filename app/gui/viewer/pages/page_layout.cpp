#include "viewer/pages/page_layout.h"

#include <algorithm>

namespace featherlock::gui {

PageLayout::PageLayout(const QList<QSizeF>& pageSizes, Arrangement arrangement,
                       const Scaling& scaling, int width)
    : arrangement_(arrangement), rects_(pageSizes.size()) {
    double length = 0;
    for (const QSizeF size : pageSizes)
        length += std::max(size.width(), size.height());
    // A scroll bar counts in an int.
    const double maxScale = 4e8 / length;

    int y = gap;
    for (int first = 0; first < rects_.size(); first += arrangement.columns) {
        const Row row = measure(pageSizes, arrangement, first);
        const double scale = std::min(scaling(row), maxScale);
        const int rowWidth = qRound(row.size.width() * scale) + row.gaps;
        width = std::max(width, rowWidth + 2 * gap);
        // From the middle of the column, until its width is known.
        int x = -(rowWidth + 1) / 2;
        for (int page = first; page <= rowOf(first).last; ++page) {
            const QSizeF size = turned(pageSizes[page], arrangement.turns) * scale;
            rects_[page] = QRect(QPoint(x, y), size.toSize().expandedTo({1, 1}));
            x += rects_[page].width() + gap;
        }
        rowEnds_ << rowRect(first).bottom();
        y = rowEnds_.last() + 1 + gap;
    }
    for (QRect& page : rects_)
        page.translate((width + 1) / 2, 0);
    size_ = {width, y};
}

PageLayout::Row PageLayout::measure(const QList<QSizeF>& pageSizes, Arrangement arrangement,
                                    int page) {
    const qsizetype columns = std::min<qsizetype>(arrangement.columns, pageSizes.size());
    const qsizetype first = page - page % columns;
    Row row{{0, 0}, static_cast<int>(columns - 1) * gap};
    for (qsizetype i = first; i < first + columns; ++i) {
        const QSizeF size = turned(pageSizes[std::min(i, pageSizes.size() - 1)], arrangement.turns);
        row.size = {row.size.width() + size.width(), std::max(row.size.height(), size.height())};
        row.landscape = row.landscape || size.width() > size.height();
    }
    return row;
}

PageLayout::Span PageLayout::rowOf(int page) const {
    const int first = page - page % arrangement_.columns;
    return {first, std::min(first + arrangement_.columns, static_cast<int>(rects_.size())) - 1};
}

QRect PageLayout::rowRect(int page) const {
    const Span row = rowOf(page);
    return rects_[row.first] | rects_[row.last];
}

PageLayout::Span PageLayout::rowAt(int y) const {
    const auto found = std::lower_bound(rowEnds_.begin(), rowEnds_.end() - 1, y);
    return rowOf(static_cast<int>(found - rowEnds_.begin()) * arrangement_.columns);
}

PageLayout::Span PageLayout::pagesIn(const QRect& region) const {
    return {rowAt(region.top()).first, rowAt(region.bottom()).last};
}

QTransform PageLayout::transform(int page) const {
    const QRectF area = rects_[page];
    return QTransform::fromTranslate(area.center().x(), area.center().y())
        .scale(area.width(), area.height())
        .rotate(90 * turns())
        .translate(-0.5, -0.5);
}

Place PageLayout::placeAt(QPointF point) const {
    const Span row = rowAt(qRound(point.y()));
    const int page = point.x() < rects_[row.last].left() - gap / 2.0 ? row.first : row.last;
    return {page, transform(page).inverted().map(point)};
}

} // namespace featherlock::gui
