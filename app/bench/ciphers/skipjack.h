/* Skipjack ("SKIPJACK and KEA Algorithm Specifications", 2.0), for the benchmark alone. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { SKIPJACK_BLOCK_BYTES = 8, SKIPJACK_KEY_BYTES = 10 };

typedef struct {
    uint8_t keyed_f[SKIPJACK_KEY_BYTES][256];
} skipjack_schedule;

void skipjack_expand_key(skipjack_schedule* schedule, const uint8_t key[SKIPJACK_KEY_BYTES]);

/* In ECB mode. */
void skipjack_encrypt(const skipjack_schedule* schedule, const uint8_t* in, uint8_t* out,
                      size_t blocks);

#ifdef __cplusplus
}
#endif
