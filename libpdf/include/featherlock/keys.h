#pragma once

#include "featherlock/secret.h"

#include <QString>

#include <array>
#include <optional>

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

/// The private key that opens what was encrypted to its recipient.
class FEATHERLOCK_API Identity {
public:
    static Identity generate();
    /// Throws `Cause::PasswordNeeded` or `Cause::WrongPassword` if the file has a passphrase.
    static Identity load(const QString& path, const std::optional<Password>& passphrase = {});
    /// The public half of a key file, which needs no passphrase.
    static Recipient recipientOf(const QString& path);

    /// Writes a new file that only its owner can read. Never replaces one.
    void save(const QString& path, const std::optional<Password>& passphrase = {}) const;
    Recipient recipient() const;
    const Secret& secretKey() const { return secretKey_; }

private:
    explicit Identity(Secret secretKey) : secretKey_(std::move(secretKey)) {}

    Secret secretKey_;
};

} // namespace featherlock
