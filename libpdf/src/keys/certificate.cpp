#include "featherlock/certificate.h"

#include "base/faults.h"
#include "base/limit.h"
#include "featherlock/paths.h"
#include "io/secret_file.h"
#include "keys/fingerprint.h"
#include "keys/private_keys.h"
#include "keys/x509.h"

namespace featherlock {
namespace {

Error noCertificateIn(std::string_view bytes) {
    return Error(pubsec::kindOfKeyFile(bytes) == KeyFileKind::CertificateKey
                     ? Code::PrivateKeyForCertificate
                     : Code::NotCertificate);
}

Certificate onlyCertificateIn(std::string_view bytes) {
    if (bytes.size() > limit::keyFile)
        throw Error(Code::CertificateFileTooLarge);
    std::vector<Certificate> ends;
    pubsec::withOwnOpenSslContext([&] {
        for (const auto& x509 : pubsec::endsOfChains(pubsec::certificatesIn(bytes)))
            ends.push_back(pubsec::certificateFrom(x509.get()));
    });
    if (ends.empty())
        throw noCertificateIn(bytes);
    if (ends.size() > 1)
        throw Error({Code::SeveralCertificates, std::ssize(ends)});
    return ends.front();
}

QString dayOf(const QDateTime& moment) {
    return moment.date().toString(Qt::ISODate);
}

} // namespace

QString CertificateEntry::text() const {
    if (!serial.isEmpty())
        return Text::tr("Serial %1 from %2").arg(serial, issuer);
    return keyId.isEmpty() ? Text::tr("Recipient of an unknown kind")
                           : Text::tr("Key identifier %1").arg(keyId);
}

Certificate Certificate::load(const QString& path) {
    return guarded([&] {
        // PEM may have the private key beside it.
        const Secret bytes = readSecretFile(path, limit::keyFile + 1, Extent::Whole);
        try {
            return onlyCertificateIn(bytes.view());
        } catch (const Error& error) {
            throw error.within({Code::InFile, {shownPath(path)}});
        }
    });
}

Certificate Certificate::fromBytes(const QByteArray& pemOrDer) {
    return guarded([&] {
        return onlyCertificateIn({pemOrDer.constData(), static_cast<std::size_t>(pemOrDer.size())});
    });
}

QString Certificate::name() const {
    return facts_->name;
}

QString Certificate::subject() const {
    return facts_->subject;
}

QString Certificate::issuer() const {
    return facts_->issuer;
}

QString Certificate::fingerprint() const {
    return fingerprintOf(facts_->der.toStdString());
}

QString Certificate::keyTitle() const {
    return facts_->keyTitle;
}

QDateTime Certificate::validFrom() const {
    return facts_->validFrom;
}

QDateTime Certificate::validUntil() const {
    return facts_->validUntil;
}

QByteArray Certificate::der() const {
    return facts_->der;
}

QString Certificate::text() const {
    return Text::tr("%1 (%2, until %3, SHA-256 %4)")
        .arg(subject(), keyTitle(), dayOf(validUntil()), fingerprint());
}

std::optional<Finding> Certificate::objection(const QDateTime& now) const {
    switch (facts_->flaw) {
    case Facts::Flaw::WeakKey:
        return Finding(Code::CertificateKeyWeak, {name(), keyTitle()});
    case Facts::Flaw::UnsupportedKey:
        return Finding(Code::CertificateKeyUnsupported, {name(), keyTitle()});
    case Facts::Flaw::NotForEncryption:
        return Finding(Code::CertificateNotForEncryption, {name()});
    case Facts::Flaw::None:
        break;
    }
    if (now > validUntil())
        return Finding(Code::CertificateExpired, {name(), dayOf(validUntil())});
    if (now < validFrom())
        return Finding(Code::CertificateNotYetValid, {name(), dayOf(validFrom())});
    return {};
}

CertificateEntry Certificate::entry() const {
    return {facts_->issuer, facts_->serial};
}

bool Certificate::isNamedBy(const CertificateEntry& recipient) const {
    if (!recipient.serial.isEmpty())
        return recipient.serial == facts_->serial && recipient.issuer == facts_->issuer;
    return !recipient.keyId.isEmpty() && recipient.keyId == facts_->keyId;
}

bool Certificate::operator==(const Certificate& other) const {
    return facts_->der == other.facts_->der;
}

} // namespace featherlock
