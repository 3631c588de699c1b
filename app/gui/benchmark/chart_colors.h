/// Hue belongs to ciphers: each has one colour, in every chart, light or dark. All else is grey.
#pragma once

#include "bench/report.h"

#include <QColor>

class QPalette;

namespace featherlock::gui {

/// By any name that a study has for it. Invalid for what is not a cipher.
QColor cipherColor(const QString& name);
/// Of the cipher whose figure this is. Invalid if it is no cipher's.
QColor cipherColor(const bench::Table::Row& row);
/// One of `count` greys, from the nearest to the palette's text towards its base.
QColor chartGrey(qsizetype index, qsizetype count, const QPalette& palette);

} // namespace featherlock::gui
