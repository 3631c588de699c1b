#include "featherlock/recipient.h"

#include "base/faults.h"
#include "base/safe_text.h"
#include "featherlock/paths.h"
#include "keys/base64.h"
#include "keys/fingerprint.h"

#include <flcrypt/slot.h>

#include <algorithm>

namespace featherlock {
namespace {

constexpr QLatin1String keyPrefix("flk1");
constexpr std::size_t checksumBytes = 4;

} // namespace

QString Recipient::toString() const {
    if (certificate())
        return QString::fromLatin1(certificate()->der().toBase64());
    const PublicKey& key = *publicKey();
    startSodium();
    std::uint8_t hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, key.data(), key.size(), nullptr, 0);
    const Secret text = toBase64(std::string(asText(key)) += asText(hash).substr(0, checksumBytes));
    return keyPrefix + QLatin1String(text.view().data(), static_cast<qsizetype>(text.size()));
}

Recipient Recipient::parse(const QString& text) {
    const qsizetype equals = text.lastIndexOf(u'=');
    const QString line = text.mid(equals + 1).trimmed();
    // The text is never repeated: it may be a private key, pasted by mistake.
    if (!line.startsWith(keyPrefix))
        throw Error(Code::NotPublicKey);
    std::uint8_t bytes[FLC_X25519_BYTES + checksumBytes] = {};
    const bool decoded = fromBase64(QStringView(line).mid(keyPrefix.size()), bytes);
    PublicKey key;
    std::copy_n(bytes, key.size(), key.begin());
    Recipient recipient(key, shownText(text.left(std::max<qsizetype>(equals, 0))).trimmed());
    if (!decoded || recipient.toString() != line)
        throw Error(Code::PublicKeyMistyped);
    return recipient;
}

QByteArray Recipient::exported() const {
    if (!certificate())
        return (name + '=' + toString() + '\n').toUtf8();
    const QByteArray base64 = toString().toLatin1();
    QByteArray pem = "-----BEGIN CERTIFICATE-----\n";
    for (qsizetype at = 0; at < base64.size(); at += 64)
        pem += base64.mid(at, 64) + '\n';
    return pem + "-----END CERTIFICATE-----\n";
}

QString Recipient::text() const {
    if (certificate())
        return certificate()->text();
    return name.isEmpty() ? toString() : QStringLiteral("%1 (%2)").arg(oneLine(name), toString());
}

QString Recipient::fingerprint() const {
    return certificate() ? certificate()->fingerprint() : fingerprintOf(asText(*publicKey()));
}

std::optional<Finding> Recipient::objection() const {
    return certificate() ? certificate()->objection() : std::nullopt;
}

bool Recipient::isNamedBy(const CertificateEntry& entry) const {
    return certificate() && certificate()->isNamedBy(entry);
}

bool hasKind(const Recipients& recipients, Recipient::Kind kind) {
    return std::ranges::count(recipients, kind, &Recipient::kind) != 0;
}

} // namespace featherlock
