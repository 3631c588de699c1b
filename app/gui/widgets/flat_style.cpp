#include "widgets/flat_style.h"

#include "widgets/appearance.h"

#include <QPainter>
#include <QStyleOption>

namespace featherlock::gui {
namespace {

/// Paints one control, and leaves the painter as it was.
class Brush {
public:
    Brush(QPainter* painter, const QStyleOption* option) : painter_(*painter), option_(*option) {
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
    }
    Brush(const Brush&) = delete;
    Brush& operator=(const Brush&) = delete;
    ~Brush() { painter_.restore(); }

    bool is(QStyle::StateFlag state) const { return option_.state.testFlag(state); }
    QColor colour(QPalette::ColorRole role) const { return option_.palette.color(role); }
    QColor accent() const { return option_.palette.color(QPalette::Active, QPalette::Highlight); }
    QColor line(double strength = 0.26) const {
        return blend(colour(QPalette::Window), colour(QPalette::WindowText), strength);
    }
    QColor touched(const QColor& fill) const {
        const bool hovered = is(QStyle::State_MouseOver) && is(QStyle::State_Enabled);
        return blend(fill, colour(QPalette::WindowText),
                     is(QStyle::State_Sunken) ? 0.16 : (hovered ? 0.07 : 0));
    }

    void box(const QRectF& area, const QColor& fill, const QColor& edge, double radius = 5,
             double width = 1) {
        painter_.setPen(edge.isValid() ? QPen(edge, width) : Qt::NoPen);
        painter_.setBrush(fill.isValid() ? QBrush(fill) : Qt::NoBrush);
        painter_.drawRoundedRect(area.adjusted(width / 2, width / 2, -width / 2, -width / 2),
                                 radius, radius);
    }

    /// With a ring while it has the keyboard.
    void control(const QColor& fill, const QColor& edge) {
        const bool focused = is(QStyle::State_HasFocus);
        box(option_.rect, fill, focused ? accent() : edge, 5, focused ? 2 : 1);
    }

    void stroke(QPointF centre, const QPolygonF& points, const QColor& ink) {
        painter_.setPen(QPen(ink, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.drawPolyline(points.translated(centre));
    }

    void button(bool leading) {
        if (!leading)
            return control(touched(colour(QPalette::Button)), line());
        box(option_.rect, touched(accent()), {});
        if (is(QStyle::State_HasFocus))
            box(option_.rect.adjusted(2, 2, -2, -2), {}, colour(QPalette::HighlightedText), 3);
    }

    void indicator(bool round) {
        const bool on = is(QStyle::State_On);
        const QColor lit = is(QStyle::State_Enabled) ? accent() : line(0.6);
        const QRectF area = option_.rect;
        box(area, on ? lit : touched(colour(QPalette::Base)), on ? lit : line(0.55),
            round ? area.width() / 2 : 3);
        const QColor ink = colour(QPalette::HighlightedText);
        if (on && round)
            box(area.adjusted(3.5, 3.5, -3.5, -3.5), ink, {}, area.width());
        else if (on)
            stroke(area.center(), QPolygonF({{-3.3, 0.2}, {-1, 2.6}, {3.4, -2.6}}), ink);
    }

private:
    QPainter& painter_;
    const QStyleOption& option_;
};

bool isLeading(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           button->state.testFlag(QStyle::State_Enabled);
}

} // namespace

QPalette FlatStyle::standardPalette() const {
    return ownPalette(QProxyStyle::standardPalette().window().color().lightness() < 128);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    Brush brush(painter, option);
    const QRect& area = option->rect;
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        return brush.button(isLeading(option));
    case PE_PanelButtonTool:
        if (!brush.is(State_AutoRaise))
            return brush.button(false);
        return brush.control(brush.is(State_On)
                                 ? blend(brush.colour(QPalette::Window), brush.accent(), 0.2)
                                 : brush.touched(brush.colour(QPalette::Window)),
                             {});
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            brush.control(brush.colour(QPalette::Base), brush.line());
        return;
    case PE_Frame:
        return brush.box(area, {}, brush.is(State_HasFocus) ? brush.accent() : brush.line(), 1);
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        return brush.indicator(element == PE_IndicatorRadioButton);
    case PE_FrameFocusRect:
        if (brush.is(State_KeyboardFocusChange) && !(widget && widget->inherits("QPushButton")))
            brush.box(area, {}, brush.accent(), 3, 1.5);
        return;
    case PE_FrameTabBarBase:
        return painter->fillRect(area.left(), area.bottom(), area.width(), 1, brush.line(0.18));
    default:
        painter->setRenderHint(QPainter::Antialiasing, false);
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect& area = option->rect;
    if (element == CE_PushButtonLabel && isLeading(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setBrush(QPalette::ButtonText, label.palette.highlightedText());
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        Brush brush(painter, option);
        if (brush.is(State_MouseOver))
            brush.box(area.adjusted(1, 3, -1, -4), brush.touched(brush.colour(QPalette::Window)),
                      {});
        if (brush.is(State_Selected))
            brush.box(QRectF(area.left() + 6, area.bottom() - 3, area.width() - 12, 4),
                      brush.accent(), {}, 1.5);
    } else if (element == CE_HeaderSection) {
        painter->fillRect(area, option->palette.base());
        painter->fillRect(area.left(), area.bottom(), area.width(), 1,
                          Brush(painter, option).line(0.18));
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(area, option->palette.window());
    } else if (element == CE_MenuBarItem) {
        QStyleOptionMenuItem item = *qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        Brush brush(painter, option);
        painter->fillRect(area, option->palette.window());
        if (brush.is(State_Selected))
            brush.box(area, brush.line(0.12), {});
        item.palette.setBrush(QPalette::ButtonText, item.palette.windowText());
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): only the text, without Fusion's frame.
        QCommonStyle::drawControl(element, &item, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        Brush brush(painter, option);
        brush.control(combo->editable ? brush.colour(QPalette::Base)
                                      : brush.touched(brush.colour(QPalette::Button)),
                      brush.line());
        brush.stroke(QRectF(subControlRect(control, option, SC_ComboBoxArrow, widget)).center(),
                     QPolygonF({{-4.5, -1.5}, {-1, 2}, {2.5, -1.5}}),
                     brush.colour(QPalette::ButtonText));
    } else if (control == CC_SpinBox && !option->subControls.testFlag(SC_SpinBoxUp)) {
        Brush brush(painter, option);
        brush.control(brush.colour(QPalette::Base), brush.line());
    } else if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
               bar && control == CC_ScrollBar) {
        Brush brush(painter, option);
        painter->fillRect(option->rect, option->palette.window());
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
        if (bar->minimum < bar->maximum)
            brush.box(slider.adjusted(3, 3, -3, -3), brush.touched(brush.line(0.36)), {}, 3.5);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

// Fields and buttons are equally tall, so that one which appears beside another moves nothing.
QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_PushButton:
        return {usual.width() + 12, line + 13};
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {usual.width(), line + 13};
    case CT_TabBarTab:
        return {usual.width() + 10, line + 20};
    default:
        return usual;
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace featherlock::gui
