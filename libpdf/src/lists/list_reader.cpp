#include "lists/list_reader.h"

#include "base/faults.h"
#include "base/text_fields.h"
#include "featherlock/page_ranges.h"
#include "featherlock/paths.h"
#include "io/path_parts.h"
#include "lists/added_passwords.h"
#include "lists/list_error.h"
#include "lists/list_file.h"
#include "lists/list_header.h"
#include "lists/words.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace featherlock {
namespace {

using ListRow = ListTable::Row;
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

bool isSpreadsheetFault(const QString& text) {
    const std::optional<Code> fault = passwordFault(text);
    return fault == Code::CellRounded || fault == Code::CellIsErrorValue;
}

/// Reads the rows under one header.
class ListLayout {
public:
    ListLayout(const ListRow& header, const QString& list, const ListFormat& format)
        : header_(header), format_(format), list_(list),
          folder_(fromSystemPath(systemPath(list).parent_path())),
          columns_(columnsUnder(header, format)) {
        for (const auto& [index, heading] : header.cells) {
            if (index != columns_[ListFormat::UserPassword] &&
                index != columns_[ListFormat::OwnerPassword] && !headsSecrets(heading.text) &&
                fieldColumns_.size() < maxFields)
                fieldColumns_.emplace_back(fieldKey(heading.text), index);
        }
    }

    bool has(ListColumn column) const { return columns_.at(column) >= 0; }
    bool standing() const { return !has(ListFormat::File); }
    QString heading(ListColumn column) const { return cell(header_, column).text.simplified(); }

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
        if (input.isEmpty() && !standing())
            throw rowError(row.number, Code::RowLacksFile);
        std::optional<Password> user = password(row, ListFormat::UserPassword);
        if (!user && !standing())
            throw rowError(row.number, Code::RowLacksPassword);
        const QString output = path(row, ListFormat::Output);
        if (!output.isEmpty() && !hasPdfSuffix(output))
            throw rowError(row.number, Code::ListedOutputNotPdf);
        return {.row = row.number,
                .input = standing() ? QString() : inFolder(folder_, input),
                .output = output,
                .listFolder = folder_,
                .userPassword = std::move(user).value_or(Password()),
                .ownerPassword = password(row, ListFormat::OwnerPassword),
                .listFile = list_,
                .standing = standing(),
                .match = match(row),
                .pages = pages(row),
                .email = fieldText(cell(row, ListFormat::Email)),
                .fields = fields(row),
                .hidden = row.hidden};
    }

private:
    static constexpr std::size_t maxFields = 200;

    /// Only a cell that is used has to be readable, so the others are marked.
    static QString fieldText(const ListTable::Cell& value) {
        static const QRegularExpression textFormula(R"(^="[^"]*"$)");
        const QString text = value.text.trimmed();
        if (value.unclear || isSpreadsheetFault(text))
            return QChar(QChar::ReplacementCharacter);
        return text.contains(textFormula) ? text.sliced(2, text.size() - 3) : text;
    }

    QMap<QString, QString> fields(const ListRow& row) const {
        QMap<QString, QString> all;
        // Of two columns with one heading, neither can be meant.
        for (const auto& [key, index] : fieldColumns_)
            all.insert(key, all.contains(key) ? QString(QChar::ReplacementCharacter)
                                              : fieldText(row.at(index)));
        if (has(ListFormat::Email))
            all.insert("email", fieldText(cell(row, ListFormat::Email)));
        else
            all.remove("email");
        return all;
    }

    QString match(const ListRow& row) const {
        const QString text = fieldText(cell(row, ListFormat::Match)).simplified();
        if (standing() && text.contains(QChar::ReplacementCharacter))
            throw rowError(row.number, {Code::CellUnusable, {heading(ListFormat::Match)}});
        if (standing() && matchKey(text).isEmpty())
            throw rowError(row.number, {Code::RowLacksMatch, {heading(ListFormat::Match)}});
        return text;
    }

    QString pages(const ListRow& row) const {
        const QString text = fieldText(cell(row, ListFormat::Pages));
        if (text.contains(QChar::ReplacementCharacter))
            throw rowError(row.number, {Code::CellUnusable, {heading(ListFormat::Pages)}});
        if (const auto error = errorFrom([&] { checkPageRanges(text); }); error && !text.isEmpty())
            throw rowError(row.number, *error);
        return text;
    }

    ListTable::Cell cell(const ListRow& row, ListColumn column) const {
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
        for (const ListColumn column :
             {standing() ? ListFormat::Match : ListFormat::File, ListFormat::UserPassword,
              ListFormat::OwnerPassword, ListFormat::Output, ListFormat::Pages}) {
            const ListTable::Cell value = cell(row, column);
            if (value.text.contains(QChar::ReplacementCharacter))
                throw ListFormatError(rowError(row.number, Code::ListNotUtf8),
                                      ListFormatError::Remedy::Encoding);
            if (value.unclear)
                throw rowError(row.number, {Code::CellUnclear, {heading(column)}});
        }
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
        const auto [text, quoted, unclear] = cell(row, column);
        if (text.isEmpty() ||
            (column == ListFormat::OwnerPassword && QStringView(text).trimmed().isEmpty()))
            return {};
        if (const std::optional<Code> fault = passwordFault(text))
            throw rowError(row.number, *fault);
        // A space is part of a password, but not in a list that is laid out as "file, password".
        const QString above = cell(header_, column).text;
        if (!quoted && above != above.trimmed() && QStringView(text).trimmed() != text)
            throw rowError(row.number, Code::CellSpacesUnclear);
        return Password(text);
    }

    const ListRow& header_;
    const ListFormat& format_;
    QString list_;
    QString folder_;
    ListColumns columns_;
    std::vector<std::pair<QString, int>> fieldColumns_;
};

Error strayQuoteError(int row) {
    return rowError(row, Code::QuoteMisplaced);
}

void checkMatchesDiffer(const std::vector<ListEntry>& entries, const QString& heading) {
    QHash<QString, int> rows;
    for (const ListEntry& entry : entries) {
        int& first = rows[matchKey(entry.match)];
        if (first != 0)
            throw rowError(entry.row, {Code::MatchRepeated, {QString::number(first), heading}});
        first = entry.row;
    }
}

/// A cell that was forgotten must not give one reader everybody's pages.
void checkPagesNamed(const std::vector<ListEntry>& entries) {
    QHash<QString, int> readers;
    for (const ListEntry& entry : entries)
        ++readers[canonicalPath(entry.input)];
    for (const ListEntry& entry : entries)
        if (entry.pages.isEmpty() && readers[canonicalPath(entry.input)] > 1)
            throw rowError(entry.row, Code::RowLacksPages);
}

void sharePasswordsOfList(std::vector<ListEntry>& entries) {
    const auto passwords = std::make_shared<std::vector<Password>>();
    for (ListEntry& entry : entries) {
        passwords->push_back(entry.userPassword);
        if (entry.ownerPassword)
            passwords->push_back(*entry.ownerPassword);
        entry.passwordsOfList = passwords;
    }
}

std::vector<ListEntry> entriesUnder(const ListRow& header, const ListTable& table,
                                    const QString& list, const ListFormat& format) {
    const ListLayout layout(header, list, format);
    std::vector<ListEntry> entries;
    for (const ListRow& row : table.rows) {
        if (row.number < header.number) {
            layout.checkTitle(row);
        } else if (!layout.repeatsHeader(row)) {
            if (entries.size() == maxListedFiles)
                throw Error({Code::ListTooLong, maxListedFiles});
            entries.push_back(layout.entry(row));
        }
    }
    if (table.brokenRow != 0)
        throw strayQuoteError(table.brokenRow);
    if (entries.empty())
        throw Error(Code::ListEmpty);
    if (layout.standing()) {
        checkMatchesDiffer(entries, layout.heading(ListFormat::Match));
        takeAddedPasswords(entries);
    } else if (layout.has(ListFormat::Pages)) {
        checkPagesNamed(entries);
    }
    sharePasswordsOfList(entries);
    return entries;
}

std::vector<ListEntry> entriesOf(const ListFile& source, const QString& csvPath,
                                 const ListFormat& format) {
    using Remedy = ListFormatError::Remedy;
    if (!source.decoded() && !format.encoding.isEmpty())
        throw ListFormatError(Error({Code::ListEncodingWrong, {format.encoding}}),
                              Remedy::Encoding);
    // The separator, or the sheet, is the one under which some row reads as a header.
    QStringList sheets;
    if (source.sheets().size() > 1)
        source.offerTables(format.sheet, [&](const ListTable& table) {
            if (findListHeader(table, format))
                sheets << table.sheet;
            return sheets.size() > 1;
        });
    if (sheets.size() > 1)
        throw ListFormatError(Error({Code::ListSheetUnclear, sheets}), Remedy::Sheet);
    std::vector<ListEntry> entries;
    source.offerTables(format.sheet, [&](const ListTable& table) {
        if (const ListRow* header = findListHeader(table, format))
            entries = entriesUnder(*header, table, absolutePath(csvPath), format);
        return !entries.empty();
    });
    if (!entries.empty())
        return entries;
    const QString match = format.headings[ListFormat::Match].value_or(QString());
    const QString file = format.headings[ListFormat::File].value_or("file");
    const Finding missing(Code::NoHeaderRow,
                          {!match.isEmpty() ? match
                           : file.isEmpty() ? "match"
                                            : file,
                           format.headings[ListFormat::UserPassword].value_or("password")});
    // Only a heading that the user has named can have an accent.
    const bool mapped = format.headings != ListFormat().headings;
    if (!source.decoded() && mapped)
        throw ListFormatError(Error(Findings{missing, Code::ListNotUtf8}), Remedy::Encoding);
    throw ListFormatError(Error(Findings{missing, Code::ColumnsNeeded}), Remedy::Columns);
}

} // namespace

std::vector<ListEntry> readListEntries(const InputFile& list) {
    return entriesOf(ListFile(list), list.path(), {});
}

std::vector<ListEntry> readListEntries(const QString& csvPath, const ListFormat& format) {
    try {
        return entriesOf(ListFile(csvPath, format.encoding), csvPath, format);
    } catch (const ListFormatError&) {
        throw;
    } catch (...) {
        throw currentError();
    }
}

} // namespace featherlock
