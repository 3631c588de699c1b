/// The private keys of certificates, from PKCS#12 or PEM.
#pragma once

#include "featherlock/keys.h"

namespace featherlock {

struct Identity::CertificateKeys {
    struct Key {
        Secret der;
        QByteArray publicKey; ///< As in `Certificate::Facts`.
        std::vector<Certificate> certificates;
    };
    std::vector<Key> keys;
};

namespace pubsec {

/// Any kind but `FeatherlockKey`.
KeyFileKind kindOfKeyFile(std::string_view bytes);

/// For a `KeyFileKind::CertificateKey`. Errors call it by `shownFile`.
Identity::CertificateKeys readPrivateKeys(std::string_view bytes, const QString& shownFile,
                                          const std::optional<Password>& passphrase);

} // namespace pubsec
} // namespace featherlock
