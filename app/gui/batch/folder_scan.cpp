#include "folder_scan.h"

#include <QCollator>
#include <QDirIterator>
#include <QSet>

#include <algorithm>

namespace featherlock::gui {

FolderScan scanFolder(const QString& folder, Direction direction, const std::atomic<bool>& stop) {
    FolderScan scan;
    QSet<QString> outputs;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext() && !stop;) {
        const QString path = files.next();
        if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
            scan.pdfs << path;
            if (const QString output = defaultOutput(path, direction); output != path)
                outputs << output;
        }
    }
    scan.earlierResults = static_cast<int>(
        scan.pdfs.removeIf([&](const QString& path) { return outputs.contains(path); }));
    QCollator order;
    order.setNumericMode(true);
    std::sort(scan.pdfs.begin(), scan.pdfs.end(), order);
    return scan;
}

} // namespace featherlock::gui
