#include "base/faults.h"
#include "lists/list_header.h"
#include "lists/list_text.h"

#include <algorithm>

namespace featherlock {
namespace {

/// Where none of our headings is found, a title is told from the header by having fewer cells.
const CsvTable::Row* firstWidestRow(const CsvTable& table) {
    constexpr std::size_t maxTitleRows = 20;
    const std::vector<CsvTable::Row>& rows = table.rows();
    const auto end =
        rows.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), maxTitleRows));
    const auto widest = std::max_element(rows.begin(), end, [](const auto& a, const auto& b) {
        return a.cells.size() < b.cells.size();
    });
    return widest == end ? nullptr : &*widest;
}

ListPreview previewUnder(const CsvTable::Row& header, const CsvTable& table) {
    constexpr std::size_t maxRows = 5;
    constexpr int maxColumns = 200;
    const int width = std::min(header.cells.rbegin()->first + 1, maxColumns);
    ListPreview preview;
    for (int index = 0; index < width; ++index) {
        preview.headings << header.at(index).text.simplified();
        const auto column = columnHeaded(preview.headings.last(), {});
        if (column && preview.columns.at(*column) < 0)
            preview.columns.at(*column) = index;
    }
    for (const CsvTable::Row& row : table.rows()) {
        if (row.number <= header.number || preview.rows.size() == maxRows)
            continue;
        QStringList& cells = preview.rows.emplace_back();
        for (int index = 0; index < width; ++index)
            cells << row.at(index).text;
    }
    return preview;
}

ListPreview previewOf(std::string_view utf8) {
    ListPreview best;
    for (const char separator : listSeparators) {
        const CsvTable table(utf8, separator);
        if (const CsvTable::Row* header = findListHeader(table, {}))
            return previewUnder(*header, table);
        const CsvTable::Row* widest = firstWidestRow(table);
        if (widest && std::ssize(widest->cells) > best.headings.size())
            best = previewUnder(*widest, table);
    }
    return best;
}

} // namespace

ListPreview previewList(const QString& csvPath, const QString& encoding) {
    return guarded([&] {
        const ListSource source = readListSource(csvPath, encoding);
        ListPreview preview = previewOf(source.utf8.view());
        preview.decoded = source.decoded;
        return preview;
    });
}

} // namespace featherlock
