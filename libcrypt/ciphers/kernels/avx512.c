#include "operations.h"

#ifdef __x86_64__

#include <immintrin.h>

/* The tests also build this file over emulated intrinsics. */
#ifdef SIMDE_VERSION
#define TARGET
#else
#define TARGET __attribute__((target("avx512f,avx512bw,avx512vl")))
#endif

typedef uint64_t vec64 __attribute__((vector_size(64)));
typedef uint32_t vec32 __attribute__((vector_size(64)));

/* The truth tables that VPTERNLOG takes. */
enum {
    XOR3_TABLE = PLAIN_XOR3(0xf0, 0xcc, 0xaa),
    CHI_TABLE = PLAIN_CHI(0xf0, 0xcc, 0xaa),
    XOR_OR_TABLE = PLAIN_XOR_OR(0xf0, 0xcc, 0xaa),
};

#define TERNARY(a, b, c, table)                                                                    \
    ((__typeof__(a))_mm512_ternarylogic_epi32((__m512i)(a), (__m512i)(b), (__m512i)(c), table))
#define XOR3(a, b, c) TERNARY(a, b, c, XOR3_TABLE)
#define CHI(a, b, c) TERNARY(a, b, c, CHI_TABLE)
#define XOR_OR(a, b, c) TERNARY(a, b, c, XOR_OR_TABLE)
#define ROTR64(x, n) ((vec64)_mm512_ror_epi64((__m512i)(x), n))
#define ROTL32(x, n) ((vec32)_mm512_rol_epi32((__m512i)(x), n))

#define PLANE_TERNARY(a, b, c, table)                                                              \
    ((plane)_mm_ternarylogic_epi32((__m128i)(a), (__m128i)(b), (__m128i)(c), table))
#define PLANE_XOR3(a, b, c) PLANE_TERNARY(a, b, c, XOR3_TABLE)
#define PLANE_CHI(a, b, c) PLANE_TERNARY(a, b, c, CHI_TABLE)
#define PLANE_ROTL(x, n) ((plane)_mm_rol_epi32((__m128i)(x), n))

#define LOW64(a, b) ((vec64)_mm512_unpacklo_epi64((__m512i)(a), (__m512i)(b)))
#define HIGH64(a, b) ((vec64)_mm512_unpackhi_epi64((__m512i)(a), (__m512i)(b)))
#define LOW32(a, b) ((vec64)_mm512_unpacklo_epi32((__m512i)(a), (__m512i)(b)))
#define HIGH32(a, b) ((vec64)_mm512_unpackhi_epi32((__m512i)(a), (__m512i)(b)))

INLINE vec64 swap_bytes(vec64 x) {
    const __m128i order = _mm_setr_epi8(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
    return (vec64)_mm512_shuffle_epi8((__m512i)x, _mm512_broadcast_i32x4(order));
}

#define LOAD_ROW(r) _mm_loadu_si128((const void*)(from[(r)*stride] + at))
#define STORE_ROW(r, row) _mm_storeu_si128((void*)(to[(r)*stride] + at), row)

INLINE vec64 load_rows(const uint8_t* const* from, size_t stride, size_t at) {
    __m512i rows = _mm512_castsi128_si512(LOAD_ROW(0));
    rows = _mm512_inserti32x4(rows, LOAD_ROW(1), 1);
    rows = _mm512_inserti32x4(rows, LOAD_ROW(2), 2);
    return (vec64)_mm512_inserti32x4(rows, LOAD_ROW(3), 3);
}

INLINE void store_rows(uint8_t* const* to, size_t stride, size_t at, vec64 rows) {
    STORE_ROW(0, _mm512_castsi512_si128((__m512i)rows));
    STORE_ROW(1, _mm512_extracti32x4_epi32((__m512i)rows, 1));
    STORE_ROW(2, _mm512_extracti32x4_epi32((__m512i)rows, 2));
    STORE_ROW(3, _mm512_extracti32x4_epi32((__m512i)rows, 3));
}

#include "rows.inc"

#include "ascon.inc"
#include "planes.inc"
#include "xoodoo.inc"

DEFINE_ASCON(1)
DEFINE_ASCON(2)

/* The costs are estimates from instruction counts. */
const flc_kernel flc_avx512[FLC_CIPHER_COUNT] = {ASCON_KERNELS(1, 13), XOODYAK_KERNEL(18)};
const flc_kernel flc_avx512_wide[FLC_CIPHER_COUNT] = {ASCON_KERNELS(2, 22)};
const flc_kernel flc_avx512_planes = PLANES_KERNEL;

#endif
