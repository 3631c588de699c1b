#include "io/path_parts.h"

#include "featherlock/error.h"
#include "featherlock/paths.h"
#include "io/path_length.h"
#include "io/system.h"

#include <QDir>

namespace featherlock {
namespace {

/// "//server/share" if the path starts with such a name, and Windows reads it so. MinGW's
/// std::filesystem takes it for two folders of the current drive, and so must not resolve it.
QString networkShareOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_WIN
    if (const QString plain = QDir::fromNativeSeparators(path); plain.startsWith("//"))
        return plain.section(u'/', 0, 3);
#endif
    return {};
}

/// Follows links as far as the path exists.
QString resolvedPath(const QString& path) {
    const QString full = fullPath(path);
    if (!networkShareOf(full).isEmpty())
        return QDir::cleanPath(full);
    std::error_code unreadable;
    const std::filesystem::path resolved =
        std::filesystem::weakly_canonical(systemPath(full), unreadable);
    return unreadable ? full : fromSystemPath(resolved);
}

} // namespace

QString nameOf(const QString& path) {
    return QDir::fromNativeSeparators(path).section(u'/', -1);
}

QString documentOfPage(const QString& path) {
    return path.endsWith(".encrypted.html", Qt::CaseInsensitive) ? path.chopped(4) + "pdf"
                                                                 : QString();
}

QString folderOf(const QString& path) {
    const std::filesystem::path folder = systemPath(path).parent_path();
    return folder.empty() ? QStringLiteral(".") : fromSystemPath(folder);
}

QString inFolder(const QString& folder, const QString& name) {
    if (!networkShareOf(name).isEmpty())
        return QDir::fromNativeSeparators(name);
    return fromSystemPath(systemPath(folder) / systemPath(name));
}

QString fullPath(const QString& path) {
    const QString plain = QDir::fromNativeSeparators(path);
    if (!networkShareOf(plain).isEmpty())
        return plain;
    std::error_code failed;
    const std::filesystem::path full = std::filesystem::absolute(systemPath(plain), failed);
    return failed ? path : fromSystemPath(full);
}

QString relativePath(const QString& path, const QString& folder) {
    const QString whole = inFolder(resolvedPath(folderOf(path)), nameOf(path));
    const QString start = resolvedPath(folder);
    const std::filesystem::path way = systemPath(whole).lexically_relative(systemPath(start));
    return way.empty() || networkShareOf(whole) != networkShareOf(start) ? whole
                                                                         : fromSystemPath(way);
}

QString canonicalPath(const QString& path) {
    QString place = resolvedPath(system::linkTarget(path));
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    place = place.normalized(QString::NormalizationForm_C).toCaseFolded();
#endif
    return place;
}

void makeFolder(const QString& folder) {
    std::error_code failure;
    std::filesystem::create_directories(systemPath(folder), failure);
    if (!failure)
        return;
    throwIfTooLong(folder);
    throw Error({Code::FolderNotMade, {shownPath(folder)}});
}

} // namespace featherlock
