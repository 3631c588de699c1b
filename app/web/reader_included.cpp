#include "reader.h"

#include <featherlock/page.h>
#include <featherlock/save.h>

#include <QResource>

namespace featherlock::web {
namespace {

QByteArray readerHtml() {
    return QResource(QStringLiteral(":/web/featherlock-reader.html")).uncompressedData();
}

} // namespace

bool readerIncluded() {
    return true;
}

void saveReader(const QString& path, bool replace) {
    saveFile(path, readerHtml(), replace);
}

void saveReaderWith(const QString& document, const QString& path, bool replace) {
    savePage(readerHtml(), document, path, replace);
}

} // namespace featherlock::web
