#include "reader.h"

#include <featherlock/save.h>

#include <QResource>

namespace featherlock::web {

bool readerIncluded() {
    return true;
}

void saveReader(const QString& path, bool replace) {
    saveFile(path, QResource(QStringLiteral(":/web/featherlock-reader.html")).uncompressedData(),
             replace);
}

} // namespace featherlock::web
