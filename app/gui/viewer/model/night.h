/// The colours of night mode.
#pragma once

#include <QImage>

namespace featherlock::gui {

/// Swaps light for dark and keeps the hue, so that red stays red.
QRgb atNight(QRgb colour);
QImage atNight(QImage image);

inline QColor paperColour(bool night) {
    constexpr QRgb white = 0xffffffff;
    return night ? atNight(white) : white;
}

} // namespace featherlock::gui
