#pragma once

#include <featherlock/batch.h>

namespace featherlock::gui {

struct FolderScan {
    QStringList pdfs; ///< Sorted as a file manager would.
    int earlierResults =
        0; ///< Left out, since another of the files would be saved under that name.
};

/// Finds the PDFs in a folder and its subfolders, but not hidden ones, nor through linked folders.
FolderScan scanFolder(const QString& folder, Direction direction, const std::atomic<bool>& stop);

} // namespace featherlock::gui
