/// An encrypted file, unlocked, and what it tells of its protection.
#pragma once

#include "featherlock/change.h"
#include "operations/unlock.h"

namespace featherlock {

struct OpenedFile {
    Unlocked unlocked;
    PresentProtection present;
    /// Another program has saved its cover page, and has added nothing that shows.
    bool coverSavedAgain = false;
};

/// `file` is the whole of `input`, with its cover page. This leaves `present` empty, for a verb
/// that carries nothing over.
OpenedFile unlockFile(const SourcePtr& file, const Input& input, const Credentials& credentials,
                      OperationContext& context);

OpenedFile openEncrypted(const SourcePtr& file, const Input& input, const Credentials& credentials,
                         OperationContext& context);

/// Adds another of the file's passwords. Throws if `credentials.password` is none of them.
void addPassword(OpenedFile& opened, const Input& input, const Credentials& credentials,
                 OperationContext& context);

} // namespace featherlock
