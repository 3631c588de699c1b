/// A CSV list that gives each file its own password. No error's text holds a password.
#pragma once

#include "featherlock/error.h"
#include "featherlock/protection.h"

#include <array>

namespace featherlock {

constexpr int maxListedFiles = 5000;
constexpr qint64 maxListBytes = qint64{8} << 20;

/// How to read a list that is not UTF-8, or has other headings than ours.
struct FEATHERLOCK_API ListFormat {
    enum Column { File, UserPassword, OwnerPassword, Output, ColumnCount };

    /// A code page, as in `passwordEncodings`. A byte order mark overrules it.
    QString encoding = {};
    /// Absent is one of our own headings, and empty is no such column.
    std::array<std::optional<QString>, ColumnCount> headings = {};

    /// Reads "file=Datei,password=Kennwort", and "owner-password" and "output" likewise.
    void mapColumns(const QString& text);
};

/// A refusal that another `ListFormat` may answer.
class FEATHERLOCK_API ListFormatError : public Error {
public:
    enum class Remedy { Encoding, Columns };

    ListFormatError(const Error& error, Remedy remedy) : Error(error), remedy_(remedy) {}
    Remedy remedy() const { return remedy_; }

private:
    Remedy remedy_;
};

/// One row, as the list has it.
struct FEATHERLOCK_API ListEntry {
    int row = 0;    ///< As a spreadsheet numbers it.
    QString input;  ///< Absolute.
    QString output; ///< May be relative, or empty.
    QString listFolder;
    Password userPassword;
    std::optional<Password> ownerPassword;
    QString listFile = {}; ///< No output replaces it.

    /// `base` with this row's passwords.
    Protection protection(const Protection& base) const;
    /// What does not stop the row, but may keep its reader out.
    Findings warnings(const Protection& base) const;
};

/// Reads the rows, and checks that each names a file and a password.
FEATHERLOCK_API std::vector<ListEntry> readListEntries(const QString& csvPath,
                                                       const ListFormat& format = {});

/// The top of a list, from which a user can tell its encoding and pick its columns.
struct ListPreview {
    QStringList headings;          ///< Of the header or, failing that, of the first widest row.
    std::vector<QStringList> rows; ///< The first few under it, as wide. They hold passwords.
    /// Where in `headings` each of our own stands, or -1.
    std::array<int, ListFormat::ColumnCount> columns = {-1, -1, -1, -1};
    bool decoded = true; ///< False if the list has bytes that are not text in this encoding.
};

/// Throws if the file cannot be read, is too large, or is a workbook.
FEATHERLOCK_API ListPreview previewList(const QString& csvPath, const QString& encoding = {});

/// Four groups of five random letters and digits, none easily mistaken for another: 116 bits.
FEATHERLOCK_API QString generatePassword();

} // namespace featherlock
