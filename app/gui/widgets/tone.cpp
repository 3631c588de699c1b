#include "widgets/tone.h"

#include <QPalette>

namespace featherlock::gui {

QColor toneColor(Tone tone, const QPalette& palette) {
    QColor text = palette.color(QPalette::Active, QPalette::WindowText);
    const bool dark = text.lightness() > palette.color(QPalette::Window).lightness();
    switch (tone) {
    case Tone::Plain:
        break;
    case Tone::Quiet:
        text.setAlpha(170);
        break;
    case Tone::Good:
        return QColor::fromRgb(dark ? 0x6fd08c : 0x17753a);
    case Tone::Warning:
        return QColor::fromRgb(dark ? 0xf0b84d : 0x8f5600);
    case Tone::Bad:
        return QColor::fromRgb(dark ? 0xff8f87 : 0xb8231b);
    }
    return text;
}

} // namespace featherlock::gui
