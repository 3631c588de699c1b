/// Another program that encrypts, and makes whatever mistake a test asks of it. Its keys come from
/// libqpdf and its ciphers from OpenSSL.
#pragma once

#include "support/draft.h"

#include <string>

/// The user password is "user" unless another is given, and the owner password is "owner".
class CarelessWriter : public Draft {
public:
    CarelessWriter(int version, int revision, int keyBytes, const QByteArray& user = "user",
                   bool encryptsMetadata = true, int permissions = -4);

    /// Each encrypts for the object that is added next.
    QByteArray rc4(const QByteArray& plain) const;
    QByteArray aes(const QByteArray& plain, bool padded = true) const;

    /// `entries` come after /Filter, /V, /R, /P and the password entries, and so override them.
    QByteArray finish(const QByteArray& entries);
    /// Crypt filters with this method for strings and streams.
    static QByteArray allUnder(const QByteArray& method, const QByteArray& filterEntries = {});

    std::string fileKey, ownerEntry, userEntry;

private:
    std::string objectKey(bool forAes) const;

    int version_, revision_, permissions_;
    QByteArray laterEntries_;
};

/// As a hexadecimal string.
QByteArray inHex(QByteArrayView bytes);
