/* Moves 16 bytes of each lane between memory and vectors of words. A vector is one or more rows of
 * 16 bytes, and the back end defines:
 *
 *   load_rows, store_rows    row r of a vec64, at pointers[r * stride] + at
 *   LOW64, HIGH64, LOW32, HIGH32
 *                            interleave the low or high halves of each row of two vec64
 */

#define SPLAT64(value) ((vec64){0} + (uint64_t)(value))
#define SPLAT32(value) ((vec32){0} + (uint32_t)(value))

INLINE void load_2x64(vec64 words[2], const uint8_t* const* from, size_t at) {
    const vec64 even = load_rows(from, 2, at), odd = load_rows(from + 1, 2, at);
    words[0] = LOW64(even, odd);
    words[1] = HIGH64(even, odd);
}

INLINE void store_2x64(uint8_t* const* to, size_t at, const vec64 words[2]) {
    store_rows(to, 2, at, LOW64(words[0], words[1]));
    store_rows(to + 1, 2, at, HIGH64(words[0], words[1]));
}

INLINE void transpose_4x32(vec64 v[4]) {
    const vec64 low01 = LOW32(v[0], v[1]), high01 = HIGH32(v[0], v[1]);
    const vec64 low23 = LOW32(v[2], v[3]), high23 = HIGH32(v[2], v[3]);
    v[0] = LOW64(low01, low23);
    v[1] = HIGH64(low01, low23);
    v[2] = LOW64(high01, high23);
    v[3] = HIGH64(high01, high23);
}

INLINE void load_4x32(vec32 words[4], const uint8_t* const* from, size_t at) {
    vec64 rows[4];
    UNROLLED for (int i = 0; i < 4; ++i) {
        rows[i] = load_rows(from + i, 4, at);
    }
    transpose_4x32(rows);
    UNROLLED for (int i = 0; i < 4; ++i) {
        words[i] = (vec32)rows[i];
    }
}

INLINE void store_4x32(uint8_t* const* to, size_t at, const vec32 words[4]) {
    vec64 rows[4] = {(vec64)words[0], (vec64)words[1], (vec64)words[2], (vec64)words[3]};
    transpose_4x32(rows);
    UNROLLED for (int i = 0; i < 4; ++i) {
        store_rows(to + i, 4, at, rows[i]);
    }
}
