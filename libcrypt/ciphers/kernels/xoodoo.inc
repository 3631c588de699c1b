/* The Xoodoo permutation and Xoodyak's block loop, with one vector for each of the twelve words.
 * Word x of plane y is a[4 * y + x]. */

INLINE void xoodoo_round(vec32 a[12], uint32_t constant) {
    vec32 parity[4], b[12];
    UNROLLED for (int x = 0; x < 4; ++x) {
        parity[x] = XOR3(a[x], a[4 + x], a[8 + x]);
    }
    /* Theta, then rho-west. */
    UNROLLED for (int x = 0; x < 4; ++x) {
        const vec32 by5 = ROTL32(parity[(x + 3) % 4], 5), by14 = ROTL32(parity[(x + 3) % 4], 14);
        const vec32 last = XOR3(by5, by14, a[8 + x]);
        b[8 + x] = ROTL32(last, 11);
        b[x] = XOR3(by5, by14, a[x]);
        b[4 + (x + 1) % 4] = XOR3(by5, by14, a[4 + x]);
    }
    b[0] ^= SPLAT32(constant);
    /* Chi, then rho-east. On three bits chi may reuse its results, which saves registers. */
    UNROLLED for (int x = 0; x < 4; ++x) {
        const vec32 last = CHI(b[8 + x], b[x], b[4 + x]);
        const vec32 middle = CHI(b[4 + x], last, b[x]);
        a[x] = CHI(b[x], middle, last);
        a[4 + x] = ROTL32(middle, 1);
        a[8 + (x + 2) % 4] = ROTL32(last, 8);
    }
}

INLINE void xoodoo(vec32 a[12]) {
    UNROLLED for (int round = 0; round < FLC_ROUNDS; ++round) {
        xoodoo_round(a, xoodoo_constants[round]);
    }
}

INLINE void xoodoo_load(vec32 a[12], uint8_t* const* states) {
    UNROLLED for (size_t y = 0; y < 3; ++y) {
        load_4x32(a + 4 * y, SOURCES(states), 16 * y);
    }
}

INLINE void xoodoo_store(uint8_t* const* states, const vec32 a[12]) {
    UNROLLED for (size_t y = 0; y < 3; ++y) {
        store_4x32(states, 16 * y, a + 4 * y);
    }
}

static TARGET void xoodoo_permute(uint8_t* const* states, unsigned rounds) {
    (void)rounds;
    vec32 a[12];
    xoodoo_load(a, states);
    xoodoo(a);
    xoodoo_store(states, a);
}

static TARGET void xoodyak_crypt(const flc_lanes* lanes, size_t blocks, bool decrypt) {
    vec32 a[12];
    xoodoo_load(a, lanes->state);
    for (size_t at = 0; at < blocks * FLC_XOODYAK_BLOCK_BYTES; at += FLC_XOODYAK_BLOCK_BYTES) {
        /* Six words move as two rows of four that overlap. */
        vec32 block[6];
        load_4x32(block + 2, lanes->in, at + 8);
        load_4x32(block, lanes->in, at);
        UNROLLED for (int i = 0; i < 6; ++i) {
            const vec32 given = block[i];
            block[i] ^= a[i];
            a[i] = decrypt ? given : block[i];
        }
        store_4x32(lanes->out, at, block);
        store_4x32(lanes->out, at + 8, block + 2);
        a[6] ^= SPLAT32(1);
        xoodoo(a);
    }
    xoodoo_store(lanes->state, a);
}

#define XOODYAK_KERNEL(cost) [FLC_XOODYAK] = {LANES32, cost, xoodoo_permute, xoodyak_crypt}
