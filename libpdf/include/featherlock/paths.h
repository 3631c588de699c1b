/// File names. On Unix a name is any bytes: each one that is not part of valid UTF-8 travels in a
/// QString as a lone surrogate, U+DC80 to U+DCFF. Every function of this library takes such a path.
/// Qt's own calls that touch the disk do not.
#pragma once

#include "featherlock/export.h"

#include <QStringList>
#include <QUrl>

#include <filesystem>

namespace featherlock {

FEATHERLOCK_API QString pathFromBytes(QByteArrayView bytes);
FEATHERLOCK_API QByteArray pathBytes(const QString& path);
FEATHERLOCK_API QString fromSystemPath(const std::filesystem::path& path);
FEATHERLOCK_API std::filesystem::path systemPath(const QString& path);
/// Empty unless the address is that of a local file.
FEATHERLOCK_API QString pathOfUrl(const QUrl& url);
FEATHERLOCK_API QUrl urlOfPath(const QString& path);
/// `QCoreApplication::arguments` with every byte kept. Call it once the application exists.
FEATHERLOCK_API QStringList programArguments(int argc, char** argv);
/// Files named on a command line. Windows' shells leave `*` and `?` to the program, so there a
/// pattern gives way to its matches, if it has any. Elsewhere nothing changes.
FEATHERLOCK_API QStringList expandWildcards(const QStringList& paths);

/// Text that may hold paths, for people: a byte that is not UTF-8 is shown as "\xE9".
FEATHERLOCK_API QString shownText(const QString& text);
/// The same for one path, with the system's separators.
FEATHERLOCK_API QString shownPath(const QString& path);
/// The same, without the folder.
FEATHERLOCK_API QString shownName(const QString& path);

FEATHERLOCK_API QString absolutePath(const QString& path);
/// These two follow links.
FEATHERLOCK_API bool pathExists(const QString& path);
FEATHERLOCK_API bool isFolder(const QString& path);
FEATHERLOCK_API bool isLink(const QString& path);
/// Whether both exist and are one file, by whatever links.
FEATHERLOCK_API bool sameFile(const QString& a, const QString& b);

} // namespace featherlock
