/* Object keys, and the cutting of data into AEAD messages (docs/format.md, "Chunks"). */
#pragma once

#include "flcrypt/aead.h"
#include "flcrypt/slot.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    uint8_t key[FLC_KEY_BYTES];
    uint8_t nonce_base[FLC_NONCE_BYTES];
} flc_object_key;

/* One string or stream of an object. */
typedef struct {
    const flc_object_key* key;
    uint32_t number;
    uint32_t chunk_size;
    uint64_t length; /* Of the plain text, which is also that of the ciphertext. */
    uint8_t* tags;   /* One for each chunk of the whole part. */
} flc_part;

void flc_derive_object_key(flc_object_key* out, const uint8_t file_key[FLC_FILE_KEY_BYTES],
                           const char* cipher_name, uint32_t number, uint16_t generation);

/* Never 0: even an empty part has a tag. */
uint64_t flc_chunk_count(uint64_t length, uint32_t chunk_size);

/* The length of a part whose ciphertext and tags take `stored` bytes; false if there is none. */
bool flc_plain_length(uint64_t* length, uint64_t stored, uint32_t chunk_size);

/* Describes the chunks in `data`, to be changed in place. `data` holds `size` bytes of the part
 * from `offset`, and starts and ends at the edge of a chunk. Writes flc_chunk_count(size) messages.
 */
void flc_chunk_messages(flc_message* messages, const flc_part* part, uint64_t offset, uint8_t* data,
                        size_t size);

#ifdef __cplusplus
}
#endif
