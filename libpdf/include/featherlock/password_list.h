/// A CSV list that gives each file its own password. No error's text holds a password.
#pragma once

#include "featherlock/operations.h"

namespace featherlock {

constexpr int mostListedFiles = 5000;
constexpr qint64 mostListBytes = qint64{8} << 20;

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
    /// What does not stop the row, but may keep its reader out. Each line names the row.
    QStringList warnings(const Protection& base) const;
};

/// One row, ready for `encrypt`.
struct ListedFile {
    int row = 0;
    Files files;
    Protection protection;
    QStringList warnings;
};

/// Reads the rows, and checks that each names a file and a password.
FEATHERLOCK_API std::vector<ListEntry> readListEntries(const QString& csvPath);

/// Where the row's result goes, once its input, its protection and its output have been checked.
/// A relative or missing output goes into `outputFolder`, unless that is empty.
FEATHERLOCK_API Files planListEntry(const ListEntry& entry, const Protection& base,
                                    const QString& outputFolder, bool replace);

/// Reads and checks the whole list, and writes nothing. Throws an `Error` that names the first bad
/// row and its cause. Relative paths are relative to the list, but see `planListEntry`.
FEATHERLOCK_API std::vector<ListedFile> readPasswordList(const QString& csvPath,
                                                         const Protection& base,
                                                         const QString& outputFolder, bool replace);

} // namespace featherlock
