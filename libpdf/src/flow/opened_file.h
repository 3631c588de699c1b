/// An encrypted file, unlocked, and what it tells of its protection.
#pragma once

#include "featherlock/change.h"
#include "flow/unlock.h"

namespace featherlock {

struct OpenedFile {
    Unlocked unlocked;
    PresentProtection present;
    /// Set if the file has something besides its document, which an output would lack.
    QString reasonToKeep;
};

/// Adds the public halves of `credentials.identities`, and the certificates of `result` that they
/// have the keys of.
void addOwnKeys(const Credentials& credentials, const Protection& result,
                std::vector<Recipient>& keys, std::vector<Certificate>& certificates);

/// Leaves `present` empty, for a verb that carries nothing over.
OpenedFile unlockFile(const Input& input, const Credentials& credentials, VerbCall& call);

/// `file` is the whole of `input`, with its cover page.
OpenedFile openEncrypted(const SourcePtr& file, const Input& input, const Credentials& credentials,
                         VerbCall& call);

/// Adds another of the file's passwords. Throws if `credentials.password` is none of them.
void addPassword(OpenedFile& opened, const Input& input, const Credentials& credentials,
                 VerbCall& call);

/// Argon2id's passes for `result`: the file's own, as far as the limit on their work allows.
int passesFor(const PresentProtection& present, const Protection& result);

} // namespace featherlock
