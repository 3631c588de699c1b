/* What a back end defines before it includes ascon.inc and xoodoo.inc:
 *
 *   TARGET             the function attribute that enables its instructions
 *   vec64, vec32       one word of each lane, with C's bitwise operators
 *   SPLAT64, SPLAT32   a constant in each lane
 *   XOR3(a, b, c)      a ^ b ^ c
 *   CHI(a, b, c)       a ^ (~b & c)
 *   XOR_OR(a, b, c)    a ^ (b | c)
 *   ROTR64, ROTL32     rotation by a constant
 *   swap_bytes         reverses each 64-bit word
 *   load_2x64, store_2x64, load_4x32, store_4x32
 *                      16 bytes of each lane, to and from vectors of words (see rows.inc)
 */
#pragma once

#include "../bytes.h"
#include "../kernel.h"

#define INLINE static inline __attribute__((always_inline)) TARGET
#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 12")
#endif
#define SOURCES(pointers) ((const uint8_t* const*)(pointers))

#define LANES64 (sizeof(vec64) / 8)
#define LANES32 (sizeof(vec32) / 4)

/* For instruction sets with nothing better. */
#define PLAIN_XOR3(a, b, c) ((a) ^ (b) ^ (c))
#define PLAIN_CHI(a, b, c) ((a) ^ (~(b) & (c)))
#define PLAIN_XOR_OR(a, b, c) ((a) ^ ((b) | (c)))
#define PLAIN_ROTR64(x, n) ((x) >> (n) | (x) << (64 - (n)))
#define PLAIN_ROTL32(x, n) ((x) << (n) | (x) >> (32 - (n)))

static const uint32_t xoodoo_constants[FLC_ROUNDS] = {0x058, 0x038, 0x3c0, 0x0d0, 0x120, 0x014,
                                                      0x060, 0x02c, 0x380, 0x0f0, 0x1a0, 0x012};
