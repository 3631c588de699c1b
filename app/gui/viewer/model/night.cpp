#include "viewer/model/night.h"

#include <algorithm>

namespace featherlock::gui {

QRgb atNight(QRgb colour) {
    // Not pure black and white, whose contrast tires the eyes.
    constexpr int darkest = 0x22;
    constexpr int lightest = 0xe2;
    const int shift = 255 - 2 * qGray(colour);
    const auto moved = [shift](int level) {
        return darkest + std::clamp(level + shift, 0, 255) * (lightest - darkest) / 255;
    };
    return qRgb(moved(qRed(colour)), moved(qGreen(colour)), moved(qBlue(colour)));
}

QImage atNight(QImage image) {
    image.convertTo(QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::transform(line, line + image.width(), line, qOverload<QRgb>(atNight));
    }
    return image;
}

} // namespace featherlock::gui
