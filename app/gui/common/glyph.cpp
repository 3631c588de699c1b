#include "glyph.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace featherlock::gui {
namespace {

constexpr qreal glyphGrid = 24;

QPainterPath glyphOutline(Glyph glyph) {
    QPainterPath path;
    const auto line = [&](const QList<QPointF>& points) { path.addPolygon(points); };
    const auto ring = [&](qreal radius) { path.addEllipse({12, 12}, radius, radius); };
    switch (glyph) {
    case Glyph::Hide:
        line({{4, 20}, {20, 4}});
        [[fallthrough]];
    case Glyph::Show:
        path.moveTo(1.5, 12);
        path.cubicTo(7, 3, 17, 3, 22.5, 12);
        path.cubicTo(17, 21, 7, 21, 1.5, 12);
        ring(3);
        break;
    case Glyph::Copy:
        path.addRoundedRect(8, 8, 13, 14, 2, 2);
        line({{4, 16}, {4, 3}, {16, 3}});
        break;
    case Glyph::Document:
        line({{14, 2}, {5, 2}, {5, 22}, {19, 22}, {19, 7}, {14, 2}, {14, 7}, {19, 7}});
        line({{9, 13}, {15, 13}});
        line({{9, 17}, {15, 17}});
        break;
    case Glyph::Waiting:
        ring(10);
        line({{12, 6.5}, {12, 12}, {15.5, 14.5}});
        break;
    case Glyph::Done:
        ring(10);
        line({{7.5, 12.5}, {10.5, 15.5}, {16.5, 9}});
        break;
    case Glyph::Attention:
        line({{12, 2.5}, {22.5, 21}, {1.5, 21}, {12, 2.5}});
        line({{12, 9.5}, {12, 14}});
        line({{12, 17.3}, {12, 17.5}});
        break;
    case Glyph::Failed:
        ring(10);
        line({{8.5, 8.5}, {15.5, 15.5}});
        line({{15.5, 8.5}, {8.5, 15.5}});
        break;
    case Glyph::Skipped:
        ring(10);
        line({{7.5, 12}, {16.5, 12}});
        break;
    }
    return path;
}

class GlyphEngine : public QIconEngine {
public:
    GlyphEngine(const QPainterPath& outline, Tone tone) : outline_(outline), tone_(tone) {}

    QIconEngine* clone() const override { return new GlyphEngine(outline_, tone_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        const QPalette palette = QGuiApplication::palette();
        QColor color = toneColor(tone_, palette);
        if (mode == QIcon::Selected)
            color = palette.color(QPalette::HighlightedText);
        else if (mode == QIcon::Disabled)
            color = palette.color(QPalette::Disabled, QPalette::WindowText);
        const qreal scale = std::min(rect.width(), rect.height()) / glyphGrid;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center());
        painter->scale(scale, scale);
        painter->translate(-glyphGrid / 2, -glyphGrid / 2);
        painter->strokePath(
            outline_, QPen(color, scale > 2 ? 1 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        painter.end();
        return result;
    }

private:
    QPainterPath outline_;
    Tone tone_;
};

} // namespace

QIcon lineIcon(const QPainterPath& outline, Tone tone) {
    return QIcon(new GlyphEngine(outline, tone));
}

QIcon glyphIcon(Glyph glyph, Tone tone) {
    return lineIcon(glyphOutline(glyph), tone);
}

} // namespace featherlock::gui
