/// The test certificates and their keys, in tests/stored/certificates.
#pragma once

#include "verbs.h"

inline QString inCertificateStore(const QString& name) {
    return sourceFile("tests/stored/certificates/" + name);
}

inline Certificate storedCertificate(const QString& name) {
    return Certificate::load(inCertificateStore(name + ".crt"));
}

inline Protection toCertificates(const QStringList& names) {
    Protection protection;
    protection.cipher = Cipher::Aes256;
    for (const QString& name : names)
        protection.recipients.push_back(storedCertificate(name));
    return protection;
}

inline Credentials holdingKey(const QString& file, const QString& passphrase = "test") {
    Credentials credentials;
    credentials.identities = {Identity::load(inCertificateStore(file), Password(passphrase))};
    return credentials;
}

inline int statusOfVerifying(const QByteArray& file, const Credentials& credentials) {
    const auto error = errorFrom([&] { run({file, credentials}, Verify()); });
    return error ? error->exitStatus() : 0;
}
