#include "featherlock/password_list.h"

#include "batch/csv_table.h"
#include "batch/list_error.h"
#include "batch/naming.h"
#include "featherlock/paths.h"
#include "io/system.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <sodium.h>

#include <algorithm>
#include <array>

namespace featherlock {
namespace {

using ListRow = CsvTable::Row;

enum ListColumn { FileColumn, UserColumn, OwnerColumn, OutputColumn, ListColumnCount };

/// The list's text as UTF-8.
Secret listText(const QString& path) {
    QFile file;
    if (const QString failure = system::openForReading(file, path); !failure.isEmpty())
        throw Error(Cause::System, ListText::tr("The list cannot be read: %1.").arg(failure));
    QByteArray bytes = file.read(mostListBytes + 1);
    QString text;
    QByteArray utf8;
    const auto wipeAll = qScopeGuard([&] {
        sodium_memzero(bytes.data(), bytes.size());
        sodium_memzero(utf8.data(), utf8.size());
        wipe(text);
    });
    if (file.error() != QFile::NoError)
        throw Error(Cause::System,
                    ListText::tr("The list cannot be read: %1.").arg(file.errorString()));
    if (bytes.size() > mostListBytes)
        throw Error(
            Cause::Limit,
            ListText::tr("The list is larger than %1 MiB. Split it.").arg(mostListBytes >> 20));
    text = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless)(bytes);
    utf8 = text.toUtf8();
    return Secret(std::string_view(utf8.constData(), utf8.size()));
}

/// "User_Password (required)" becomes "userpassword".
QString headingKey(const QString& heading) {
    static const QRegularExpression noise(R"(\([^()]*\)|[^\p{L}\p{N}])");
    return heading.toLower().remove(noise);
}

std::optional<ListColumn> columnHeaded(const QString& heading) {
    static const std::array<QStringList, ListColumnCount> names{{
        {"file", "filename", "filepath", "path", "pdf", "pdffile", "input", "inputfile"},
        {"password", "userpassword"},
        {"ownerpassword"},
        {"output", "outputfile", "outputname", "outputfilename", "outputpath"},
    }};
    constexpr qsizetype longestHeading = 100;
    const QString key = heading.size() > longestHeading ? QString() : headingKey(heading);
    for (int column = 0; column < ListColumnCount; ++column)
        if (names.at(column).contains(key))
            return static_cast<ListColumn>(column);
    return {};
}

bool isListHeader(const ListRow& row) {
    const auto has = [&](ListColumn wanted) {
        return std::any_of(row.cells.begin(), row.cells.end(), [&](const auto& cell) {
            return columnHeaded(cell.second.text) == wanted;
        });
    };
    return row.cells.size() > 1 && has(FileColumn) && has(UserColumn);
}

bool hasPdfSuffix(QStringView path) {
    return path.trimmed().endsWith(u".pdf", Qt::CaseInsensitive);
}

/// Why a cell is not the password that its writer meant, or nothing.
QString passwordFault(const QString& text) {
    static const QRegularExpression roundedNumber(R"(^-?\d([.,]\d+)?E\+\d{2,3}$)");
    static const QRegularExpression formulaError(
        R"(^(#(NAME\?|REF!|VALUE!|NUM!|NULL!|DIV/0!|N/A|SPILL!|CALC!|ERROR!)|Err:5\d\d)$)");
    static const QRegularExpression textFormula(R"(^=".*"$)");
    static const QRegularExpression unseen(
        R"([\p{Cc}\p{Zl}\p{Zp}\x{A0}\x{AD}\x{200B}\x{200E}\x{200F}\x{202A}-\x{202F}\x{2060}\x{FEFF}])");
    if (text.contains(roundedNumber))
        return ListText::tr("The password is a long number that a spreadsheet has rounded. Format "
                            "the column as text, and enter it again.");
    if (text.contains(formulaError))
        return ListText::tr("The password is a spreadsheet's error message. Mend the formula, or "
                            "format the column as text and enter it again.");
    if (text.contains(textFormula))
        return ListText::tr("The password is written as a formula. Leave out the equals sign and "
                            "the quotation marks.");
    if (text.contains(unseen))
        return ListText::tr("The password holds a line break, a tab or an invisible character, "
                            "which its reader could not type. Enter it again.");
    if (QStringView(text).trimmed().isEmpty())
        return ListText::tr("The password is only spaces. Enter one.");
    return {};
}

/// Reads the rows under one header.
class ListLayout {
public:
    ListLayout(const ListRow& header, const QString& list)
        : header_(header), list_(list), folder_(fromSystemPath(systemPath(list).parent_path())) {
        static const QRegularExpression nearMiss("pas+w|pwd|^owner(pw|pass)?$|^output");
        columns_.fill(-1);
        for (const auto& [index, cell] : header.cells) {
            const QString heading = cell.text.simplified();
            if (const auto column = columnHeaded(heading)) {
                if (columns_.at(*column) >= 0)
                    throw rowError(
                        header.number,
                        ListText::tr("The columns \"%1\" and \"%2\" mean the same. Remove one.")
                            .arg(header.at(columns_.at(*column)).text.simplified(), heading));
                columns_.at(*column) = index;
            } else if (headingKey(heading).contains(nearMiss)) {
                // Other columns are ignored, but this one was probably meant for us.
                throw rowError(header.number,
                               ListText::tr("The column \"%1\" is unclear. Call it \"owner "
                                            "password\" or \"output\", or remove it.")
                                   .arg(heading));
            }
        }
    }

    /// Sorting a sheet can move the header down among the rows.
    void checkTitle(const ListRow& row) const {
        if (hasPdfSuffix(cell(row, FileColumn).text) && !cell(row, UserColumn).text.isEmpty())
            throw rowError(row.number, ListText::tr("It names a file, but the header is further "
                                                    "down, in row %1. Move the header to the top.")
                                           .arg(header_.number));
    }

    bool repeatsHeader(const ListRow& row) const {
        return std::all_of(columns_.begin(), columns_.end(), [&](int column) {
            return column < 0 ||
                   columnHeaded(row.at(column).text) == columnHeaded(header_.at(column).text);
        });
    }

    ListEntry entry(const ListRow& row) const {
        checkCells(row);
        const QString input = asOnDisk(path(row, FileColumn));
        if (input.isEmpty())
            throw rowError(row.number,
                           ListText::tr("It names no file. Add one, or remove the row."));
        std::optional<Password> user = password(row, UserColumn);
        if (!user)
            throw rowError(row.number, ListText::tr("It has no password. Every file needs one."));
        const QString output = path(row, OutputColumn);
        if (!output.isEmpty() && !hasPdfSuffix(output))
            throw rowError(row.number,
                           ListText::tr("The output must be a file name that ends in .pdf."));
        return {row.number,       inFolder(folder_, input),   output, folder_,
                std::move(*user), password(row, OwnerColumn), list_};
    }

private:
    CsvTable::Cell cell(const ListRow& row, ListColumn column) const {
        return row.at(columns_.at(column));
    }

    void checkCells(const ListRow& row) const {
        // A separator in an unquoted password pushes what follows it to the right.
        for (const auto& [index, value] : row.cells)
            if (index > columns_[UserColumn] && header_.at(index).text.trimmed().isEmpty() &&
                !QStringView(value.text).trimmed().isEmpty())
                throw rowError(row.number,
                               ListText::tr("Column %1 has a value but no heading. If a password "
                                            "holds the separator, put it in quotation marks.")
                                   .arg(index + 1));
        for (const int column : columns_)
            if (row.at(column).text.contains(QChar::ReplacementCharacter))
                throw rowError(row.number, ListText::tr("Its text is not UTF-8. Save the list as "
                                                        "\"CSV UTF-8\"."));
    }

    QString path(const ListRow& row, ListColumn column) const {
        QString text = cell(row, column).text.trimmed();
        // Explorer's "Copy as path" adds quotation marks.
        if (text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"'))
            text = text.sliced(1, text.size() - 2);
        if (std::any_of(text.cbegin(), text.cend(),
                        [](QChar c) { return c.category() == QChar::Other_Control; }))
            throw rowError(row.number, ListText::tr("A file name holds a line break or another "
                                                    "control character. Enter it again."));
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
        if (text.isEmpty() || (column == OwnerColumn && QStringView(text).trimmed().isEmpty()))
            return {};
        if (const QString fault = passwordFault(text); !fault.isEmpty())
            throw rowError(row.number, fault);
        // A space is part of a password, but not in a list that is laid out as "file, password".
        const QString heading = cell(header_, column).text;
        if (!quoted && heading != heading.trimmed() && QStringView(text).trimmed() != text)
            throw rowError(row.number,
                           ListText::tr("It is unclear whether the spaces around the password are "
                                        "part of it. Remove the spaces around the separators."));
        return Password(text);
    }

    const ListRow& header_;
    QString list_;
    QString folder_;
    std::array<int, ListColumnCount> columns_{};
};

Error strayQuoteError(int row) {
    return rowError(row, ListText::tr("A quotation mark is out of place. Put the whole cell in "
                                      "quotation marks, and double each one inside it."));
}

std::vector<ListEntry> entriesUnder(const ListRow& header, const CsvTable& table,
                                    const QString& list) {
    const ListLayout layout(header, list);
    std::vector<ListEntry> entries;
    for (const ListRow& row : table.rows()) {
        if (row.number < header.number) {
            layout.checkTitle(row);
        } else if (!layout.repeatsHeader(row)) {
            if (entries.size() == mostListedFiles)
                throw Error(Cause::Limit, ListText::tr("The list has more than %1 files. Split it.")
                                              .arg(mostListedFiles));
            entries.push_back(layout.entry(row));
        }
    }
    if (table.brokenRow() != 0)
        throw strayQuoteError(table.brokenRow());
    if (entries.empty())
        throw Error(Cause::Usage, ListText::tr("The list has no rows under its header."));
    return entries;
}

} // namespace

std::vector<ListEntry> readListEntries(const QString& csvPath) {
    const Secret text = listText(csvPath);
    // The separator is the one under which some row reads as a header.
    for (const char separator : {',', ';', '\t'}) {
        const CsvTable table(text.view(), separator);
        const auto header = std::find_if(table.rows().begin(), table.rows().end(), isListHeader);
        if (header != table.rows().end())
            return entriesUnder(*header, table, absolutePath(csvPath));
    }
    throw Error(Cause::Usage,
                ListText::tr("No header row was found. Save the list as \"CSV UTF-8\", with "
                             "columns called \"file\" and \"password\"."));
}

} // namespace featherlock
