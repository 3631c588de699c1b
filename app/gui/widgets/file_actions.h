#pragma once

#include <QString>

class QMenu;
class QWidget;

namespace featherlock::gui {

/// A menu that deletes itself when it closes.
QMenu* passingMenu(QWidget* parent);
/// "Show in its folder" and "Copy the path".
void addFileActions(QMenu& menu, const QString& path);

} // namespace featherlock::gui
