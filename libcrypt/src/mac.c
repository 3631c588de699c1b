#include "flcrypt/mac.h"

#include "little_endian.h"

#include <sodium.h>

static void absorb_number(crypto_generichash_state* state, uint64_t value) {
    uint8_t bytes[8];
    put_little_endian(bytes, value, sizeof bytes);
    crypto_generichash_update(state, bytes, sizeof bytes);
}

void flc_document_mac(uint8_t mac[FLC_MAC_BYTES], const uint8_t file_key[FLC_FILE_KEY_BYTES],
                      const flc_stretch* stretches, size_t count) {
    static const char label[] = "featherlock-1 mac";
    uint8_t key[FLC_MAC_BYTES];
    crypto_generichash(key, sizeof key, (const uint8_t*)label, sizeof label - 1, file_key,
                       FLC_FILE_KEY_BYTES);
    crypto_generichash_state state;
    crypto_generichash_init(&state, key, sizeof key, FLC_MAC_BYTES);

    uint64_t skipped = 0;
    for (size_t i = 0; i < count; ++i)
        skipped += stretches[i].bytes == NULL;
    absorb_number(&state, skipped);

    uint64_t offset = 0;
    for (size_t i = 0; i < count; offset += stretches[i++].size) {
        if (!stretches[i].bytes) {
            absorb_number(&state, offset);
            absorb_number(&state, stretches[i].size);
        }
    }
    for (size_t i = 0; i < count; ++i) {
        if (stretches[i].bytes)
            crypto_generichash_update(&state, (const uint8_t*)stretches[i].bytes,
                                      stretches[i].size);
    }
    crypto_generichash_final(&state, mac, FLC_MAC_BYTES);
    sodium_memzero(key, sizeof key);
    sodium_memzero(&state, sizeof state);
}
