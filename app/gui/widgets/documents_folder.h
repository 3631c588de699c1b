#pragma once

#include <QString>

namespace featherlock::gui {

/// Where a file dialog starts: the user's Documents or, if there is no such folder, their home.
QString documentsFolder();

} // namespace featherlock::gui
