/// An encrypted file, unlocked, and what it tells of its protection.
#pragma once

#include "featherlock/change.h"
#include "flow/unlock.h"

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
                      VerbCall& call);

OpenedFile openEncrypted(const SourcePtr& file, const Input& input, const Credentials& credentials,
                         VerbCall& call);

/// Adds another of the file's passwords. Throws if `credentials.password` is none of them.
void addPassword(OpenedFile& opened, const Input& input, const Credentials& credentials,
                 VerbCall& call);

/// Argon2id's passes for `result`: the file's own, as far as the limit on their work allows.
int passesFor(const PresentProtection& present, const Protection& result);

} // namespace featherlock
