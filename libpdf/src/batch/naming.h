#pragma once

#include <QSet>
#include <QString>

namespace featherlock {

/// The same for two names of one place, whether or not a file is there yet.
QString placeOf(const QString& path);

/// An absolute `name` stays as it is.
QString inFolder(const QString& folder, const QString& name);

/// "NAME (2).pdf", or the first after it that is neither on disk nor among the `reserved` places.
QString unusedName(const QString& taken, const QSet<QString>& reserved);

} // namespace featherlock
