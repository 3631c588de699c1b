/// A file's crypt filters may leave some of its streams in clear, or encrypt only some.
#pragma once

#include "document/object_index.h"

namespace featherlock {

/// Takes /Crypt out of a stream's filters, since it would tell a reader that the stream is exempt
/// from the encryption that we add. Returns the crypt filter that it named, if it was there.
std::optional<std::string> takeCryptFilter(ObjectIndex& document, Object& stream);

/// Tells each content stream's data how the document's decryptor is to treat it, and takes /Crypt
/// out.
void settleCryptFilters(ObjectIndex& document);

} // namespace featherlock
