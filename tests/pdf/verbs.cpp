#include "verbs.h"

Protection under(Cipher cipher, const QString& password) {
    Protection protection;
    protection.cipher = cipher;
    protection.userPassword = Password(password);
    protection.kdfMemoryMib = Protection::leastKdfMemoryMib;
    return protection;
}

Protection inEnvelope(Cipher cipher) {
    Protection protection = under(cipher);
    protection.envelope = true;
    return protection;
}

Protection restricted(Cipher cipher) {
    Protection protection = under(cipher);
    protection.ownerPassword = Password(u"owner");
    protection.denied = Permission::Print;
    return protection;
}

Credentials knowing(const QString& password) {
    Credentials credentials;
    credentials.password = Password(password);
    return credentials;
}

QByteArray sealed(const QByteArray& plain, const Protection& protection, const Control& control) {
    QByteArray output;
    encryptBytes(plain, output, protection, {}, control);
    return output;
}

QByteArray opened(const QByteArray& encrypted, const Credentials& credentials,
                  const Control& control) {
    QByteArray output;
    decryptBytes(encrypted, output, credentials, control);
    return output;
}

Error refusal(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error;
    }
    throw std::logic_error("it was not refused");
}
