#pragma once

#include <QStringList>

namespace featherlock::gui {

/// Windows Explorer passes more than 100 files only to a COM drop target, which the installer
/// registers as `featherlock-gui [OPTIONS] --drop-target CLASS`. In such a command line, this waits
/// for the selection and puts it in the place of that option. Any other comes back as it is.
/// Throws `Error` if no file arrives.
QStringList withExplorerSelection(const QStringList& arguments);

} // namespace featherlock::gui
