/// The strict reader. It throws `NotStrict` for whatever it should not guess at.
#pragma once

#include "document/object_index.h"
#include "document/xref.h"

namespace featherlock {

/// The text of the file's encryption dictionary, or nothing if it has none.
std::string readEncryptionDictionary(const ByteSource& source, const Xref& xref);

/// Indexes the objects. `decryptor` is the standard handler's, or null for a plain file.
std::shared_ptr<ObjectIndex> loadDocument(const SourcePtr& source, const Xref& xref,
                                          std::shared_ptr<const Handler> decryptor,
                                          const VerbCall& call);

} // namespace featherlock
