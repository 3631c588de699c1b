/// The entries that the PDF MAC and AES-GCM have in a catalog's /Extensions (ISO 32000-2, 7.12).
#pragma once

#include "document/object_index.h"

namespace featherlock {

/// The text of a plain document's catalog, with the PDF MAC declared.
std::string catalogDeclaringMac(const ObjectIndex& document);

/// Takes both declarations out of a decrypted document. If it is `asWritten`, and Featherlock wrote
/// it, the catalog becomes exactly what it was.
void dropEncryptionExtensions(ObjectIndex& document, bool asWritten);

} // namespace featherlock
