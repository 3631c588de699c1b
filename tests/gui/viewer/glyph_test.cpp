#include "catch.h"
#include "widgets/appearance.h"
#include "widgets/glyph.h"

#include <QApplication>
#include <QMetaEnum>
#include <QPainter>
#include <QPalette>

using namespace featherlock;

namespace {

QImage paintedGlyph(const QIcon& icon, int side, int density, QIcon::Mode mode = QIcon::Normal) {
    QImage image(QSize(side, side) * density, QImage::Format_ARGB32);
    image.setDevicePixelRatio(density);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    icon.paint(&painter, {0, 0, side, side}, Qt::AlignCenter, mode);
    painter.end();
    return image;
}

} // namespace

TEST_CASE("every glyph has a picture of its own") {
    const QMetaEnum glyphs = QMetaEnum::fromType<gui::Glyph>();
    for (const int side : {16, 64}) {
        QList<QImage> seen{paintedGlyph({}, side, 1)};
        for (int i = 0; i < glyphs.keyCount(); ++i) {
            INFO(glyphs.key(i));
            const QImage image =
                paintedGlyph(gui::glyphIcon(static_cast<gui::Glyph>(glyphs.value(i))), side, 1);
            CHECK_FALSE(seen.contains(image));
            seen << image;
        }
    }
}

TEST_CASE("a glyph is sharp at twice the density, and follows its tone and the palette") {
    const gui::Tone tone = GENERATE(gui::Tone::Plain, gui::Tone::Bad);
    const QIcon minus = gui::glyphIcon(gui::Glyph::Minus, tone);
    for (const gui::Colours colours : {gui::Colours::Dark, gui::Colours::Light}) {
        gui::chooseColours(colours);
        const QPalette palette = QApplication::palette();
        // The line is 2 of 24 units thick, so it fills rows 22 to 25.
        const QImage image = paintedGlyph(minus, 24, 2);
        CHECK(image.pixel(24, 22) == gui::toneColor(tone, palette).rgba());
        CHECK(qAlpha(image.pixel(24, 21)) == 0);
        CHECK(minus.pixmap(QSize(24, 24), 2).toImage().pixel(24, 22) == image.pixel(24, 22));
        CHECK(paintedGlyph(minus, 24, 2, QIcon::Disabled).pixel(24, 22) ==
              palette.color(QPalette::Disabled, QPalette::WindowText).rgba());
    }
    gui::chooseColours(gui::Colours::System);
}
