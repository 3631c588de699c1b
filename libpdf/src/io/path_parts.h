/// Taking paths apart, and putting them together.
#pragma once

#include <QString>

namespace featherlock {

/// Without its folder.
QString nameOf(const QString& path);

/// NAME.encrypted.pdf for NAME.encrypted.html, and nothing for any other name.
QString documentOfPage(const QString& path);

/// "." for a bare name.
QString folderOf(const QString& path);

/// An absolute `name` stays as it is.
QString inFolder(const QString& folder, const QString& name);

/// Unlike `absolutePath` it keeps "..", which after a link leads elsewhere.
QString fullPath(const QString& path);

/// The way to `path` from `folder`, or its full path if there is none, as between two drives.
QString relativePath(const QString& path, const QString& folder);

/// The same for two names of one place, whether or not a file is there yet.
QString canonicalPath(const QString& path);

/// With all folders above it, unless it is there.
void makeFolder(const QString& folder);

} // namespace featherlock
