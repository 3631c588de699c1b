#include "flcrypt/slot.h"

#include <sodium.h>
#include <string.h>

/* Each key comes from a fresh salt, seed or file key, and seals one message: a fixed nonce is safe.
 */
static const uint8_t zero_nonce[crypto_aead_chacha20poly1305_IETF_NPUBBYTES];

enum { WRAPPING_BYTES = crypto_aead_chacha20poly1305_IETF_KEYBYTES };

/* These two wipe `wrapping`. */
static void wrap_under(uint8_t wrapping[WRAPPING_BYTES], uint8_t role, uint8_t* wrapped,
                       const uint8_t* key) {
    crypto_aead_chacha20poly1305_ietf_encrypt(wrapped, NULL, key, FLC_FILE_KEY_BYTES, &role, 1,
                                              NULL, zero_nonce, wrapping);
    sodium_memzero(wrapping, WRAPPING_BYTES);
}

static bool unwrap_under(uint8_t wrapping[WRAPPING_BYTES], uint8_t role, const uint8_t* wrapped,
                         uint8_t* key) {
    const int failed = crypto_aead_chacha20poly1305_ietf_decrypt(
        key, NULL, NULL, wrapped, FLC_PASSWORD_WRAP_BYTES, &role, 1, zero_nonce, wrapping);
    sodium_memzero(wrapping, WRAPPING_BYTES);
    return !failed;
}

bool flc_password_hash(uint8_t hash[FLC_PASSWORD_HASH_BYTES], const flc_hashing* hashing,
                       const uint8_t* password, size_t length) {
    return crypto_pwhash(hash, FLC_PASSWORD_HASH_BYTES, (const char*)password, length,
                         hashing->salt, hashing->passes, (size_t)hashing->memory_kib * 1024,
                         crypto_pwhash_ALG_ARGON2ID13) == 0;
}

static bool derive_wrapping(uint8_t wrapping[WRAPPING_BYTES], const flc_password_slot* slot,
                            const uint8_t* password, size_t length) {
    flc_hashing hashing = {slot->memory_kib, slot->passes, {0}};
    memcpy(hashing.salt, slot->salt, sizeof hashing.salt);
    return flc_password_hash(wrapping, &hashing, password, length);
}

flc_slot_result flc_password_wrap(flc_password_slot* slot, const uint8_t key[FLC_FILE_KEY_BYTES],
                                  const uint8_t* password, size_t length) {
    uint8_t wrapping[WRAPPING_BYTES];
    randombytes_buf(slot->salt, sizeof slot->salt);
    if (!derive_wrapping(wrapping, slot, password, length))
        return FLC_SLOT_NO_MEMORY;
    wrap_under(wrapping, slot->role, slot->wrapped, key);
    return FLC_SLOT_OK;
}

flc_slot_result flc_password_unwrap(uint8_t key[FLC_FILE_KEY_BYTES], const flc_password_slot* slot,
                                    const uint8_t* password, size_t length) {
    uint8_t wrapping[WRAPPING_BYTES];
    if (!derive_wrapping(wrapping, slot, password, length))
        return FLC_SLOT_NO_MEMORY;
    return unwrap_under(wrapping, slot->role, slot->wrapped, key) ? FLC_SLOT_OK : FLC_SLOT_WRONG;
}

static void derive_shared_wrapping(uint8_t wrapping[WRAPPING_BYTES], const flc_shared_slot* slot,
                                   const uint8_t* hash) {
    static const char label[] = "featherlock-1 shared password";
    uint8_t message[sizeof label - 1 + FLC_SEED_BYTES];
    memcpy(message, label, sizeof label - 1);
    memcpy(message + sizeof label - 1, slot->seed, FLC_SEED_BYTES);
    crypto_generichash(wrapping, WRAPPING_BYTES, message, sizeof message, hash,
                       FLC_PASSWORD_HASH_BYTES);
}

void flc_shared_wrap(flc_shared_slot* slot, const uint8_t key[FLC_FILE_KEY_BYTES],
                     const uint8_t hash[FLC_PASSWORD_HASH_BYTES]) {
    uint8_t wrapping[WRAPPING_BYTES];
    randombytes_buf(slot->seed, sizeof slot->seed);
    derive_shared_wrapping(wrapping, slot, hash);
    wrap_under(wrapping, slot->role, slot->wrapped, key);
}

bool flc_shared_unwrap(uint8_t key[FLC_FILE_KEY_BYTES], const flc_shared_slot* slot,
                       const uint8_t hash[FLC_PASSWORD_HASH_BYTES]) {
    uint8_t wrapping[WRAPPING_BYTES];
    derive_shared_wrapping(wrapping, slot, hash);
    return unwrap_under(wrapping, slot->role, slot->wrapped, key);
}

bool flc_recipient_wrap(flc_recipient_slot* slot, const uint8_t key[FLC_FILE_KEY_BYTES],
                        const uint8_t public_key[FLC_X25519_BYTES]) {
    uint8_t message[FLC_FILE_KEY_BYTES + 1];
    memcpy(message, key, FLC_FILE_KEY_BYTES);
    message[FLC_FILE_KEY_BYTES] = slot->role;
    const bool sealed = crypto_box_seal(slot->wrapped, message, sizeof message, public_key) == 0;
    sodium_memzero(message, sizeof message);
    return sealed;
}

bool flc_recipient_unwrap(uint8_t key[FLC_FILE_KEY_BYTES], const flc_recipient_slot* slot,
                          const uint8_t secret_key[FLC_X25519_BYTES]) {
    uint8_t public_key[FLC_X25519_BYTES];
    uint8_t message[FLC_FILE_KEY_BYTES + 1];
    const bool opened = crypto_scalarmult_base(public_key, secret_key) == 0 &&
                        crypto_box_seal_open(message, slot->wrapped, sizeof slot->wrapped,
                                             public_key, secret_key) == 0 &&
                        message[FLC_FILE_KEY_BYTES] == slot->role;
    if (opened)
        memcpy(key, message, FLC_FILE_KEY_BYTES);
    sodium_memzero(message, sizeof message);
    return opened;
}

/* In the place of a role byte. */
enum { HOLDS_LATER = 3, HOLDS_EARLIER = 4 };

static void derive_link_wrapping(uint8_t wrapping[WRAPPING_BYTES], const flc_key_link* link,
                                 const uint8_t* key) {
    static const char label[] = "featherlock-1 carried slot";
    uint8_t message[sizeof label - 1 + FLC_SEED_BYTES];
    memcpy(message, label, sizeof label - 1);
    memcpy(message + sizeof label - 1, link->seed, FLC_SEED_BYTES);
    crypto_generichash(wrapping, WRAPPING_BYTES, message, sizeof message, key, FLC_FILE_KEY_BYTES);
}

void flc_link_keys(flc_key_link* link, const uint8_t earlier[FLC_FILE_KEY_BYTES],
                   const uint8_t later[FLC_FILE_KEY_BYTES]) {
    uint8_t wrapping[WRAPPING_BYTES];
    randombytes_buf(link->seed, sizeof link->seed);
    derive_link_wrapping(wrapping, link, earlier);
    wrap_under(wrapping, HOLDS_LATER, link->later, later);
    derive_link_wrapping(wrapping, link, later);
    wrap_under(wrapping, HOLDS_EARLIER, link->earlier, earlier);
}

bool flc_link_later(uint8_t later[FLC_FILE_KEY_BYTES], const flc_key_link* link,
                    const uint8_t earlier[FLC_FILE_KEY_BYTES]) {
    uint8_t wrapping[WRAPPING_BYTES];
    derive_link_wrapping(wrapping, link, earlier);
    return unwrap_under(wrapping, HOLDS_LATER, link->later, later);
}

bool flc_link_earlier(uint8_t earlier[FLC_FILE_KEY_BYTES], const flc_key_link* link,
                      const uint8_t later[FLC_FILE_KEY_BYTES]) {
    uint8_t wrapping[WRAPPING_BYTES];
    derive_link_wrapping(wrapping, link, later);
    return unwrap_under(wrapping, HOLDS_EARLIER, link->earlier, earlier);
}

static void derive_list_key(uint8_t key[WRAPPING_BYTES], const uint8_t* file_key) {
    static const char label[] = "featherlock-1 recipients";
    crypto_generichash(key, WRAPPING_BYTES, (const uint8_t*)label, sizeof label - 1, file_key,
                       FLC_FILE_KEY_BYTES);
}

void flc_recipient_list_seal(uint8_t* list, size_t length,
                             const uint8_t file_key[FLC_FILE_KEY_BYTES]) {
    uint8_t key[WRAPPING_BYTES];
    derive_list_key(key, file_key);
    crypto_aead_chacha20poly1305_ietf_encrypt(list, NULL, list, length, NULL, 0, NULL, zero_nonce,
                                              key);
    sodium_memzero(key, sizeof key);
}

bool flc_recipient_list_open(uint8_t* list, size_t length,
                             const uint8_t file_key[FLC_FILE_KEY_BYTES]) {
    uint8_t key[WRAPPING_BYTES];
    derive_list_key(key, file_key);
    const int failed = crypto_aead_chacha20poly1305_ietf_decrypt(
        list, NULL, NULL, list, length + FLC_LIST_TAG_BYTES, NULL, 0, zero_nonce, key);
    sodium_memzero(key, sizeof key);
    return !failed;
}
