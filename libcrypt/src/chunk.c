#include "flcrypt/chunk.h"

#include "little_endian.h"

#include <sodium.h>
#include <string.h>

void flc_derive_object_key(flc_object_key* out, const uint8_t file_key[FLC_FILE_KEY_BYTES],
                           const char* cipher_name, uint32_t number, uint16_t generation) {
    static const char label[] = "featherlock-1 object ";
    uint8_t id[6];
    put_little_endian(id, number, 4);
    put_little_endian(id + 4, generation, 2);

    crypto_generichash_state state;
    crypto_generichash_init(&state, file_key, FLC_FILE_KEY_BYTES, sizeof *out);
    crypto_generichash_update(&state, (const uint8_t*)label, sizeof label - 1);
    crypto_generichash_update(&state, (const uint8_t*)cipher_name, strlen(cipher_name));
    crypto_generichash_update(&state, id, sizeof id);
    crypto_generichash_final(&state, (uint8_t*)out, sizeof *out);
    sodium_memzero(&state, sizeof state);
}

uint64_t flc_chunk_count(uint64_t length, uint32_t chunk_size) {
    return length == 0 ? 1 : (length - 1) / chunk_size + 1;
}

bool flc_plain_length(uint64_t* length, uint64_t stored, uint32_t chunk_size) {
    const uint64_t count = flc_chunk_count(stored, chunk_size + FLC_TAG_BYTES);
    if (stored < count * FLC_TAG_BYTES)
        return false;
    *length = stored - count * FLC_TAG_BYTES;
    return flc_chunk_count(*length, chunk_size) == count;
}

void flc_chunk_messages(flc_message* messages, const flc_part* part, uint64_t offset, uint8_t* data,
                        size_t size) {
    const uint64_t first = offset / part->chunk_size;
    const uint64_t last = flc_chunk_count(part->length, part->chunk_size) - 1;
    const size_t count = (size_t)flc_chunk_count(size, part->chunk_size);
    for (size_t i = 0; i < count; ++i) {
        const uint64_t index = first + i;
        const size_t start = i * part->chunk_size;
        flc_message* message = &messages[i];
        *message = (flc_message){
            .key = part->key->key,
            .in = data + start,
            .out = data + start,
            .length = i + 1 < count ? part->chunk_size : size - start,
            .tag = part->tags + index * FLC_TAG_BYTES,
        };
        put_little_endian(message->nonce, index, 8);
        put_little_endian(message->nonce + 8, part->number, 4);
        put_little_endian(message->nonce + 12, index == last, 4);
        for (size_t k = 0; k < FLC_NONCE_BYTES; ++k)
            message->nonce[k] ^= part->key->nonce_base[k];
    }
}
