/// Decides what an output will be, whether it then goes to a file or to memory.
#pragma once

#include "flow/opened_file.h"

namespace featherlock {

struct Conversion {
    std::shared_ptr<const Plan> plan;
    Outcome outcome;
    /// Set if the output lacks something that the input has, so that the input has to stay.
    QString reasonToKeepInput;
    /// Whether a stored output gives back everything that went into it.
    std::function<bool(const SourcePtr& output, VerbCall&)> matches;
};

/// How a new output gets its key, and is opened again. Both are given the same random bytes.
struct Locking {
    std::function<std::shared_ptr<Encryptor>(const Secret& fileKey, VerbCall&)> encryptor;
    std::function<Unlocked(const SourcePtr& output, const Secret& fileKey, VerbCall&)> reopen;
};

/// Under a fresh key, for just the passwords, recipients and certificates in `protection`.
Locking lockingFor(const Protection& protection, int kdfPasses);

/// Plans an opened file's encryption anew, and does not ask what its protection would lose.
Conversion prepareLocked(const OpenedFile& opened, const Protection& protection,
                         const Locking& locking, VerbCall& call);

Conversion prepareEncryption(const SourcePtr& file, const Protection& protection,
                             const Credentials& credentials, VerbCall& call);

/// `encrypt` starts afresh, and names only what is lost. A change names every difference, and keeps
/// the file's Argon2id passes.
enum class Afresh { No, Yes };

/// Puts an opened file under `protection`. The caller has seen to it that its user may do so.
Conversion prepareAgain(const OpenedFile& opened, const Protection& protection, Afresh afresh,
                        VerbCall& call);

Conversion prepareDecryption(const SourcePtr& file, const Credentials& credentials, VerbCall& call);
Conversion prepareDecryption(const OpenedFile& opened, bool ignorePermissions);

} // namespace featherlock
