#include "keys/key_checks.h"

#include "base/bytes.h"
#include "keys/openssl.h"

#include <openssl/x509.h>

#include <limits>

namespace featherlock::pubsec {
namespace {

template <typename Type>
Owned<Type> parametersOf(const X509_ALGOR* scheme, const ASN1_ITEM* item, void (*release)(Type*)) {
    return {static_cast<Type*>(ASN1_TYPE_unpack_sequence(item, scheme->parameter)), release};
}

} // namespace

double roundsOf(const ASN1_INTEGER* count) {
    std::uint64_t value = 1;
    if (count && !ASN1_INTEGER_get_uint64(&value, count))
        return std::numeric_limits<double>::max();
    return static_cast<double>(value);
}

double roundsOf(const X509_ALGOR* scheme) {
    switch (scheme ? OBJ_obj2nid(scheme->algorithm) : NID_undef) {
    case NID_undef:
        return 0;
    case NID_pbes2:
    case NID_pbmac1: { // Its parameters have the same shape.
        const auto both = parametersOf(scheme, ASN1_ITEM_rptr(PBE2PARAM), PBE2PARAM_free);
        const int kdf = both ? OBJ_obj2nid(both->keyfunc->algorithm) : NID_undef;
        return kdf == NID_id_pbkdf2 || kdf == NID_id_scrypt ? roundsOf(both->keyfunc) : 0;
    }
    case NID_id_pbkdf2: {
        const auto kdf = parametersOf(scheme, ASN1_ITEM_rptr(PBKDF2PARAM), PBKDF2PARAM_free);
        return kdf ? roundsOf(kdf->iter) : 0;
    }
    case NID_id_scrypt: {
        const auto kdf = parametersOf(scheme, ASN1_ITEM_rptr(SCRYPT_PARAMS), SCRYPT_PARAMS_free);
        return kdf ? roundsOf(kdf->costParameter) * roundsOf(kdf->blockSize) *
                         roundsOf(kdf->parallelizationParameter)
                   : 0;
    }
    default: {
        const auto old = parametersOf(scheme, ASN1_ITEM_rptr(PBEPARAM), PBEPARAM_free);
        return old ? roundsOf(old->iter) : 0;
    }
    }
}

bool halvesMatch(EVP_PKEY* key) {
    const Owned<EVP_PKEY_CTX> owned(EVP_PKEY_CTX_new(key, nullptr), EVP_PKEY_CTX_free);
    EVP_PKEY_CTX* context = owned.get();
    if (!context || EVP_PKEY_get_size(key) <= 0)
        return false;
    if (!EVP_PKEY_is_a(key, "RSA"))
        return EVP_PKEY_pairwise_check(context) == 1;

    // For RSA that check tests the primes, which takes seconds for a large key.
    const std::string probe = randomBytes(16);
    std::string there(static_cast<std::size_t>(EVP_PKEY_get_size(key)), '\0');
    std::string back = there;
    std::size_t thereSize = there.size();
    std::size_t backSize = back.size();
    return EVP_PKEY_encrypt_init(context) > 0 &&
           EVP_PKEY_encrypt(context, asBytes(there.data()), &thereSize, asBytes(probe.data()),
                            probe.size()) > 0 &&
           EVP_PKEY_decrypt_init(context) > 0 &&
           EVP_PKEY_decrypt(context, asBytes(back.data()), &backSize, asBytes(there.data()),
                            thereSize) > 0 &&
           back.substr(0, backSize) == probe;
}

} // namespace featherlock::pubsec
