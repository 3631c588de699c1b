#include "operations.h"

#ifdef __aarch64__

#include <arm_neon.h>

#define TARGET

typedef uint64x2_t vec64;
typedef uint32x4_t vec32;

#define XOR3 PLAIN_XOR3
#define CHI PLAIN_CHI
#define XOR_OR PLAIN_XOR_OR
#define ROTR64(x, n) vsriq_n_u64(vshlq_n_u64(x, 64 - (n)), x, n)
#define ROTL32(x, n) ((n) == 8 ? rotate_byte(x) : vsriq_n_u32(vshlq_n_u32(x, n), x, 32 - (n)))

#define LOW64 vzip1q_u64
#define HIGH64 vzip2q_u64
#define LOW32(a, b) ((vec64)vzip1q_u32((vec32)(a), (vec32)(b)))
#define HIGH32(a, b) ((vec64)vzip2q_u32((vec32)(a), (vec32)(b)))

INLINE vec32 rotate_byte(vec32 x) {
    const uint8x16_t order = {3, 0, 1, 2, 7, 4, 5, 6, 11, 8, 9, 10, 15, 12, 13, 14};
    return (vec32)vqtbl1q_u8((uint8x16_t)x, order);
}

INLINE vec64 swap_bytes(vec64 x) {
    return (vec64)vrev64q_u8((uint8x16_t)x);
}

INLINE vec64 load_rows(const uint8_t* const* from, size_t stride, size_t at) {
    (void)stride;
    return (vec64)vld1q_u8(from[0] + at);
}

INLINE void store_rows(uint8_t* const* to, size_t stride, size_t at, vec64 rows) {
    (void)stride;
    vst1q_u8(to[0] + at, (uint8x16_t)rows);
}

#include "rows.inc"

#include "ascon.inc"
#include "xoodoo.inc"

DEFINE_ASCON(1)
DEFINE_ASCON(2)

/* The costs are estimates from instruction counts. */
const flc_kernel flc_neon[FLC_CIPHER_COUNT] = {ASCON_KERNELS(1, 19), XOODYAK_KERNEL(22)};
const flc_kernel flc_neon_wide[FLC_CIPHER_COUNT] = {ASCON_KERNELS(2, 30)};

#endif
