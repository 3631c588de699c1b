#include "page_layout.h"

#include <algorithm>

namespace featherlock::gui {

PageLayout::PageLayout(const QList<QSizeF>& pageSizes, double scale, int turns, int width)
    : turns_(turns) {
    double length = 0;
    for (const QSizeF size : pageSizes)
        length += std::max(size.width(), size.height());
    // A scroll bar counts in an int.
    scale = std::min(scale, 4e8 / length);

    int y = gap;
    for (const QSizeF size : pageSizes) {
        const QSize pixels = (turned(size, turns) * scale).toSize().expandedTo({1, 1});
        rects_ << QRect(QPoint(0, y), pixels);
        y += pixels.height() + gap;
        width = std::max(width, pixels.width() + 2 * gap);
    }
    for (QRect& page : rects_)
        page.moveLeft((width - page.width()) / 2);
    size_ = {width, y};
}

int PageLayout::pageAt(int y) const {
    const auto found = std::partition_point(rects_.begin(), rects_.end() - 1,
                                            [y](const QRect& page) { return page.bottom() < y; });
    return static_cast<int>(found - rects_.begin());
}

QTransform PageLayout::transform(int page) const {
    const QRectF area = rects_[page];
    return QTransform::fromTranslate(area.center().x(), area.center().y())
        .scale(area.width(), area.height())
        .rotate(90 * turns_)
        .translate(-0.5, -0.5);
}

Place PageLayout::placeAt(QPointF point) const {
    const int page = pageAt(qRound(point.y()));
    return {page, transform(page).inverted().map(point)};
}

} // namespace featherlock::gui
