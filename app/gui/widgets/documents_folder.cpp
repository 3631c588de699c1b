#include "widgets/documents_folder.h"

#include <QDir>
#include <QStandardPaths>

namespace featherlock::gui {

QString documentsFolder() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

} // namespace featherlock::gui
