/// A list, as CSV or .xlsx, that gives each file or person a password. No error's text holds one.
#pragma once

#include "featherlock/error.h"
#include "featherlock/protection.h"

#include <QMap>

#include <array>
#include <memory>

namespace featherlock {

constexpr int maxListedFiles = 5000;
constexpr qint64 maxListBytes = qint64{8} << 20;

/// How to read a list that is not UTF-8, or has other headings than ours.
struct FEATHERLOCK_API ListFormat {
    enum Column { File, UserPassword, OwnerPassword, Output, Match, Pages, Email, ColumnCount };

    /// A code page, as in `passwordEncodings`. A byte order mark overrules it.
    QString encoding = {};
    /// Absent is one of our own headings, and empty is no such column.
    std::array<std::optional<QString>, ColumnCount> headings = {};
    /// A workbook's sheet. Empty is the only one that has the headings.
    QString sheet = {};

    /// Reads "file=Datei,password=Kennwort", and the other columns likewise.
    void mapColumns(const QString& text);
};

/// A refusal that another `ListFormat` may answer.
class FEATHERLOCK_API ListFormatError : public Error {
public:
    enum class Remedy { Encoding, Columns, Sheet };

    ListFormatError(const Error& error, Remedy remedy) : Error(error), remedy_(remedy) {}
    Remedy remedy() const { return remedy_; }

private:
    Remedy remedy_;
};

/// One row, as the list has it.
struct FEATHERLOCK_API ListEntry {
    int row = 0;    ///< As a spreadsheet numbers it.
    QString input;  ///< Absolute. In a standing list it is empty until the row is matched.
    QString output; ///< May be relative or empty, and may hold fields.
    QString listFolder;
    Password userPassword; ///< Only a standing list may leave it empty.
    std::optional<Password> ownerPassword;
    QString listFile = {}; ///< No output replaces it.
    /// The list has `match` in the place of `file`.
    bool standing = false;
    QString match = {};
    QString pages = {}; ///< As in "2-3,7". Empty is the whole file.
    QString email = {};
    /// The cells by heading, in lower case, but for the passwords.
    QMap<QString, QString> fields = {};
    /// From `addPasswords`, and in no row of the list. Such entries are numbered on after its last.
    bool added = false;
    bool hidden = false; ///< In its workbook.
    /// Those of all rows, whether or not a row is in a run. No draft may give one away.
    std::shared_ptr<const std::vector<Password>> passwordsOfList = {};

    /// `text` with this row's cells in the place of fields such as {name}. {file} is the input's
    /// name without ".pdf". Throws for a field that the list does not have.
    QString filledIn(const QString& text) const;
    /// `base` with this row's passwords.
    Protection protection(const Protection& base) const;
    /// What does not stop the row, but may keep its reader out.
    Findings warnings(const Protection& base) const;
};

/// Reads the rows, and checks that each names a file and a password. A standing list needs a
/// `match` of its own in each instead, and is completed from its `addedPasswordsFile`.
FEATHERLOCK_API std::vector<ListEntry> readListEntries(const QString& csvPath,
                                                       const ListFormat& format = {});

/// NAME.passwords.csv, beside a standing list. The list itself is never written to.
FEATHERLOCK_API QString addedPasswordsFile(const QString& list);

struct NewPerson {
    QString match;
    /// Both only for someone who has no row.
    QString name = {};
    QString email = {};
};

/// Generates a password for each of these who has none in the standing list, with or without a row
/// there. Once they are safely in `addedPasswordsFile`, returns the list as it now reads.
FEATHERLOCK_API std::vector<ListEntry> addPasswords(const QString& list, const ListFormat& format,
                                                    const std::vector<NewPerson>& people);

/// The top of a list, from which a user can tell its encoding and pick its columns.
struct ListPreview {
    QStringList headings;          ///< Of the header or, failing that, of the first widest row.
    std::vector<QStringList> rows; ///< The first few under it, as wide. They hold passwords.
    /// Where in `headings` each of our own stands, or -1.
    std::array<int, ListFormat::ColumnCount> columns = {-1, -1, -1, -1, -1, -1, -1};
    bool decoded = true; ///< False if the list has bytes that are not text in this encoding.
    QStringList sheets;  ///< The visible ones of a workbook. None for CSV.
    QString sheet;       ///< The one that is shown.
};

/// Throws if the file cannot be read or is too large.
FEATHERLOCK_API ListPreview previewList(const QString& csvPath, const QString& encoding = {},
                                        const QString& sheet = {});

/// Four groups of five random letters and digits, none easily mistaken for another: 116 bits.
FEATHERLOCK_API QString generatePassword();

} // namespace featherlock
