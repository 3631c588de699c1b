/* AES-CBC through OpenSSL, in place and with no padding. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { FLC_AES_BLOCK_BYTES = 16 };

typedef struct {
    uint8_t bytes[32];
    size_t size; /* 16 or 32. */
} flc_aes_key;

/* `size` is a multiple of the block, and under 2 GiB. False if OpenSSL fails. */
bool flc_aes_cbc_encrypt(const flc_aes_key* key, const uint8_t iv[FLC_AES_BLOCK_BYTES],
                         uint8_t* data, size_t size);
bool flc_aes_cbc_decrypt(const flc_aes_key* key, const uint8_t iv[FLC_AES_BLOCK_BYTES],
                         uint8_t* data, size_t size);

#ifdef __cplusplus
}
#endif
