#include "icons.h"

#include "common/glyph.h"

#include <QPainterPath>

namespace featherlock::gui {

QIcon viewerIcon(Icon icon, Tone tone) {
    QPainterPath path;
    const auto line = [&](const QList<QPointF>& points) { path.addPolygon(points); };
    const auto arc = [&](const QRectF& circle, double from, double sweep) {
        path.arcMoveTo(circle, from);
        path.arcTo(circle, from, sweep);
    };
    switch (icon) {
    case Icon::Sidebar:
        path.addRoundedRect(3, 4, 18, 16, 2, 2);
        line({{9, 4}, {9, 20}});
        break;
    case Icon::Up:
        line({{6, 15}, {12, 9}, {18, 15}});
        break;
    case Icon::Down:
        line({{6, 9}, {12, 15}, {18, 9}});
        break;
    case Icon::Plus:
        line({{12, 5}, {12, 19}});
        [[fallthrough]];
    case Icon::Minus:
        line({{5, 12}, {19, 12}});
        break;
    case Icon::Rotate:
        arc({4, 4, 16, 16}, -20, -305);
        line({{19.5, 3}, {19.5, 8.5}, {14, 8.5}});
        break;
    case Icon::TwoPages:
        path.addRoundedRect(2.5, 5, 7.5, 14, 1, 1);
        path.addRoundedRect(14, 5, 7.5, 14, 1, 1);
        break;
    case Icon::Moon:
        arc({3.5, 3.5, 17, 17}, 95, 260);
        path.cubicTo(14, 17, 7, 10, 11.26, 3.53);
        break;
    case Icon::Find:
        path.addEllipse({10.5, 10.5}, 6.5, 6.5);
        line({{15.5, 15.5}, {20.5, 20.5}});
        break;
    case Icon::Print:
        line({{7, 17}, {3, 17}, {3, 9}, {21, 9}, {21, 17}, {17, 17}});
        line({{7, 9}, {7, 3}, {17, 3}, {17, 9}});
        path.addRect(7, 14, 10, 7);
        break;
    case Icon::Save:
        line({{4, 4}, {16.5, 4}, {20, 7.5}, {20, 20}, {4, 20}, {4, 4}});
        line({{8, 20}, {8, 13.5}, {16, 13.5}, {16, 20}});
        line({{8, 4}, {8, 8.5}, {14, 8.5}});
        break;
    case Icon::Undo:
        line({{8.5, 4.5}, {4, 9}, {8.5, 13.5}});
        path.moveTo(4, 9);
        path.arcTo({9, 9, 11, 11}, 90, -180);
        path.lineTo(10, 20);
        break;
    case Icon::Marker:
        line({{8, 11}, {16, 3}, {21, 8}, {13, 16}, {8, 11}, {6, 16}, {8, 18}, {13, 16}});
        line({{3, 21.5}, {21, 21.5}});
        break;
    case Icon::Note:
        line({{4, 4}, {20, 4}, {20, 16}, {11, 16}, {7, 20}, {7, 16}, {4, 16}, {4, 4}});
        line({{8, 8.5}, {16, 8.5}});
        line({{8, 12}, {13, 12}});
        break;
    case Icon::Key:
        path.addEllipse({8, 16}, 4.5, 4.5);
        line({{11.3, 12.7}, {20, 4}});
        line({{16.5, 7.5}, {19.5, 10.5}});
        break;
    case Icon::Info:
        path.addEllipse({12, 12}, 9, 9);
        line({{12, 11.5}, {12, 16.5}});
        line({{12, 7.8}, {12, 8}});
        break;
    case Icon::Close:
        line({{6, 6}, {18, 18}});
        line({{18, 6}, {6, 18}});
        break;
    case Icon::Open:
        line({{3, 19}, {3, 5}, {9, 5}, {11, 8}, {19, 8}, {19, 11}});
        line({{3, 19}, {6, 11}, {22, 11}, {19, 19}, {3, 19}});
        break;
    case Icon::Locked:
    case Icon::Unlocked:
        path.addRoundedRect(4.5, 11, 15, 10, 2, 2);
        path.moveTo(8, 11);
        path.arcTo({8, 3, 8, 8}, 180, icon == Icon::Locked ? -180 : -150);
        if (icon == Icon::Locked)
            path.lineTo(16, 11);
        break;
    case Icon::Verified:
        line({{8.5, 11.5}, {11, 14}, {15.5, 9}});
        [[fallthrough]];
    case Icon::Shield:
        line({{20, 11}, {20, 5}, {12, 2}, {4, 5}, {4, 11}});
        path.quadTo(4, 18.5, 12, 22);
        path.quadTo(20, 18.5, 20, 11);
        break;
    case Icon::Signature:
        line({{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}});
        line({{14, 20}, {21, 20}});
        break;
    case Icon::Attachment:
        path.moveTo(18, 7);
        path.arcTo({6, 10, 12, 12}, 0, -180);
        path.arcTo({6, 2, 8, 8}, 180, -180);
        path.arcTo({10, 14, 4, 4}, 0, -180);
        path.lineTo(10, 8);
        break;
    }
    return lineIcon(path, tone);
}

} // namespace featherlock::gui
