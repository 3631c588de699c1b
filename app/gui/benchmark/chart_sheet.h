#pragma once

#include "bench/report.h"

#include <QByteArray>

namespace featherlock::gui {

/// A chart on white with the words that it needs to stand alone, for export.
struct ChartSheet {
    bench::Table table;
    QString heading;
    QString caption;

    QByteArray png() const;
    /// One page of vectors and text.
    QByteArray pdf() const;
};

} // namespace featherlock::gui
