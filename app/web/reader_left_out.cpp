#include "reader.h"

#include <featherlock/error.h>

#include <QCoreApplication>

namespace featherlock::web {

bool readerIncluded() {
    return false;
}

void saveReader(const QString& /*path*/, bool /*replace*/) {
    throw Error(Cause::Unsupported,
                QCoreApplication::translate(
                    "featherlock::web",
                    "The browser reader was left out of this build. Build Featherlock with ./dev, "
                    "or install it from a package."));
}

void saveReaderWith(const QString& /*document*/, const QString& path, bool replace) {
    saveReader(path, replace);
}

} // namespace featherlock::web
