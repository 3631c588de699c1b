#pragma once

#include "featherlock/batch.h"

#include <QSet>

namespace featherlock {

/// The same for two names of one place, whether or not a file is there yet.
QString placeOf(const QString& path);

/// For `Verb::Encrypt` and `Verb::Decrypt`.
Direction directionOf(Verb verb);

/// Without its folder.
QString nameOf(const QString& path);

/// NAME.encrypted.pdf for NAME.encrypted.html, and nothing for any other name.
QString documentOfPage(const QString& path);

/// "." for a bare name.
QString folderOf(const QString& path);

/// An absolute `name` stays as it is.
QString inFolder(const QString& folder, const QString& name);

/// With all folders above it, unless it is there.
void makeFolder(const QString& folder);

/// "NAME (2).pdf", or the first after it that is neither on disk nor among the `reserved` places.
QString unusedName(const QString& taken, const QSet<QString>& reserved);

Error outputOfAnother(const QString& output);

} // namespace featherlock
