/// The CMS EnvelopedData (RFC 5652) that holds a file's seed for a group of recipients. Call these
/// only inside `withOwnOpenSslContext`.
#pragma once

#include "featherlock/certificate.h"
#include "featherlock/error.h"
#include "keys/openssl.h"

#include <openssl/cms.h>

#include <optional>
#include <vector>

namespace featherlock::pubsec {

/// AES-256-CBC, for RSA with PKCS#1 v1.5 and for EC with ephemeral-static ECDH (RFC 5753).
std::string sealCmsMessage(const Secret& content, const std::vector<Certificate>& certificates);

class CmsMessage {
public:
    /// Throws `Cause::Damaged`.
    explicit CmsMessage(std::string_view bytes);

    /// All in group 0.
    const std::vector<CertificateEntry>& recipients() const { return recipients_; }
    /// Under a stream cipher, a wrong key gives noise instead of failing.
    bool hasPadding() const;
    /// Throws if its cipher is none that the standard allows, or none that OpenSSL has here.
    void requireKnownCipher() const;
    /// Tries `key` as that of one of `recipients`. It never tells why that failed, since whether
    /// RSA's padding held is what an attack on PKCS#1 v1.5 has to learn.
    std::optional<Secret> open(std::size_t recipient, EVP_PKEY* key);

private:
    struct Place {
        CMS_RecipientInfo* info;
        CMS_RecipientEncryptedKey* agreed; ///< For key agreement, in which an info has several.
    };

    void list(Place place, const QString& keyType, const ASN1_OCTET_STRING* keyId,
              const X509_NAME* issuer, const ASN1_INTEGER* serial);
    void listRecipientsOf(CMS_RecipientInfo* info);
    bool unwrapKey(Place place, EVP_PKEY* key);

    Owned<CMS_ContentInfo> cms_;
    int cipher_ = 0;
    std::vector<CertificateEntry> recipients_;
    std::vector<Place> places_;
};

Error unreadableRecipients();
Error tooManyRecipients();

} // namespace featherlock::pubsec
