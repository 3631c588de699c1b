#include "widgets/glyph.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QMetaEnum>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QStyle>

namespace featherlock::gui {
namespace {

class GlyphEngine : public QIconEngine {
public:
    GlyphEngine(QString stem, Tone tone) : stem_(std::move(stem)), tone_(tone) {}

    QIconEngine* clone() const override { return new GlyphEngine(stem_, tone_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        const int side = std::min(rect.width(), rect.height());
        const bool large = side > 48 && QFile::exists(stem_ + "-large.png");
        painter->drawPixmap(
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect),
            tinted(stem_ + (large ? "-large.png" : ".png"),
                   qRound(side * painter->device()->devicePixelRatio()), mode));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        return tinted(stem_ + ".png", std::min(size.width(), size.height()), mode);
    }

private:
    QPixmap tinted(const QString& file, int pixels, QIcon::Mode mode) const {
        const QPalette palette = QGuiApplication::palette();
        QColor color = toneColor(tone_, palette);
        if (mode == QIcon::Selected)
            color = palette.color(QPalette::HighlightedText);
        else if (mode == QIcon::Disabled)
            color = palette.color(QPalette::Disabled, QPalette::WindowText);
        const QString key = QString("%1 %2 %3").arg(file).arg(pixels).arg(color.rgba());
        QPixmap result;
        if (pixels <= 0 || QPixmapCache::find(key, &result))
            return result;
        QImage image = QImage(file)
                           .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                           .scaledToWidth(pixels, Qt::SmoothTransformation);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), color);
        painter.end();
        result = QPixmap::fromImage(image);
        QPixmapCache::insert(key, result);
        return result;
    }

    QString stem_;
    Tone tone_;
};

} // namespace

QIcon glyphIcon(Glyph glyph, Tone tone) {
    const QString name = QMetaEnum::fromType<Glyph>().valueToKey(static_cast<int>(glyph));
    return QIcon(new GlyphEngine(":/glyphs/" + name.toLower(), tone));
}

} // namespace featherlock::gui
