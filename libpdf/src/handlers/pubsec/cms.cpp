#include "handlers/pubsec/cms.h"

#include "base/faults.h"
#include "base/limit.h"
#include "handlers/mac/der.h"
#include "keys/x509.h"

#include <openssl/ec.h>
#include <openssl/rsa.h>

#include <algorithm>

namespace featherlock::pubsec {
namespace {

/// OpenSSL's own choice is SHA-1, which pyHanko does not take. The key wrap stays AES-256.
bool chooseKdf(CMS_RecipientInfo* info, const EVP_PKEY* key) {
    const int bits = EVP_PKEY_get_bits(key);
    const EVP_MD* digest = bits <= 256 ? EVP_sha256() : bits <= 384 ? EVP_sha384() : EVP_sha512();
    return EVP_PKEY_CTX_set_ecdh_kdf_md(CMS_RecipientInfo_get0_pkey_ctx(info), digest) > 0;
}

/// OpenSSL leaves out the curve of the sender's key, and pyHanko needs it. That key is there only
/// once the CMS message is sealed, and nothing is derived from its parameters.
bool nameCurve(CMS_RecipientInfo* info, const EVP_PKEY* key) {
    char curve[80] = {};
    X509_ALGOR* algorithm = nullptr;
    return EVP_PKEY_get_group_name(key, curve, sizeof curve, nullptr) &&
           CMS_RecipientInfo_kari_get0_orig_id(info, &algorithm, nullptr, nullptr, nullptr,
                                               nullptr) &&
           algorithm &&
           X509_ALGOR_set0(algorithm, OBJ_nid2obj(NID_X9_62_id_ecPublicKey), V_ASN1_OBJECT,
                           OBJ_nid2obj(OBJ_sn2nid(curve)));
}

/// OpenSSL has no accessor for it. Encoding anew turns BER into DER.
int contentCipherOf(const CMS_ContentInfo* cms) {
    using mac::Tag;
    const Secret der = derOf(cms, i2d_CMS_ContentInfo);
    try {
        mac::DerReader outer(mac::DerReader(der.view()).body(Tag::Sequence));
        outer.body(Tag::Oid);
        mac::DerReader enveloped(mac::DerReader(outer.body(Tag::Field0)).body(Tag::Sequence));
        enveloped.body(Tag::Integer);
        if (enveloped.nextIs(Tag::Field0))
            enveloped.body(Tag::Field0);
        enveloped.body(Tag::Set);
        mac::DerReader content(enveloped.body(Tag::Sequence));
        content.body(Tag::Oid);
        const std::string_view cipher = mac::DerReader(content.body(Tag::Sequence)).whole(Tag::Oid);
        mac::DerReader::require(content.body(Tag::Primitive0).size() <= 64);
        return OBJ_obj2nid(fromDer(cipher, d2i_ASN1_OBJECT, ASN1_OBJECT_free).get());
    } catch (const Malformed&) {
        throw unreadableRecipients();
    }
}

int parameterTypeOf(const X509_ALGOR* algorithm) {
    return algorithm && algorithm->parameter ? algorithm->parameter->type : V_ASN1_UNDEF;
}

/// OpenSSL 3.0 follows a null pointer where one of these algorithms lacks its parameters.
bool hasItsParameters(CMS_RecipientInfo* info) {
    X509_ALGOR* algorithm = nullptr;
    if (CMS_RecipientInfo_type(info) == CMS_RECIPINFO_AGREE)
        return CMS_RecipientInfo_kari_get0_alg(info, &algorithm, nullptr) &&
               parameterTypeOf(algorithm) == V_ASN1_SEQUENCE;
    if (!CMS_RecipientInfo_ktri_get0_algs(info, nullptr, nullptr, &algorithm))
        return false;
    if (OBJ_obj2nid(algorithm->algorithm) != NID_rsaesOaep)
        return true;
    const Owned<RSA_OAEP_PARAMS> oaep(static_cast<RSA_OAEP_PARAMS*>(ASN1_TYPE_unpack_sequence(
                                          ASN1_ITEM_rptr(RSA_OAEP_PARAMS), algorithm->parameter)),
                                      RSA_OAEP_PARAMS_free);
    return oaep &&
           (!oaep->pSourceFunc || parameterTypeOf(oaep->pSourceFunc) == V_ASN1_OCTET_STRING);
}

} // namespace

std::string sealCmsMessage(const Secret& content, const std::vector<Certificate>& certificates) {
    const Owned<CMS_ContentInfo> cms(CMS_EnvelopedData_create(EVP_aes_256_cbc()),
                                     CMS_ContentInfo_free);
    if (!cms || !CMS_set_detached(cms.get(), 0))
        throw Error(Code::OutOfMemory);
    const auto require = [](bool done) {
        if (!done)
            throw Error(Code::CertificateKeyUnusable);
    };
    std::vector<std::pair<CMS_RecipientInfo*, Owned<X509>>> agreements;
    for (const Certificate& certificate : certificates) {
        Owned<X509> x509 = x509Of(certificate);
        CMS_RecipientInfo* info = CMS_add1_recipient_cert(cms.get(), x509.get(), 0);
        require(info != nullptr);
        if (CMS_RecipientInfo_type(info) == CMS_RECIPINFO_AGREE) {
            require(chooseKdf(info, X509_get0_pubkey(x509.get())));
            agreements.emplace_back(info, std::move(x509));
        }
    }
    require(CMS_final(cms.get(), readerOf(content.view()).get(), nullptr, CMS_BINARY) > 0);
    for (const auto& [info, x509] : agreements)
        require(nameCurve(info, X509_get0_pubkey(x509.get())));
    return std::string(derOf(cms.get(), i2d_CMS_ContentInfo).view());
}

CmsMessage::CmsMessage(std::string_view bytes)
    : cms_(fromDer(bytes, d2i_CMS_ContentInfo, CMS_ContentInfo_free)) {
    if (!cms_ || OBJ_obj2nid(CMS_get0_type(cms_.get())) != NID_pkcs7_enveloped)
        throw unreadableRecipients();
    cipher_ = contentCipherOf(cms_.get());
    const auto* infos = CMS_get0_RecipientInfos(cms_.get());
    for (int i = 0; i < sk_CMS_RecipientInfo_num(infos); ++i)
        listRecipientsOf(sk_CMS_RecipientInfo_value(infos, i));
    if (recipients_.empty())
        throw unreadableRecipients();
}

void CmsMessage::list(Place place, const QString& keyType, const ASN1_OCTET_STRING* keyId,
                      const X509_NAME* issuer, const ASN1_INTEGER* serial) {
    if (recipients_.size() == limit::certificates)
        throw tooManyRecipients();
    places_.push_back(place);
    recipients_.push_back(
        {issuer ? shownX509Name(issuer) : QString(), shownHex(serial), shownHex(keyId), keyType});
}

void CmsMessage::listRecipientsOf(CMS_RecipientInfo* info) {
    ASN1_OCTET_STRING* keyId = nullptr;
    X509_NAME* issuer = nullptr;
    ASN1_INTEGER* serial = nullptr;
    if (CMS_RecipientInfo_type(info) == CMS_RECIPINFO_TRANS) {
        CMS_RecipientInfo_ktri_get0_signer_id(info, &keyId, &issuer, &serial);
        list({info, nullptr}, "RSA", keyId, issuer, serial);
    } else if (CMS_RecipientInfo_type(info) == CMS_RECIPINFO_AGREE) {
        const auto* keys = CMS_RecipientInfo_kari_get0_reks(info);
        for (int i = 0; i < sk_CMS_RecipientEncryptedKey_num(keys); ++i) {
            CMS_RecipientEncryptedKey* agreed = sk_CMS_RecipientEncryptedKey_value(keys, i);
            CMS_RecipientEncryptedKey_get0_id(agreed, &keyId, nullptr, nullptr, &issuer, &serial);
            list({info, agreed}, "EC", keyId, issuer, serial);
        }
    } else {
        list({info, nullptr}, {}, nullptr, nullptr, nullptr);
    }
}

bool CmsMessage::hasPadding() const {
    return cipher_ != NID_rc4;
}

void CmsMessage::requireKnownCipher() const {
    // ISO 32000-2, 7.6.5.3.
    constexpr int allowed[] = {NID_aes_128_cbc, NID_aes_192_cbc, NID_aes_256_cbc, NID_des_ede3_cbc,
                               NID_des_cbc,     NID_rc2_cbc,     NID_rc4};
    const char* name = OBJ_nid2sn(cipher_);
    if (std::ranges::count(allowed, cipher_) == 0)
        throw Error({Code::CmsCipherUnsupported, {QLatin1String(name)}});
    if (!Owned<EVP_CIPHER>(EVP_CIPHER_fetch(nullptr, name, nullptr), EVP_CIPHER_free))
        throw Error({Code::LegacyProviderMissing, {QLatin1String(name)}});
}

bool CmsMessage::unwrapKey(Place place, EVP_PKEY* key) {
    if (place.agreed) {
        const bool done = CMS_RecipientInfo_kari_set0_pkey(place.info, key) > 0 &&
                          CMS_RecipientInfo_kari_decrypt(cms_.get(), place.info, place.agreed) > 0;
        CMS_RecipientInfo_kari_set0_pkey(place.info, nullptr);
        return done;
    }
    if (!EVP_PKEY_up_ref(key))
        return false;
    CMS_RecipientInfo_set0_pkey(place.info, key);
    const bool done = CMS_RecipientInfo_decrypt(cms_.get(), place.info) > 0;
    CMS_RecipientInfo_set0_pkey(place.info, nullptr);
    return done;
}

std::optional<Secret> CmsMessage::open(std::size_t recipient, EVP_PKEY* key) {
    const QByteArray type = recipients_[recipient].keyType.toLatin1();
    const Place place = places_[recipient];
    const Owned<BIO> out = newWriter();
    // Without the flag, OpenSSL takes a random key for one of the wrong size.
    if (type.isEmpty() || !EVP_PKEY_is_a(key, type.constData()) || !hasItsParameters(place.info) ||
        !unwrapKey(place, key) ||
        !CMS_decrypt(cms_.get(), nullptr, nullptr, nullptr, out.get(), CMS_DEBUG_DECRYPT))
        return {};
    return Secret(writtenTo(out.get()));
}

Error unreadableRecipients() {
    return Error(Code::CmsMessageGarbled);
}

Error tooManyRecipients() {
    return Error(
        {Code::TooManyCmsRecipients,
         {QString::number(limit::certificates), QString::number(limit::cmsMessages / limit::mib)}});
}

} // namespace featherlock::pubsec
