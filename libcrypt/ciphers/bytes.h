/* Small operations on bytes, without the C library. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint64_t flc_any_word __attribute__((aligned(1), may_alias));
typedef uint64_t flc_any_row __attribute__((vector_size(16), aligned(1), may_alias));

static inline void flc_xor(uint8_t* to, const uint8_t* from, size_t length) {
    size_t i = 0;
    for (; length - i >= 8; i += 8)
        *(flc_any_word*)(to + i) ^= *(const flc_any_word*)(from + i);
    for (; i < length; ++i)
        to[i] ^= from[i];
}

static inline void flc_copy16(uint8_t* to, const uint8_t* from) {
    *(flc_any_row*)to = *(const flc_any_row*)from;
}

/* XORs the state into `length` bytes of the message from `at`, and leaves the ciphertext in it. */
static inline void flc_duplex(uint8_t* state, const uint8_t* in, uint8_t* out, size_t at,
                              size_t length, bool decrypt) {
    size_t i = 0;
    for (; length - i >= 8; i += 8) {
        const uint64_t given = *(const flc_any_word*)(in + at + i);
        const uint64_t result = given ^ *(flc_any_word*)(state + i);
        *(flc_any_word*)(out + at + i) = result;
        *(flc_any_word*)(state + i) = decrypt ? given : result;
    }
    for (; i < length; ++i) {
        const uint8_t given = in[at + i];
        const uint8_t result = given ^ state[i];
        out[at + i] = result;
        state[i] = decrypt ? given : result;
    }
}

static inline void flc_wipe(uint8_t* bytes, size_t length) {
    size_t i = 0;
    for (; length - i >= 16; i += 16)
        *(volatile flc_any_row*)(bytes + i) = (flc_any_row){0, 0};
    for (; i < length; ++i)
        *(volatile uint8_t*)(bytes + i) = 0;
}

static inline size_t flc_min(size_t a, size_t b) {
    return a < b ? a : b;
}
