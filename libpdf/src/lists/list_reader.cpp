#include "lists/list_reader.h"

#include "base/faults.h"
#include "featherlock/paths.h"
#include "io/path_parts.h"
#include "lists/list_error.h"
#include "lists/list_header.h"
#include "lists/list_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace featherlock {
namespace {

using ListRow = CsvTable::Row;
using ListColumn = ListFormat::Column;

bool hasPdfSuffix(QStringView path) {
    return path.trimmed().endsWith(u".pdf", Qt::CaseInsensitive);
}

/// Why a cell is not the password that its writer meant, or nothing.
std::optional<Code> passwordFault(const QString& text) {
    static const QRegularExpression roundedNumber(R"(^-?\d([.,]\d+)?E\+\d{2,3}$)");
    static const QRegularExpression formulaError(
        R"(^(#(NAME\?|REF!|VALUE!|NUM!|NULL!|DIV/0!|N/A|SPILL!|CALC!|ERROR!)|Err:5\d\d)$)");
    static const QRegularExpression textFormula(R"(^=".*"$)");
    static const QRegularExpression unseen(
        R"([\p{Cc}\p{Zl}\p{Zp}\x{A0}\x{AD}\x{200B}\x{200E}\x{200F}\x{202A}-\x{202F}\x{2060}\x{FEFF}])");
    if (text.contains(roundedNumber))
        return Code::CellRounded;
    if (text.contains(formulaError))
        return Code::CellIsErrorValue;
    if (text.contains(textFormula))
        return Code::CellIsFormula;
    if (text.contains(unseen))
        return Code::CellHasInvisibleCharacter;
    if (QStringView(text).trimmed().isEmpty())
        return Code::CellOnlySpaces;
    return {};
}

/// Reads the rows under one header.
class ListLayout {
public:
    ListLayout(const ListRow& header, const QString& list, const ListFormat& format)
        : header_(header), format_(format), list_(list),
          folder_(fromSystemPath(systemPath(list).parent_path())),
          columns_(columnsUnder(header, format)) {}

    /// Sorting a sheet can move the header down among the rows.
    void checkTitle(const ListRow& row) const {
        if (hasPdfSuffix(cell(row, ListFormat::File).text) &&
            !cell(row, ListFormat::UserPassword).text.isEmpty())
            throw rowError(row.number, {Code::RowAboveHeader, {QString::number(header_.number)}});
    }

    bool repeatsHeader(const ListRow& row) const {
        return std::all_of(columns_.begin(), columns_.end(), [&](int column) {
            return column < 0 || columnHeaded(row.at(column).text, format_) ==
                                     columnHeaded(header_.at(column).text, format_);
        });
    }

    ListEntry entry(const ListRow& row) const {
        checkCells(row);
        const QString input = asOnDisk(path(row, ListFormat::File));
        if (input.isEmpty())
            throw rowError(row.number, Code::RowLacksFile);
        std::optional<Password> user = password(row, ListFormat::UserPassword);
        if (!user)
            throw rowError(row.number, Code::RowLacksPassword);
        const QString output = path(row, ListFormat::Output);
        if (!output.isEmpty() && !hasPdfSuffix(output))
            throw rowError(row.number, Code::ListedOutputNotPdf);
        return {row.number, inFolder(folder_, input), output,
                folder_,    std::move(*user),         password(row, ListFormat::OwnerPassword),
                list_};
    }

private:
    CsvTable::Cell cell(const ListRow& row, ListColumn column) const {
        return row.at(columns_.at(column));
    }

    void checkCells(const ListRow& row) const {
        // A separator in an unquoted password pushes what follows it to the right.
        for (const auto& [index, value] : row.cells)
            if (index > columns_[ListFormat::UserPassword] &&
                header_.at(index).text.trimmed().isEmpty() &&
                !QStringView(value.text).trimmed().isEmpty())
                throw rowError(row.number,
                               {Code::ColumnLacksHeading, {QString::number(index + 1)}});
        for (const int column : columns_)
            if (row.at(column).text.contains(QChar::ReplacementCharacter))
                throw ListFormatError(rowError(row.number, Code::ListNotUtf8),
                                      ListFormatError::Remedy::Encoding);
    }

    QString path(const ListRow& row, ListColumn column) const {
        QString text = cell(row, column).text.trimmed();
        // Explorer's "Copy as path" adds quotation marks.
        if (text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"'))
            text = text.sliced(1, text.size() - 2);
        if (std::any_of(text.cbegin(), text.cend(),
                        [](QChar c) { return c.category() == QChar::Other_Control; }))
            throw rowError(row.number, Code::ListedNameHasControl);
        // A list that was written on Windows works elsewhere too.
        if (text.contains(u'\\') && !pathExists(inFolder(folder_, text)))
            text.replace(u'\\', u'/');
        return text;
    }

    /// macOS writes "ë" as two characters and a keyboard as one. Other systems tell them apart.
    QString asOnDisk(const QString& name) const {
        for (const QString& spelling : {name, name.normalized(QString::NormalizationForm_C),
                                        name.normalized(QString::NormalizationForm_D)})
            if (!spelling.isEmpty() && pathExists(inFolder(folder_, spelling)))
                return spelling;
        return name;
    }

    std::optional<Password> password(const ListRow& row, ListColumn column) const {
        const auto [text, quoted] = cell(row, column);
        if (text.isEmpty() ||
            (column == ListFormat::OwnerPassword && QStringView(text).trimmed().isEmpty()))
            return {};
        if (const std::optional<Code> fault = passwordFault(text))
            throw rowError(row.number, *fault);
        // A space is part of a password, but not in a list that is laid out as "file, password".
        const QString heading = cell(header_, column).text;
        if (!quoted && heading != heading.trimmed() && QStringView(text).trimmed() != text)
            throw rowError(row.number, Code::CellSpacesUnclear);
        return Password(text);
    }

    const ListRow& header_;
    const ListFormat& format_;
    QString list_;
    QString folder_;
    ListColumns columns_;
};

Error strayQuoteError(int row) {
    return rowError(row, Code::QuoteMisplaced);
}

std::vector<ListEntry> entriesUnder(const ListRow& header, const CsvTable& table,
                                    const QString& list, const ListFormat& format) {
    const ListLayout layout(header, list, format);
    std::vector<ListEntry> entries;
    for (const ListRow& row : table.rows()) {
        if (row.number < header.number) {
            layout.checkTitle(row);
        } else if (!layout.repeatsHeader(row)) {
            if (entries.size() == maxListedFiles)
                throw Error({Code::ListTooLong, maxListedFiles});
            entries.push_back(layout.entry(row));
        }
    }
    if (table.brokenRow() != 0)
        throw strayQuoteError(table.brokenRow());
    if (entries.empty())
        throw Error(Code::ListEmpty);
    return entries;
}

std::vector<ListEntry> entriesOf(const ListSource& source, const QString& csvPath,
                                 const ListFormat& format) {
    using Remedy = ListFormatError::Remedy;
    if (!source.decoded && !format.encoding.isEmpty())
        throw ListFormatError(Error({Code::ListEncodingWrong, {format.encoding}}),
                              Remedy::Encoding);
    // The separator is the one under which some row reads as a header.
    for (const char separator : listSeparators) {
        const CsvTable table(source.utf8.view(), separator);
        if (const ListRow* header = findListHeader(table, format))
            return entriesUnder(*header, table, absolutePath(csvPath), format);
    }
    const Finding missing(Code::NoHeaderRow,
                          {format.headings[ListFormat::File].value_or("file"),
                           format.headings[ListFormat::UserPassword].value_or("password")});
    // Only a heading that the user has named can have an accent.
    const bool mapped = format.headings != ListFormat().headings;
    if (!source.decoded && mapped)
        throw ListFormatError(Error(Findings{missing, Code::ListNotUtf8}), Remedy::Encoding);
    throw ListFormatError(Error(Findings{missing, Code::ColumnsNeeded}), Remedy::Columns);
}

} // namespace

std::vector<ListEntry> readListEntries(const InputFile& list) {
    return entriesOf(readListSource(list), list.path(), {});
}

std::vector<ListEntry> readListEntries(const QString& csvPath, const ListFormat& format) {
    try {
        return entriesOf(readListSource(csvPath, format.encoding), csvPath, format);
    } catch (const ListFormatError&) {
        throw;
    } catch (...) {
        throw currentError();
    }
}

} // namespace featherlock
