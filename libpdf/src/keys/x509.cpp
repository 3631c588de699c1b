#include "keys/x509.h"

#include "base/bytes.h"
#include "base/faults.h"

#include <QTimeZone>

#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <algorithm>

namespace featherlock::pubsec {
namespace {

using Flaw = Certificate::Facts::Flaw;

Error unreadableCertificate() {
    return Error(Code::CertificateDamaged);
}

QString harmless(std::string_view utf8) {
    constexpr qsizetype maximum = 400;
    QString line;
    for (const char32_t c :
         QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size())).toUcs4()) {
        if (line.size() >= maximum)
            return line + "...";
        const bool plain = QChar::isPrint(c) && (c == U' ' || !QChar::isSpace(c));
        line += plain ? QString::fromUcs4(&c, 1) : QStringLiteral("?");
    }
    return line;
}

QString commonNameIn(const X509_NAME* name) {
    const int index = X509_NAME_get_index_by_NID(name, NID_commonName, -1);
    const Owned<BIO> out = newWriter();
    if (index >= 0)
        ASN1_STRING_print_ex(out.get(), X509_NAME_ENTRY_get_data(X509_NAME_get_entry(name, index)),
                             ASN1_STRFLGS_UTF8_CONVERT);
    return harmless(writtenTo(out.get()));
}

QDateTime momentOf(const ASN1_TIME* time) {
    std::tm parts{};
    if (!time || !ASN1_TIME_to_tm(time, &parts))
        throw unreadableCertificate();
    return {QDate(parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday),
            QTime(parts.tm_hour, parts.tm_min, parts.tm_sec), QTimeZone::utc()};
}

Flaw judgeRsa(const EVP_PKEY* key, QString& title) {
    const int bits = EVP_PKEY_get_bits(key);
    title = QStringLiteral("RSA %1").arg(bits);
    BIGNUM* found = nullptr;
    EVP_PKEY_get_bn_param(key, OSSL_PKEY_PARAM_RSA_E, &found);
    const Owned<BIGNUM> exponent(found, BN_free);
    // OpenSSL would "encrypt" with an exponent of 1.
    if (bits < 2048 || !found || !BN_is_odd(found) || BN_is_one(found))
        return Flaw::WeakKey;
    return bits > 16384 ? Flaw::UnsupportedKey : Flaw::None;
}

Flaw judgeCurve(const EVP_PKEY* key, QString& title) {
    char group[80] = "EC";
    EVP_PKEY_get_group_name(key, group, sizeof group, nullptr);
    const char* nist = EC_curve_nid2nist(OBJ_sn2nid(group));
    title = QLatin1String(nist ? nist : group);
    if (title == "P-256" || title == "P-384" || title == "P-521")
        return Flaw::None;
    return EVP_PKEY_get_bits(key) < 256 ? Flaw::WeakKey : Flaw::UnsupportedKey;
}

/// Purposes are many and seldom name documents, so only those that rule encryption out count.
bool isOnlyForSigning(const X509* x509) {
    const Owned<EXTENDED_KEY_USAGE> purposes(static_cast<EXTENDED_KEY_USAGE*>(X509_get_ext_d2i(
                                                 x509, NID_ext_key_usage, nullptr, nullptr)),
                                             EXTENDED_KEY_USAGE_free);
    for (int i = 0; i < sk_ASN1_OBJECT_num(purposes.get()); ++i) {
        const int purpose = OBJ_obj2nid(sk_ASN1_OBJECT_value(purposes.get(), i));
        if (purpose != NID_code_sign && purpose != NID_time_stamp && purpose != NID_OCSP_sign)
            return false;
    }
    return purposes != nullptr;
}

Flaw judgeKey(X509* x509, QString& title) {
    const EVP_PKEY* key = X509_get0_pubkey(x509);
    const char* type = key ? EVP_PKEY_get0_type_name(key) : nullptr;
    title = type ? QLatin1String(type) : Text::tr("unknown");
    const bool rsa = key && EVP_PKEY_is_a(key, "RSA");
    if (!rsa && !(key && EVP_PKEY_is_a(key, "EC")))
        return Flaw::UnsupportedKey;
    if (const Flaw flaw = rsa ? judgeRsa(key, title) : judgeCurve(key, title); flaw != Flaw::None)
        return flaw;
    // Issuers mark an EC key for encryption in either way. With no such extension, all is allowed.
    const std::uint32_t uses =
        KU_KEY_ENCIPHERMENT | (rsa ? KU_DATA_ENCIPHERMENT : KU_KEY_AGREEMENT);
    return (X509_get_key_usage(x509) & uses) != 0 && !isOnlyForSigning(x509)
               ? Flaw::None
               : Flaw::NotForEncryption;
}

} // namespace

QString shownX509Name(const X509_NAME* name) {
    constexpr unsigned long flags =
        (XN_FLAG_RFC2253 & ~(ASN1_STRFLGS_ESC_MSB | XN_FLAG_SEP_MASK)) | XN_FLAG_SEP_CPLUS_SPC;
    const Owned<BIO> out = newWriter();
    X509_NAME_print_ex(out.get(), name, 0, flags);
    return harmless(writtenTo(out.get()));
}

QString shownHex(const ASN1_STRING* number) {
    if (!number)
        return {};
    const QByteArray bytes(reinterpret_cast<const char*>(ASN1_STRING_get0_data(number)),
                           std::min(ASN1_STRING_length(number), 64));
    return (ASN1_STRING_type(number) == V_ASN1_NEG_INTEGER ? "-" : "") +
           QString::fromLatin1(bytes.toHex().toUpper());
}

std::vector<Owned<X509>> certificatesIn(std::string_view bytes) {
    std::vector<Owned<X509>> found;
    if (Owned<X509> only = fromDer(bytes, d2i_X509, X509_free)) {
        if (derOf(only.get(), i2d_X509).size() != bytes.size())
            throw Error(Code::DataAfterCertificate);
        found.push_back(std::move(only));
        return found;
    }
    const Owned<BIO> in = readerOf(bytes);
    // With no callback, OpenSSL would ask on the terminal for a block that says it is encrypted.
    const auto noPassphrase = [](char*, int, int, void*) { return -1; };
    while (X509* next = PEM_read_bio_X509_AUX(in.get(), nullptr, noPassphrase, nullptr))
        found.emplace_back(next, X509_free);
    if (ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE)
        throw unreadableCertificate();
    return found;
}

std::vector<Owned<X509>> endsOfChains(std::vector<Owned<X509>> all) {
    std::vector<Owned<X509>> ends;
    for (const Owned<X509>& one : all) {
        const auto same = [&](const auto& other) { return X509_cmp(one.get(), other.get()) == 0; };
        const auto issued = [&](const auto& other) {
            return !same(other) && X509_check_issued(one.get(), other.get()) == X509_V_OK;
        };
        if (std::ranges::none_of(all, issued) && std::ranges::none_of(ends, same) &&
            X509_up_ref(one.get()))
            ends.emplace_back(one.get(), X509_free);
    }
    return ends;
}

QByteArray publicHalfOf(const EVP_PKEY* key) {
    QByteArray numbers;
    for (const char* name : {OSSL_PKEY_PARAM_RSA_N, OSSL_PKEY_PARAM_RSA_E, OSSL_PKEY_PARAM_EC_PUB_X,
                             OSSL_PKEY_PARAM_EC_PUB_Y}) {
        BIGNUM* found = nullptr;
        if (!key || !EVP_PKEY_get_bn_param(key, name, &found))
            continue;
        const Owned<BIGNUM> number(found, BN_free);
        QByteArray bytes(BN_num_bytes(found), '\0');
        BN_bn2bin(found, asBytes(bytes.data()));
        numbers += name + bytes.toHex() + ' ';
    }
    return numbers;
}

Certificate certificateFrom(X509* x509) {
    const auto facts = std::make_shared<Certificate::Facts>();
    const Secret der = derOf(x509, i2d_X509);
    facts->der = QByteArray(der.view().data(), static_cast<qsizetype>(der.size()));
    facts->subject = shownX509Name(X509_get_subject_name(x509));
    facts->name = commonNameIn(X509_get_subject_name(x509));
    if (facts->name.isEmpty())
        facts->name = facts->subject;
    facts->issuer = shownX509Name(X509_get_issuer_name(x509));
    facts->serial = shownHex(X509_get0_serialNumber(x509));
    facts->keyId = shownHex(X509_get0_subject_key_id(x509));
    facts->validFrom = momentOf(X509_get0_notBefore(x509));
    facts->validUntil = momentOf(X509_get0_notAfter(x509));
    facts->publicKey = publicHalfOf(X509_get0_pubkey(x509));
    facts->flaw = judgeKey(x509, facts->keyTitle);
    return Certificate(facts);
}

Owned<X509> x509Of(const Certificate& certificate) {
    Owned<X509> x509 = fromDer(certificate.der().toStdString(), d2i_X509, X509_free);
    if (!x509)
        throw Error(Code::OutOfMemory);
    return x509;
}

} // namespace featherlock::pubsec
