/// A report as UTF-8.
#pragma once

#include "report.h"

#include <QByteArray>

namespace featherlock::bench {

QByteArray toText(const Report& report);
QByteArray toJson(const Report& report);
/// One figure a row. No text can become a formula in a spreadsheet.
QByteArray toCsv(const Report& report);

} // namespace featherlock::bench
