/* The vector operations for one lane, in general registers. */

typedef uint64_t vec64;
typedef uint32_t vec32;
typedef uint32_t any_word32 __attribute__((aligned(1), may_alias));

#define SPLAT64(value) ((vec64)(value))
#define SPLAT32(value) ((vec32)(value))
#define XOR3 PLAIN_XOR3
#define CHI PLAIN_CHI
#define XOR_OR PLAIN_XOR_OR
#define ROTR64 PLAIN_ROTR64
#define ROTL32 PLAIN_ROTL32

INLINE vec64 swap_bytes(vec64 x) {
    return __builtin_bswap64(x);
}

INLINE void load_2x64(vec64 words[2], const uint8_t* const* from, size_t at) {
    const flc_any_word* source = (const flc_any_word*)(from[0] + at);
    words[0] = source[0];
    words[1] = source[1];
}

INLINE void store_2x64(uint8_t* const* to, size_t at, const vec64 words[2]) {
    flc_any_word* target = (flc_any_word*)(to[0] + at);
    target[0] = words[0];
    target[1] = words[1];
}

INLINE void load_4x32(vec32 words[4], const uint8_t* const* from, size_t at) {
    const any_word32* source = (const any_word32*)(from[0] + at);
    UNROLLED for (int i = 0; i < 4; ++i) {
        words[i] = source[i];
    }
}

INLINE void store_4x32(uint8_t* const* to, size_t at, const vec32 words[4]) {
    any_word32* target = (any_word32*)(to[0] + at);
    UNROLLED for (int i = 0; i < 4; ++i) {
        target[i] = words[i];
    }
}
