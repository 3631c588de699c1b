#include "viewer/pages/printing.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>

namespace featherlock::gui {
namespace {

/// Compares squares of about a letter's size, so that a missing letter shows and the smoothing of
/// edges does not.
bool lookAlike(const QImage& one, const QImage& other) {
    constexpr int square = 8;
    constexpr int tolerance = 28;
    if (one.isNull() || one.size() != other.size())
        return false;
    const QSize size = (one.size() / square).expandedTo({1, 1});
    const QImage a = one.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage b = other.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            if (std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                          std::abs(qBlue(p) - qBlue(q))}) > tolerance)
                return false;
        }
    }
    return true;
}

/// Poppler's vector output and Qt's printing each leave out some of PDF, such as blending, and
/// say nothing. So the page is printed into memory first, and drawn from there.
bool survivesAsVectors(const Extractor& pdf, int page, const std::atomic<bool>& cancel) {
    const QSizeF points = pdf.pageSize(page);
    auto printed = std::make_unique<QBuffer>();
    printed->open(QIODevice::ReadWrite);
    const QSize sheet = points.toSize();
    {
        QPdfWriter writer(printed.get());
        writer.setPageSize(QPageSize(sheet, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        QPainter painter(&writer);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        if (!pdf.paint(page, painter, {{}, QSizeF(sheet) * writer.resolution() / 72}, 0))
            return false;
    }
    printed->seek(0);
    const QSize pixels =
        (points * std::min(1.5, 2400 / std::max(points.width(), points.height()))).toSize();
    QImage again;
    errorFrom([&] { again = Extractor(std::move(printed)).draw({0, pixels}, cancel); });
    return lookAlike(pdf.draw({page, pixels}, cancel), again);
}

} // namespace

void printPage(ViewedFile& viewed, int page, QPainter& painter, const QPrinter& printer,
               const std::atomic<bool>& cancel) {
    const Permissions denied = viewed.file().denied();
    const bool degraded = denied.testFlag(Permission::PrintHighQuality);
    // Any printer may be one that makes a file, from which the text could be copied.
    const bool mayUseVectors = !degraded && !denied.testFlag(Permission::Copy);
    const double dpi = std::min(printer.resolution(), degraded ? 150 : 300);
    const QRectF paper({}, printer.pageRect(QPrinter::DevicePixel).size());
    QRectF target;
    int turns = 0;
    QImage image;
    bool vectors = false;
    viewed.useExtractor(ViewedFile::Reuse::Keep, [&](const Extractor& pdf) {
        QSizeF size = pdf.pageSize(page) * printer.resolution() / 72;
        turns = (size.width() > size.height()) != (paper.width() > paper.height()) ? 3 : 0;
        if (turns != 0)
            size.transpose();
        if (size.width() > paper.width() || size.height() > paper.height())
            size.scale(paper.size(), Qt::KeepAspectRatio);
        target.setSize(size);
        vectors = mayUseVectors && survivesAsVectors(pdf, page, cancel);
        const QSize pixels = (size * dpi / printer.resolution()).toSize().expandedTo({1, 1});
        image = vectors ? QImage() : pdf.draw({page, pixels, turns}, cancel);
    });
    target.moveCenter(paper.center());
    if (!vectors)
        return painter.drawImage(target, image);
    // `survivesAsVectors` has read the whole page, so altered data has been refused by now.
    viewed.useExtractor(ViewedFile::Reuse::Keep,
                        [&](const Extractor& pdf) { pdf.paint(page, painter, target, turns); });
}

} // namespace featherlock::gui
