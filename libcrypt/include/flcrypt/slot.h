/* Key slots: a 32-byte key wrapped for a password or a recipient (docs/format.md, "Key slots"). */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    FLC_FILE_KEY_BYTES = 32,
    FLC_SALT_BYTES = 16,
    FLC_PASSWORD_WRAP_BYTES = 48,
    FLC_X25519_BYTES = 32,
    FLC_RECIPIENT_WRAP_BYTES = 81,
    FLC_LIST_TAG_BYTES = 16,
    FLC_PASSWORD_HASH_BYTES = 32,
    FLC_SEED_BYTES = 32
};

enum { FLC_ROLE_USER, FLC_ROLE_OWNER, FLC_ROLE_KEY_FILE };

typedef enum { FLC_SLOT_OK, FLC_SLOT_WRONG, FLC_SLOT_NO_MEMORY } flc_slot_result;

typedef struct {
    uint8_t role;
    uint32_t memory_kib;
    uint32_t passes;
    uint8_t salt[FLC_SALT_BYTES];
    uint8_t wrapped[FLC_PASSWORD_WRAP_BYTES];
} flc_password_slot;

typedef struct {
    uint8_t role;
    uint8_t wrapped[FLC_RECIPIENT_WRAP_BYTES];
} flc_recipient_slot;

/* The caller sets the slot's role and cost. This draws its salt. */
flc_slot_result flc_password_wrap(flc_password_slot* slot, const uint8_t key[FLC_FILE_KEY_BYTES],
                                  const uint8_t* password, size_t length);

flc_slot_result flc_password_unwrap(uint8_t key[FLC_FILE_KEY_BYTES], const flc_password_slot* slot,
                                    const uint8_t* password, size_t length);

/* What Argon2id takes besides the password. */
typedef struct {
    uint32_t memory_kib;
    uint32_t passes;
    uint8_t salt[FLC_SALT_BYTES];
} flc_hashing;

/* Unlike a password slot, any number of these may be sealed under one hash. */
typedef struct {
    uint8_t role;
    uint8_t seed[FLC_SEED_BYTES];
    uint8_t wrapped[FLC_PASSWORD_WRAP_BYTES];
} flc_shared_slot;

/* Fails for lack of memory. The hash is as secret as the password: wipe it after use. */
bool flc_password_hash(uint8_t hash[FLC_PASSWORD_HASH_BYTES], const flc_hashing* hashing,
                       const uint8_t* password, size_t length);

/* The caller sets the slot's role. This draws its seed. */
void flc_shared_wrap(flc_shared_slot* slot, const uint8_t key[FLC_FILE_KEY_BYTES],
                     const uint8_t hash[FLC_PASSWORD_HASH_BYTES]);

bool flc_shared_unwrap(uint8_t key[FLC_FILE_KEY_BYTES], const flc_shared_slot* slot,
                       const uint8_t hash[FLC_PASSWORD_HASH_BYTES]);

/* The caller sets the slot's role. Fails for a public key of low order. */
bool flc_recipient_wrap(flc_recipient_slot* slot, const uint8_t key[FLC_FILE_KEY_BYTES],
                        const uint8_t public_key[FLC_X25519_BYTES]);

bool flc_recipient_unwrap(uint8_t key[FLC_FILE_KEY_BYTES], const flc_recipient_slot* slot,
                          const uint8_t secret_key[FLC_X25519_BYTES]);

/* Ties a file key to an earlier one, so that whoever has either can get the other. */
typedef struct {
    uint8_t seed[FLC_SEED_BYTES];
    uint8_t later[FLC_PASSWORD_WRAP_BYTES];
    uint8_t earlier[FLC_PASSWORD_WRAP_BYTES];
} flc_key_link;

/* This draws the link's seed. */
void flc_link_keys(flc_key_link* link, const uint8_t earlier[FLC_FILE_KEY_BYTES],
                   const uint8_t later[FLC_FILE_KEY_BYTES]);

bool flc_link_later(uint8_t later[FLC_FILE_KEY_BYTES], const flc_key_link* link,
                    const uint8_t earlier[FLC_FILE_KEY_BYTES]);

bool flc_link_earlier(uint8_t earlier[FLC_FILE_KEY_BYTES], const flc_key_link* link,
                      const uint8_t later[FLC_FILE_KEY_BYTES]);

/* Encrypts a file's list of recipients in place, and puts the tag after its `length` bytes. A file
 * key must seal only one list. */
void flc_recipient_list_seal(uint8_t* list, size_t length,
                             const uint8_t file_key[FLC_FILE_KEY_BYTES]);

bool flc_recipient_list_open(uint8_t* list, size_t length,
                             const uint8_t file_key[FLC_FILE_KEY_BYTES]);

#ifdef __cplusplus
}
#endif
