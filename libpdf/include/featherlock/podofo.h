/// The security handler for programs that use PoDoFo 0.9.8. Link to Featherlock::podofo. No plain
/// text touches the disk, and each function throws `Error`.
#pragma once

#include "featherlock/operations.h"

#include <podofo/podofo.h>

#include <memory>

namespace featherlock {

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
class FEATHERLOCK_API EncryptingDevice final : public PoDoFo::PdfOutputDevice {
public:
    /// Refuses at once a `protection` that `encrypt` would refuse.
    EncryptingDevice(QString path, Protection protection, bool replace = false);
    EncryptingDevice(const EncryptingDevice&) = delete;
    EncryptingDevice& operator=(const EncryptingDevice&) = delete;

    /// Encrypts and saves. Call it after `PdfMemDocument::Write` or `PdfStreamedDocument::Close`.
    Outcome commit(const Control& control = {});

private:
    PoDoFo::PdfRefCountedBuffer plain_;
    QString path_;
    Protection protection_;
    bool replace_;
};

/// Decrypts what PoDoFo asks for, when it asks. A chunk whose tag is wrong is never handed over:
/// `Error` comes out of whichever PoDoFo call needed it. A `PdfRefCountedInputDevice` takes over
/// one that was made with `new`.
class FEATHERLOCK_API DecryptingDevice final : public PoDoFo::PdfInputDevice {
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

    std::streamoff Tell() const override;
    int GetChar() const override;
    int Look() const override;
    void Seek(std::streamoff offset, std::ios_base::seekdir from = std::ios_base::beg) override;
    std::streamoff Read(char* buffer, std::streamsize length) override;
    bool Eof() const override;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace featherlock
