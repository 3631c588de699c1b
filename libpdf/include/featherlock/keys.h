#pragma once

#include "featherlock/certificate.h"
#include "featherlock/secret.h"

#include <QString>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace featherlock {

/// Someone's X25519 public key.
struct FEATHERLOCK_API Recipient {
    std::array<std::uint8_t, 32> key{};
    /// For people. A file keeps it, encrypted, beside the key.
    QString name = {};

    /// Reads the one-line form, or NAME=KEY. Throws `Cause::Usage` on a typing error.
    static Recipient parse(const QString& text);
    QString toString() const;
    bool operator==(const Recipient& other) const { return key == other.key; }
};

enum class KeyFileKind {
    Other,          ///< Also a file that cannot be read.
    FeatherlockKey, ///< For `Identity::load` and `Identity::recipientOf`.
    Certificate,    ///< For `Certificate::load`.
    CertificateKey, ///< For `Identity::load`: a .p12 or .pfx, or PEM with a private key in it.
};
/// Goes by the contents, needs no passphrase, and never throws.
FEATHERLOCK_API KeyFileKind keyFileKind(const QString& path);

/// The private key that opens what was encrypted to its recipient, or to its certificate.
class FEATHERLOCK_API Identity {
public:
    static Identity generate();
    /// Reads a Featherlock key file, a .p12 or .pfx, or a PEM key, perhaps with its certificate.
    /// Throws `Cause::PasswordNeeded` or `Cause::WrongPassword` if the file has a passphrase.
    static Identity load(const QString& path, const std::optional<Password>& passphrase = {});
    /// The public half of a key file, which needs no passphrase.
    static Recipient recipientOf(const QString& path);

    /// A certificate's key has no `secretKey`, and its `save` and `recipient` throw `Cause::Usage`.
    bool isForCertificates() const { return certificateKeys_ != nullptr; }
    /// Those in its file whose keys it holds: usually one, and none for a PEM key by itself.
    std::vector<Certificate> certificates() const;
    /// Goes by the public key, so the certificate need not be in its file. Quick.
    bool holdsKeyOf(const Certificate& certificate) const;

    /// Writes a new file that only its owner can read. Never replaces one.
    void save(const QString& path, const std::optional<Password>& passphrase = {}) const;
    Recipient recipient() const;
    const Secret& secretKey() const { return secretKey_; }

    struct CertificateKeys;
    /// For the library's own use.
    const CertificateKeys* certificateKeys() const { return certificateKeys_.get(); }

private:
    explicit Identity(Secret secretKey) : secretKey_(std::move(secretKey)) {}

    Secret secretKey_;
    std::shared_ptr<const CertificateKeys> certificateKeys_;
};

} // namespace featherlock
