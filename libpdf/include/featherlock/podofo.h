/// The security handler for programs that use PoDoFo 0.9.8 or 1.x, whichever the library was built
/// with. Link to Featherlock::podofo. No plain text touches the disk, and each function throws
/// `Error`.
#pragma once

#include "featherlock/operations.h"
#include "featherlock/podofo_base.h"

#include <memory>

namespace featherlock {
inline namespace FEATHERLOCK_PODOFO_ABI {

/// Writes `document`, encrypted, atomically. It must not have PoDoFo's own encryption.
FEATHERLOCK_API Outcome save(PoDoFo::PdfMemDocument& document, const QString& path,
                             const Protection& protection, bool replace = false,
                             const Control& control = {});

/// Reads all of an encrypted file into `document`, which then no longer needs the file. It refuses
/// what `decrypt` refuses, and leaves `document` as it was unless PoDoFo itself fails.
FEATHERLOCK_API Outcome load(PoDoFo::PdfMemDocument& document, const QString& path,
                             const Credentials& credentials, const Consent& consent = {},
                             const Control& control = {});

/// Gathers in memory what PoDoFo writes. Nothing is saved without `commit`.
class FEATHERLOCK_API EncryptingDevice final : public PodofoOutput {
public:
    /// Refuses at once a `protection` that `encrypt` would refuse.
    EncryptingDevice(QString path, Protection protection, bool replace = false);
    ~EncryptingDevice() override;

    /// Encrypts and saves. Call it once PoDoFo has written all: a `PdfStreamedDocument` has when it
    /// is closed (0.9.8) or destroyed (1.x).
    Outcome commit(const Control& control = {});

private:
    QString path_;
    Protection protection_;
    bool replace_;
};

/// Decrypts what PoDoFo asks for, when it asks. A chunk whose tag is wrong is never handed over:
/// `Error` comes out of whichever PoDoFo call needed it. Give the document one that was made
/// with `new` (0.9.8) or `std::make_shared` (1.x).
class FEATHERLOCK_API DecryptingDevice final : public PodofoInput {
public:
    /// Refuses what `decrypt` refuses: a file that is not encrypted, is restricted or was altered.
    DecryptingDevice(const QString& path, const Credentials& credentials,
                     const Consent& consent = {}, const Control& control = {});
    ~DecryptingDevice() override;

    const Inspection& inspection() const;
    /// What `decrypt` would have to say.
    const Outcome& outcome() const;
    /// Decrypts all of it now, and keeps nothing, so that any fault shows at once.
    void verify(const Control& control = {}) const;

private:
    std::int64_t size() const override;
    std::string_view bytesAt(std::int64_t position) const override;

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace FEATHERLOCK_PODOFO_ABI
} // namespace featherlock
