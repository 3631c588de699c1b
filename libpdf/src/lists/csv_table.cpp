#include "lists/csv_table.h"

#include "featherlock/secret.h"

#include <csv.h>
#include <sodium.h>

#include <algorithm>

namespace featherlock {

struct CsvTable::Reader {
    std::vector<Row>& rows;
    csv_parser parser{};
    Row row{1, {}};
    int column = 0;
    int lastTerminator = 0;

    static void onCell(void* bytes, std::size_t size, void* context) {
        auto& self = *static_cast<Reader*>(context);
        if (size > 0)
            self.row.cells[self.column] = {
                QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size)),
                self.parser.quoted != 0};
        ++self.column;
    }

    static void onRowEnd(int terminator, void* context) {
        auto& self = *static_cast<Reader*>(context);
        const bool restOfCrLf =
            terminator == CSV_LF && self.lastTerminator == CSV_CR && self.column == 0;
        self.lastTerminator = terminator;
        if (restOfCrLf)
            return;
        const int next = self.row.number + 1;
        if (std::any_of(self.row.cells.begin(), self.row.cells.end(), [](const auto& cell) {
                return !QStringView(cell.second.text).trimmed().isEmpty();
            }))
            self.rows.push_back(std::move(self.row));
        self.row = {next, {}};
        self.column = 0;
    }
};

CsvTable::Cell CsvTable::Row::at(int column) const {
    const auto found = cells.find(column);
    return found == cells.end() ? Cell() : found->second;
}

CsvTable::CsvTable(std::string_view utf8, char delimiter) {
    Reader reader{rows_};
    csv_parser* parser = &reader.parser;
    // A lenient parser would guess at stray quotation marks, and so at a password.
    csv_init(parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(parser, static_cast<unsigned char>(delimiter));
    // By default libcsv trims cells.
    csv_set_space_func(parser, [](unsigned char) { return 0; });
    // One buffer that never moves leaves no copies behind.
    csv_set_blk_size(parser, utf8.size() + 1);

    if (csv_parse(parser, utf8.data(), utf8.size(), Reader::onCell, Reader::onRowEnd, &reader) !=
            utf8.size() ||
        csv_fini(parser, Reader::onCell, Reader::onRowEnd, &reader) != 0) {
        brokenRow_ = reader.row.number;
        for (auto& [column, cell] : reader.row.cells)
            wipe(cell.text);
    }
    if (parser->entry_buf)
        sodium_memzero(parser->entry_buf, parser->entry_size);
    csv_free(parser);
}

CsvTable::~CsvTable() {
    for (Row& row : rows_)
        for (auto& [column, cell] : row.cells)
            wipe(cell.text);
}

} // namespace featherlock
