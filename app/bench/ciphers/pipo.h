/* PIPO (Kim et al., ICISC 2020), for the benchmark alone. Freestanding. Blocks and keys have their
 * least significant byte first. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { PIPO_BLOCK_BYTES = 8, PIPO_ROUNDS_128 = 13, PIPO_ROUNDS_256 = 17 };

typedef struct {
    int rounds;
    uint8_t round_key[PIPO_ROUNDS_256 + 1][PIPO_BLOCK_BYTES];
} pipo_schedule;

/* `key_bytes` is 16 or 32. */
void pipo_expand_key(pipo_schedule* schedule, const uint8_t* key, size_t key_bytes);

/* Encrypts each block in place, one at a time. */
void pipo_encrypt(const pipo_schedule* schedule, bool bit_sliced, bool unrolled, uint8_t* data,
                  size_t blocks);

#ifdef __cplusplus
}
#endif
