/// An encrypted file can lose what says that it is one. It must not pass for a plain file then:
/// its ciphertext would be encrypted again, or shown as the document.
#pragma once

#include "base/faults.h"
#include "document/layout.h"

namespace featherlock {

/// The file is encrypted, and has lost something that its key depends on.
class EncryptionLost : public ParseError {
public:
    explicit EncryptionLost(bool cutShort);
};

/// For a scanned layout. If the file is encrypted and its trailer is not whole, this gives the
/// trailer its /Encrypt back and sets `Layout::loss`, or else throws `EncryptionLost`.
void restoreEncryption(Layout& layout, const OperationContext& context);

/// For a file whose layout cannot be read at all: whether its two ends show it to be encrypted.
bool seemsEncrypted(const SourcePtr& file, const OperationContext& context);

} // namespace featherlock
