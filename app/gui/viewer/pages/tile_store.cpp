#include "viewer/pages/tile_store.h"

#include <QPainter>

#include <algorithm>

namespace featherlock::gui {
namespace {

constexpr qsizetype spareTileBytes = 48 << 20;
// Each tile makes Poppler run the whole page again, so a page of usual size is one tile.
constexpr qint64 maxPixelsInOneTile = 6'000'000;
constexpr int tileSide = 2048;

/// The tiles of a page that touch `region`.
QList<Drawing> tilesWithin(const PageLayout& layout, int page, const QRect& region,
                           double density) {
    const QRect rect = layout.rect(page);
    const QRect whole(QPoint(), rect.size() * density);
    const QRect part = (region & rect).translated(-rect.topLeft());
    if (part.isEmpty())
        return {};
    if (qint64{whole.width()} * whole.height() <= maxPixelsInOneTile)
        return {{page, whole.size(), layout.turns(), whole}};
    const QRect pixels = QRect(part.topLeft() * density, part.size() * density) & whole;
    QList<Drawing> tiles;
    for (int y = pixels.top() / tileSide * tileSide; y <= pixels.bottom(); y += tileSide) {
        for (int x = pixels.left() / tileSide * tileSide; x <= pixels.right(); x += tileSide)
            tiles << Drawing{page, whole.size(), layout.turns(),
                             QRect(x, y, tileSide, tileSide) & whole};
    }
    return tiles;
}

} // namespace

void TileStore::request(const PageLayout& layout, const QRect& visible, double density) {
    std::list<Tile> earlier = std::exchange(tiles_, {});
    const auto cover = [&](const QRect& region, Task::Queue queue) {
        const auto [first, last] = layout.pagesIn(region);
        for (int page = first; page <= last; ++page) {
            for (Drawing drawing : tilesWithin(layout, page, region, density)) {
                drawing.night = night_;
                const auto same = [&](const Tile& tile) { return tile.drawing == drawing; };
                if (std::any_of(tiles_.begin(), tiles_.end(), same))
                    continue;
                const auto known = std::find_if(earlier.begin(), earlier.end(), same);
                if (known != earlier.end())
                    tiles_.splice(tiles_.end(), earlier, known);
                else
                    start(tiles_.emplace_back(Tile{drawing}), queue);
                tiles_.back().visible = queue == Task::Queue::Visible;
            }
        }
    };
    cover(visible, Task::Queue::Visible);
    cover(visible.adjusted(0, -visible.height() / 2, 0, visible.height()), Task::Queue::Nearby);

    qsizetype spare = 0;
    earlier.remove_if([&](Tile& tile) {
        tile.visible = false;
        spare += tile.image.sizeInBytes();
        return tile.task.running() || spare > spareTileBytes;
    });
    tiles_.splice(tiles_.end(), earlier);
}

void TileStore::setNight(bool night) {
    if (std::exchange(night_, night) != night)
        clear();
}

void TileStore::redraw() {
    tiles_.remove_if([](const Tile& tile) { return !tile.visible; });
    for (Tile& tile : tiles_)
        start(tile, Task::Queue::Visible);
}

void TileStore::start(Tile& tile, Task::Queue queue) {
    tile.task = document_.draw(queue, tile.drawing, [this, &tile](const QImage& image) {
        tile.image = image;
        arrived_();
    });
}

void TileStore::paint(QPainter& painter, int page, const QRect& rect, int turns,
                      double density) const {
    const QSize size = rect.size() * density;
    enum class Zoom { Other, Exact };
    const auto paintTiles = [&](Zoom zoom) {
        const bool exact = zoom == Zoom::Exact;
        for (auto tile = tiles_.rbegin(); tile != tiles_.rend(); ++tile) {
            const Drawing& drawing = tile->drawing;
            if (drawing.page != page || drawing.turns != turns || tile->image.isNull() ||
                (drawing.size == size) != exact)
                continue;
            const double scale = exact ? 1 / density : 1.0 * rect.width() / drawing.size.width();
            painter.drawImage(QRectF(rect.topLeft() + QPointF(drawing.area.topLeft()) * scale,
                                     QSizeF(drawing.area.size()) * scale),
                              tile->image);
        }
    };
    if (!complete())
        paintTiles(Zoom::Other);
    paintTiles(Zoom::Exact);
}

bool TileStore::complete() const {
    return !tiles_.empty() && std::none_of(tiles_.begin(), tiles_.end(), [](const Tile& tile) {
        return tile.visible && tile.task.running();
    });
}

} // namespace featherlock::gui
