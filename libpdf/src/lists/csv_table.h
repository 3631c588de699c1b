#pragma once

#include <QString>

#include <map>
#include <string_view>
#include <vector>

namespace featherlock {

/// The cells of a CSV file, exactly as they are written. Any may be a password, so all are wiped.
class CsvTable {
public:
    struct Cell {
        QString text;
        bool quoted = false;
    };
    struct Row {
        int number = 0;
        std::map<int, Cell> cells; ///< By column; empty cells are left out.

        Cell at(int column) const;
    };

    CsvTable(std::string_view utf8, char delimiter);
    CsvTable(const CsvTable&) = delete;
    CsvTable& operator=(const CsvTable&) = delete;
    ~CsvTable();

    /// Without the rows that hold only white space.
    const std::vector<Row>& rows() const { return rows_; }
    /// The row where a quotation mark out of place stopped the reading, or 0.
    int brokenRow() const { return brokenRow_; }

private:
    struct Reader;

    std::vector<Row> rows_;
    int brokenRow_ = 0;
};

} // namespace featherlock
