/// Checks on a file of private keys. Call these only inside `withOwnOpenSslContext`.
#pragma once

#include <openssl/types.h>

namespace featherlock::pubsec {

/// How many rounds of hashing the passphrase takes under this scheme of PKCS#5 or PKCS#12. It is 0
/// for one that cannot be read, which OpenSSL will then refuse.
double roundsOf(const X509_ALGOR* scheme);
double roundsOf(const ASN1_INTEGER* count);

/// Whether the private half of an RSA or EC key opens what is encrypted to its public half.
bool halvesMatch(EVP_PKEY* key);

} // namespace featherlock::pubsec
