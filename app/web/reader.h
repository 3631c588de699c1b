#pragma once

#include <QString>

namespace featherlock::web {

/// False in a build made without Node.js or a WebAssembly compiler.
bool readerIncluded();

/// Writes the browser reader, one HTML file. Throws `featherlock::Error`.
void saveReader(const QString& path, bool replace);

/// Writes the reader with the encrypted file `document` inside it: a self-contained page. Throws
/// as `featherlock::savePage` does, in <featherlock/page.h>, which also has the size limit.
void saveReaderWith(const QString& document, const QString& path, bool replace);

} // namespace featherlock::web
