#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace featherlock::gui {

/// The last part of a name that someone else has given, fit to be a file's name.
QString safeFileName(const QString& name);

/// Asks where to save, and returns at once. If `chosen` gets a path that exists, the user has
/// agreed to replace that file.
void chooseSavePath(QWidget* parent, const QString& title, const QString& suggestedPath,
                    std::function<void(const QString&)> chosen);

} // namespace featherlock::gui
