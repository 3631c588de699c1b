/// The verbs. Each blocks, may run on any thread, and throws `Error`. After an error or a cancel
/// there is no new output, and the input and any earlier output are as they were.
#pragma once

#include "featherlock/error.h"
#include "featherlock/protection.h"

#include <QByteArray>
#include <QStringList>

#include <atomic>
#include <functional>
#include <memory>

namespace featherlock {

/// What a file tells without its password.
struct Inspection {
    enum class Handler { None, Standard, Extended, Foreign, Certificates };

    Handler handler = Handler::None;
    QString filter;             ///< The handler's name in the file: "Standard", "Adobe.PubSec".
    QString cipherName;         ///< A `CipherInfo::name`, "rc4-40", "rc4-128", or empty.
    QString cipherTitle;        ///< The same for people.
    int revision = 0;           ///< The standard handler's revision, or another's version.
    QString pdfVersion;         ///< From the header.
    qint64 size = 0;            ///< In bytes.
    bool envelope = false;      ///< Decrypting gives the identical file.
    bool needsPassword = false; ///< False also where the user password is empty.
    bool hasSignature = false;  ///< Known only for a file that is not encrypted.
    bool damaged = false;       ///< Its structure does not add up.
    Permissions denied;         ///< Not authenticated until the file is opened.

    struct Slot {
        QString type; ///< "password", "x25519", or the name of a type that we do not know.
        Role role = Role::User;
        int kdfMemoryKib = 0;
        int kdfPasses = 0;
        bool sharedSalt = false; ///< The password was hashed once for a batch of files.
    };
    std::vector<Slot> keySlots;
    /// An AES file's owner password is the empty one. Known only once the file is open.
    bool noOwnerPassword = false;
    /// A change to the file would show: it is an extended one, or claims a PDF MAC and needs a
    /// password or key. Not authenticated until the file is opened.
    bool detectsChanges = false;
    /// The only signature is Adobe's, which grants extra rights in its Reader. Nobody has signed.
    bool usageRightsOnly = false;
    /// For `Handler::Certificates`, whose `denied` and role are known only once the file is open.
    std::vector<CertificateRecipient> certificateRecipients = {};
};

/// Password hashes that several calls reuse, from any threads. It holds the passwords too, in
/// guarded memory, until its last owner lets go: keep it for one run and no longer.
class PasswordHashes;
FEATHERLOCK_API std::shared_ptr<PasswordHashes> makePasswordHashes();

/// How work is run and watched.
struct Control {
    /// Called from any thread, but never from two at once.
    std::function<void(qint64 done, qint64 total)> progress;
    const std::atomic<bool>* cancel = nullptr;
    /// 0 is one for each core.
    int threads = 0;
    /// "portable", "neon", "avx2" or "avx512". Empty is $FEATHERLOCK_BACKEND, or else the fastest.
    QString backend;
    /// With this, the files of one batch open for the cost of one.
    std::shared_ptr<PasswordHashes> passwordHashes = {};
    /// Outputs with the same password share its hash in `passwordHashes`. Anyone can then see that
    /// they have the same password, and the first release cannot open them by it. So never set this
    /// for a single file, nor where each file has a password of its own.
    bool shareNewHashes = false;
};

struct Files {
    QString input;
    QString output;
    bool replace = false;
    /// Removes the input once the output is on disk, has been read back and matches. An input that
    /// was repaired, or whose signature the output lost, is kept, with a notice.
    bool removeOriginal = false;
    /// Replaces the input instead, atomically and with its permissions, once the result has been
    /// read back. An input that `removeOriginal` would keep is refused. `output` is not used.
    bool inPlace = false;
    /// The result gets the input's modification time.
    bool keepTimes = false;
};

/// Seconds, summed over all threads.
struct Timings {
    double passwordHashing = 0;
    double parsing = 0; ///< Indexing and planning.
    double cipher = 0;
    double reading = 0;
    double writing = 0;
};

struct Outcome {
    QStringList notices; ///< Plain-text lines for the user: repaired, put in an envelope.
    bool envelope = false;
    bool repaired = false;
    bool originalRemoved = false;
    Role role = Role::Owner; ///< In which an encrypted input was opened.
    qint64 outputSize = 0;
    Timings timings;
    bool changed = false; ///< The input changed after it was encrypted, as a notice says.
};

FEATHERLOCK_API Inspection inspect(const QString& path);
FEATHERLOCK_API Inspection inspect(const QString& path, const Control& control);

/// `credentials` open an input that is already encrypted. Nothing of its protection is kept, unlike
/// in `change`, and a notice names what is gone. Warnings from `checkProtection` are the caller's
/// to show.
FEATHERLOCK_API Outcome encrypt(const Files& files, const Protection& protection,
                                const Credentials& credentials = {}, const Control& control = {});

FEATHERLOCK_API Outcome decrypt(const Files& files, const Credentials& credentials,
                                const Control& control = {});

/// Returns only if every byte of the document was authenticated: see
/// `Inspection::detectsChanges`.
FEATHERLOCK_API Outcome verify(const QString& path, const Credentials& credentials,
                               const Control& control = {});

/// The same verbs in memory.
FEATHERLOCK_API Inspection inspectBytes(const QByteArray& input, const Control& control = {});
FEATHERLOCK_API Outcome verifyBytes(const QByteArray& input, const Credentials& credentials,
                                    const Control& control = {});
FEATHERLOCK_API Outcome encryptBytes(const QByteArray& input, QByteArray& output,
                                     const Protection& protection,
                                     const Credentials& credentials = {},
                                     const Control& control = {});
FEATHERLOCK_API Outcome decryptBytes(const QByteArray& input, QByteArray& output,
                                     const Credentials& credentials, const Control& control = {});

/// The name of the back end that `control` selects. Throws if it is not available.
FEATHERLOCK_API QString backendName(const Control& control = {});

} // namespace featherlock
