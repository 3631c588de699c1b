#include "pipo.h"

#define PIPO_INLINE static inline __attribute__((always_inline))
#define EACH_OF_EIGHT(i) _Pragma("GCC unroll 8") for (int i = 0; i < 8; ++i) /* NOLINT: a name */
#ifdef __clang__
/* Vectors across blocks would hide the difference between the forms. */
#define LOOPED _Pragma("clang loop unroll(disable) vectorize(disable)")
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#pragma GCC optimize("no-tree-vectorize")
#define LOOPED _Pragma("GCC unroll 1")
#define UNROLLED _Pragma("GCC unroll 17")
#endif

static const uint8_t pipo_sbox[256] = {
    0x5e, 0xf9, 0xfc, 0x00, 0x3f, 0x85, 0xba, 0x5b, 0x18, 0x37, 0xb2, 0xc6, 0x71, 0xc3, 0x74, 0x9d,
    0xa7, 0x94, 0x0d, 0xe1, 0xca, 0x68, 0x53, 0x2e, 0x49, 0x62, 0xeb, 0x97, 0xa4, 0x0e, 0x2d, 0xd0,
    0x16, 0x25, 0xac, 0x48, 0x63, 0xd1, 0xea, 0x8f, 0xf7, 0x40, 0x45, 0xb1, 0x9e, 0x34, 0x1b, 0xf2,
    0xb9, 0x86, 0x03, 0x7f, 0xd8, 0x7a, 0xdd, 0x3c, 0xe0, 0xcb, 0x52, 0x26, 0x15, 0xaf, 0x8c, 0x69,
    0xc2, 0x75, 0x70, 0x1c, 0x33, 0x99, 0xb6, 0xc7, 0x04, 0x3b, 0xbe, 0x5a, 0xfd, 0x5f, 0xf8, 0x81,
    0x93, 0xa0, 0x29, 0x4d, 0x66, 0xd4, 0xef, 0x0a, 0xe5, 0xce, 0x57, 0xa3, 0x90, 0x2a, 0x09, 0x6c,
    0x22, 0x11, 0x88, 0xe4, 0xcf, 0x6d, 0x56, 0xab, 0x7b, 0xdc, 0xd9, 0xbd, 0x82, 0x38, 0x07, 0x7e,
    0xb5, 0x9a, 0x1f, 0xf3, 0x44, 0xf6, 0x41, 0x30, 0x4c, 0x67, 0xee, 0x12, 0x21, 0x8b, 0xa8, 0xd5,
    0x55, 0x6e, 0xe7, 0x0b, 0x28, 0x92, 0xa1, 0xcc, 0x2b, 0x08, 0x91, 0xed, 0xd6, 0x64, 0x4f, 0xa2,
    0xbc, 0x83, 0x06, 0xfa, 0x5d, 0xff, 0x58, 0x39, 0x72, 0xc5, 0xc0, 0xb4, 0x9b, 0x31, 0x1e, 0x77,
    0x01, 0x3e, 0xbb, 0xdf, 0x78, 0xda, 0x7d, 0x84, 0x50, 0x6b, 0xe2, 0x8e, 0xad, 0x17, 0x24, 0xc9,
    0xae, 0x8d, 0x14, 0xe8, 0xd3, 0x61, 0x4a, 0x27, 0x47, 0xf0, 0xf5, 0x19, 0x36, 0x9c, 0xb3, 0x42,
    0x1d, 0x32, 0xb7, 0x43, 0xf4, 0x46, 0xf1, 0x98, 0xec, 0xd7, 0x4e, 0xaa, 0x89, 0x23, 0x10, 0x65,
    0x8a, 0xa9, 0x20, 0x54, 0x6f, 0xcd, 0xe6, 0x13, 0xdb, 0x7c, 0x79, 0x05, 0x3a, 0x80, 0xbf, 0xde,
    0xe9, 0xd2, 0x4b, 0x2f, 0x0c, 0xa6, 0x95, 0x60, 0x0f, 0x2c, 0xa5, 0x51, 0x6a, 0xc8, 0xe3, 0x96,
    0xb0, 0x9f, 0x1a, 0x76, 0xc1, 0x73, 0xc4, 0x35, 0xfe, 0x59, 0x5c, 0xb8, 0x87, 0x3d, 0x02, 0xfb};

void pipo_expand_key(pipo_schedule* schedule, const uint8_t* key, size_t key_bytes) {
    schedule->rounds = key_bytes == 16 ? PIPO_ROUNDS_128 : PIPO_ROUNDS_256;
    for (int round = 0; round <= schedule->rounds; ++round) {
        uint8_t* round_key = schedule->round_key[round];
        __builtin_memcpy(round_key, key + ((size_t)round * 8 & (key_bytes - 1)), PIPO_BLOCK_BYTES);
        round_key[0] ^= (uint8_t)round;
    }
}

/* Exchanges the rows and columns of an 8 by 8 matrix of bits. */
PIPO_INLINE uint64_t transpose(uint64_t bits) {
    uint64_t moved = (bits ^ bits >> 7) & 0x00aa00aa00aa00aa;
    bits ^= moved ^ moved << 7;
    moved = (bits ^ bits >> 14) & 0x0000cccc0000cccc;
    bits ^= moved ^ moved << 14;
    moved = (bits ^ bits >> 28) & 0x00000000f0f0f0f0;
    return bits ^ moved ^ moved << 28;
}

PIPO_INLINE void substitute_by_table(uint8_t row[8]) {
    uint64_t before = 0, after = 0;
    EACH_OF_EIGHT(i) {
        before |= (uint64_t)row[i] << 8 * i;
    }
    before = transpose(before);
    EACH_OF_EIGHT(i) {
        after |= (uint64_t)pipo_sbox[before >> 8 * i & 0xff] << 8 * i;
    }
    after = transpose(after);
    EACH_OF_EIGHT(i) {
        row[i] = (uint8_t)(after >> 8 * i);
    }
}

/* The designers' circuit, an unbalanced bridge: a 5-bit box (p) and a 3-bit box (q) feed a second
 * 5-bit box (r). */
PIPO_INLINE void substitute_by_circuit(uint8_t row[8]) {
    const uint8_t early5 = row[5] ^ (row[6] & row[7]), early4 = row[4] ^ (row[3] & early5);
    const uint8_t p7 = row[7] ^ early4, p6 = row[6] ^ row[3], p5 = early5 ^ p7;
    const uint8_t p4 = early4 ^ (p5 & p6), p3 = row[3] ^ (early4 | early5);

    const uint8_t early2 = row[2] ^ (row[0] & row[1]);
    const uint8_t q0 = row[0] ^ (row[1] | early2), q1 = row[1] ^ (q0 | early2), q2 = ~early2;

    row[0] = p7 ^ q1;
    row[5] = p4 ^ q0;
    row[6] = p3 ^ q2;
    const uint8_t early6 = p6 ^ (row[0] & p5), r0 = row[0] ^ early6, r1 = row[6] ^ p5;
    row[3] = early6 ^ (row[5] | row[6]);
    row[4] = p5 ^ (row[3] | row[5]);
    row[1] = q0 ^ r1;
    row[2] = q2 ^ r0;
    row[7] = q1 ^ row[5] ^ (r0 & r1);
}

PIPO_INLINE void pipo_round(uint8_t row[8], const uint8_t* round_key, bool bit_sliced) {
    static const int turn[8] = {0, 7, 4, 3, 6, 5, 1, 2};
    if (bit_sliced)
        substitute_by_circuit(row);
    else
        substitute_by_table(row);
    EACH_OF_EIGHT(i) {
        row[i] = (uint8_t)(row[i] << turn[i] | row[i] >> (8 - turn[i])) ^ round_key[i];
    }
}

PIPO_INLINE void encrypt_blocks(const pipo_schedule* schedule, bool bit_sliced, bool unrolled,
                                uint8_t* data, size_t blocks) {
    LOOPED for (; blocks > 0; --blocks, data += PIPO_BLOCK_BYTES) {
        uint8_t row[8];
        EACH_OF_EIGHT(i) {
            row[i] = data[i] ^ schedule->round_key[0][i];
        }
        if (unrolled) {
            UNROLLED for (int round = 1; round <= PIPO_ROUNDS_256; ++round) {
                if (round <= PIPO_ROUNDS_128 || schedule->rounds == PIPO_ROUNDS_256)
                    pipo_round(row, schedule->round_key[round], bit_sliced);
            }
        } else {
            LOOPED for (int round = 1; round <= schedule->rounds; ++round) {
                pipo_round(row, schedule->round_key[round], bit_sliced);
            }
        }
        EACH_OF_EIGHT(i) {
            data[i] = row[i];
        }
    }
}

void pipo_encrypt(const pipo_schedule* schedule, bool bit_sliced, bool unrolled, uint8_t* data,
                  size_t blocks) {
    if (bit_sliced && unrolled)
        encrypt_blocks(schedule, true, true, data, blocks);
    else if (bit_sliced)
        encrypt_blocks(schedule, true, false, data, blocks);
    else if (unrolled)
        encrypt_blocks(schedule, false, true, data, blocks);
    else
        encrypt_blocks(schedule, false, false, data, blocks);
}
