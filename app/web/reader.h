#pragma once

#include <QString>

namespace featherlock::web {

/// False in a build made without Node.js or a WebAssembly compiler.
bool readerIncluded();

/// Writes the browser reader, one HTML file. Throws `featherlock::Error`.
void saveReader(const QString& path, bool replace);

} // namespace featherlock::web
