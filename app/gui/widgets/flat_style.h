#pragma once

#include <QProxyStyle>

namespace featherlock::gui {

/// Fusion with flat controls. It draws shapes and no pictures, so it is sharp at any density, and
/// takes every colour from the palette.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    QPalette standardPalette() const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
};

} // namespace featherlock::gui
