#pragma once

#include "featherlock/certificate.h"

#include <array>
#include <variant>
#include <vector>

namespace featherlock {

/// Someone whose private key opens a file: a public key of Featherlock's own, or a certificate.
class FEATHERLOCK_API Recipient {
public:
    enum class Kind { PublicKey, Certificate };
    using PublicKey = std::array<std::uint8_t, 32>; ///< X25519.

    explicit Recipient(const PublicKey& key, QString called = {})
        : name(std::move(called)), value_(key) {}
    Recipient(const Certificate& certificate) : name(certificate.name()), value_(certificate) {}
    /// Reads a public key, or NAME=KEY. Throws `Cause::Usage` on a typing error.
    static Recipient parse(const QString& text);

    Kind kind() const { return static_cast<Kind>(value_.index()); }
    /// Each is null for the other kind.
    const PublicKey* publicKey() const { return std::get_if<PublicKey>(&value_); }
    const Certificate* certificate() const { return std::get_if<Certificate>(&value_); }

    /// On one line and without the name: "flk1...", or a certificate's DER in Base64.
    QString toString() const;
    /// A file for others to import: a line of NAME=KEY, or a certificate in PEM.
    QByteArray exported() const;
    /// One line for people, which tells it from any other.
    QString text() const;
    /// The SHA-256 of the public key or of the certificate: "AB:CD:...".
    QString fingerprint() const;
    /// Why nothing is to be encrypted to it, if anything.
    std::optional<Finding> objection() const;
    bool isNamedBy(const CertificateEntry& entry) const;
    /// Whatever their names.
    bool operator==(const Recipient& other) const { return value_ == other.value_; }

    /// For people. A file keeps a public key's, encrypted, beside the key.
    QString name;

private:
    std::variant<PublicKey, Certificate> value_;
};

using Recipients = std::vector<Recipient>;

FEATHERLOCK_API bool hasKind(const Recipients& recipients, Recipient::Kind kind);

} // namespace featherlock
