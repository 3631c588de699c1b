#include "flcrypt/aes.h"

#include <limits.h>
#include <openssl/crypto.h>
#include <openssl/err.h>
#include <openssl/evp.h>

/* Fetched once: looking a cipher up costs more than encrypting a short string. */
static EVP_CIPHER* aes_128_cbc;
static EVP_CIPHER* aes_256_cbc;

/* In a context of our own, so that a host's choice of providers neither matters nor changes. */
static void fetch_ciphers(void) {
    static OSSL_LIB_CTX* library;
    ERR_set_mark();
    library = OSSL_LIB_CTX_new();
    if (library) {
        aes_128_cbc = EVP_CIPHER_fetch(library, "AES-128-CBC", NULL);
        aes_256_cbc = EVP_CIPHER_fetch(library, "AES-256-CBC", NULL);
    }
    ERR_pop_to_mark();
}

static bool run_cbc(const flc_aes_key* key, const uint8_t* iv, uint8_t* data, size_t size,
                    int encrypt) {
    static CRYPTO_ONCE once = CRYPTO_ONCE_STATIC_INIT;
    if (size > INT_MAX || !CRYPTO_THREAD_run_once(&once, fetch_ciphers))
        return false;
    const EVP_CIPHER* cipher = key->size == 16 ? aes_128_cbc : aes_256_cbc;
    EVP_CIPHER_CTX* context = EVP_CIPHER_CTX_new();
    int written = 0;
    const bool done =
        cipher && context && EVP_CipherInit_ex2(context, cipher, key->bytes, iv, encrypt, NULL) &&
        EVP_CIPHER_CTX_set_padding(context, 0) &&
        EVP_CipherUpdate(context, data, &written, data, (int)size) && written == (int)size;
    EVP_CIPHER_CTX_free(context);
    return done;
}

bool flc_aes_cbc_encrypt(const flc_aes_key* key, const uint8_t iv[FLC_AES_BLOCK_BYTES],
                         uint8_t* data, size_t size) {
    return run_cbc(key, iv, data, size, 1);
}

bool flc_aes_cbc_decrypt(const flc_aes_key* key, const uint8_t iv[FLC_AES_BLOCK_BYTES],
                         uint8_t* data, size_t size) {
    return run_cbc(key, iv, data, size, 0);
}
