/// Which row of a list is its header, and what each heading means.
#pragma once

#include "featherlock/password_list.h"
#include "lists/csv_table.h"

namespace featherlock {

constexpr char listSeparators[] = {',', ';', '\t'};

using ListColumns = std::array<int, ListFormat::ColumnCount>; ///< -1 for one that is not there.

std::optional<ListFormat::Column> columnHeaded(const QString& heading, const ListFormat& format);

/// The first row that has headings for the file and the password, or null.
const CsvTable::Row* findListHeader(const CsvTable& table, const ListFormat& format);

/// Throws if a heading is unclear, or one that `format` names is missing.
ListColumns columnsUnder(const CsvTable::Row& header, const ListFormat& format);

} // namespace featherlock
