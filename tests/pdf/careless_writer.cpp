#include "careless_writer.h"

#include "catch.h"

#include <openssl/evp.h>
#include <openssl/provider.h>
#include <qpdf/QPDF.hh>

#include <memory>

namespace {

constexpr const char* carelessId = "0123456789abcdef";

QByteArray encryptedByOpenSsl(const char* name, const std::string& key, const QByteArray& iv,
                              const QByteArray& plain, bool padded) {
    static OSSL_LIB_CTX* const library = OSSL_LIB_CTX_new();
    static const OSSL_PROVIDER* const providers[] = {OSSL_PROVIDER_load(library, "legacy"),
                                                     OSSL_PROVIDER_load(library, "default")};
    REQUIRE((providers[0] && providers[1]));
    const std::unique_ptr<EVP_CIPHER, decltype(&EVP_CIPHER_free)> cipher(
        EVP_CIPHER_fetch(library, name, nullptr), EVP_CIPHER_free);
    const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> context(
        EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    const auto in = [](const auto& text) { return reinterpret_cast<const uchar*>(text.data()); };
    QByteArray result(plain.size() + 16, '\0');
    auto* out = reinterpret_cast<uchar*>(result.data());
    int body = 0, tail = 0;
    REQUIRE((EVP_EncryptInit_ex2(context.get(), cipher.get(), nullptr, nullptr, nullptr) &&
             EVP_CIPHER_CTX_set_key_length(context.get(), int(key.size())) &&
             EVP_EncryptInit_ex2(context.get(), nullptr, in(key), in(iv), nullptr) &&
             EVP_CIPHER_CTX_set_padding(context.get(), padded) &&
             EVP_EncryptUpdate(context.get(), out, &body, in(plain), int(plain.size())) &&
             EVP_EncryptFinal_ex(context.get(), out + body, &tail)));
    return iv + result.left(body + tail);
}

} // namespace

QByteArray inHex(QByteArrayView bytes) {
    return '<' + bytes.toByteArray().toHex() + '>';
}

CarelessWriter::CarelessWriter(int version, int revision, int keyBytes, const QByteArray& user,
                               bool encryptsMetadata, int permissions)
    : version_(version), revision_(revision), permissions_(permissions) {
    if (revision >= 5) {
        std::string oe, ue, perms;
        QPDF::compute_encryption_parameters_V5(user.constData(), "owner", version, revision,
                                               keyBytes, permissions_, encryptsMetadata, carelessId,
                                               fileKey, ownerEntry, userEntry, oe, ue, perms);
        laterEntries_ = "/OE" + inHex(oe) + "/UE" + inHex(ue) + "/Perms" + inHex(perms);
    } else {
        QPDF::compute_encryption_O_U(user.constData(), "owner", version, revision, keyBytes,
                                     permissions_, encryptsMetadata, carelessId, ownerEntry,
                                     userEntry);
        fileKey = QPDF::compute_encryption_key(
            user.toStdString(), {version, revision, keyBytes, permissions_, ownerEntry, userEntry,
                                 "", "", "", carelessId, encryptsMetadata});
    }
    if (!encryptsMetadata)
        laterEntries_ += "/EncryptMetadata false";
}

std::string CarelessWriter::objectKey(bool forAes) const {
    return QPDF::compute_data_key(fileKey, int(objects_.size()) + 1, 0, forAes, version_, revision_)
        .substr(0, version_ >= 5 ? 32 : fileKey.size() + 5);
}

QByteArray CarelessWriter::rc4(const QByteArray& plain) const {
    return encryptedByOpenSsl("RC4", objectKey(false), {}, plain, false);
}

QByteArray CarelessWriter::aes(const QByteArray& plain, bool padded) const {
    return encryptedByOpenSsl(version_ >= 5 ? "AES-256-CBC" : "AES-128-CBC", objectKey(true),
                              noise(16, quint32(objects_.size())), plain, padded);
}

QByteArray CarelessWriter::finish(const QByteArray& entries) {
    return Draft::finish("/ID[" + inHex(carelessId) + inHex(carelessId) +
                         "]/Encrypt<</Filter/Standard/V " + QByteArray::number(version_) + "/R " +
                         QByteArray::number(revision_) + "/P " + QByteArray::number(permissions_) +
                         "/O" + inHex(ownerEntry) + "/U" + inHex(userEntry) + laterEntries_ +
                         entries + ">>");
}

QByteArray CarelessWriter::allUnder(const QByteArray& method, const QByteArray& filterEntries) {
    return "/StmF/StdCF/StrF/StdCF/CF<</StdCF<</CFM/" + method + filterEntries + ">>>>";
}
