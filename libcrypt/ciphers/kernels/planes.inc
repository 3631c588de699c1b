/* Xoodoo for a single message, with one 128-bit vector for each plane. x86 has too few general
 * registers for the twelve words. The back end defines PLANE_XOR3, PLANE_CHI and PLANE_ROTL. */

typedef uint32_t plane __attribute__((vector_size(16)));
typedef uint8_t plane_bytes __attribute__((vector_size(16)));
typedef uint32_t any_plane __attribute__((vector_size(16), aligned(1), may_alias));

#define PLANE_SHIFT(p, n)                                                                          \
    __builtin_shufflevector(p, p, (4 - (n)) % 4, (5 - (n)) % 4, (6 - (n)) % 4, (7 - (n)) % 4)

/* Theta shifts the parity by one column. Shifting the planes the other way instead keeps that off
 * the longest chain of dependent instructions. The state drifts by a column in each round, and is
 * back in place after twelve. */
INLINE void planes_xoodoo(plane a[3]) {
    UNROLLED for (int round = 0; round < FLC_ROUNDS; ++round) {
        plane constant = {0};
        constant[3 - round % 4] = xoodoo_constants[round];
        const plane parity = PLANE_XOR3(a[0], a[2], a[1]);
        const plane by5 = PLANE_ROTL(parity, 5), by14 = PLANE_ROTL(parity, 14);
        const plane t2 = PLANE_XOR3(by5, by14, PLANE_SHIFT(a[2], 3)), b2 = PLANE_ROTL(t2, 11);
        const plane b0 = PLANE_XOR3(by5, by14, PLANE_SHIFT(a[0], 3) ^ constant);
        const plane effect = by5 ^ by14, b1 = a[1] ^ PLANE_SHIFT(effect, 1);
        const plane c1 = PLANE_CHI(b1, b2, b0);
        const plane_bytes c2 = (plane_bytes)PLANE_CHI(b2, b0, b1);
        a[0] = PLANE_CHI(b0, b1, b2);
        a[1] = PLANE_ROTL(c1, 1);
        /* Two columns and eight bits. */
        a[2] = (plane)__builtin_shufflevector(c2, c2, 11, 8, 9, 10, 15, 12, 13, 14, 3, 0, 1, 2, 7,
                                              4, 5, 6);
    }
}

static TARGET void planes_crypt(const flc_lanes* lanes, size_t blocks, bool decrypt) {
    any_plane* state = (any_plane*)lanes->state[0];
    plane a[3] = {state[0], state[1], state[2]};
    const uint8_t* in = lanes->in[0];
    uint8_t* out = lanes->out[0];
    for (; blocks > 0; --blocks, in += FLC_XOODYAK_BLOCK_BYTES, out += FLC_XOODYAK_BLOCK_BYTES) {
        const plane first = *(const any_plane*)in;
        const plane rest = (plane)(flc_any_row){*(const flc_any_word*)(in + 16), 1};
        const plane first_out = a[0] ^ first, rest_out = a[1] ^ rest;
        *(any_plane*)out = first_out;
        *(flc_any_word*)(out + 16) = ((flc_any_row)rest_out)[0];
        a[0] = decrypt ? first : first_out;
        a[1] = decrypt ? __builtin_shufflevector(rest, rest_out, 0, 1, 6, 7) : rest_out;
        planes_xoodoo(a);
    }
    UNROLLED for (int y = 0; y < 3; ++y) {
        state[y] = a[y];
    }
}

static TARGET void planes_permute(uint8_t* const* states, unsigned rounds) {
    (void)rounds;
    any_plane* state = (any_plane*)states[0];
    plane a[3] = {state[0], state[1], state[2]};
    planes_xoodoo(a);
    UNROLLED for (int y = 0; y < 3; ++y) {
        state[y] = a[y];
    }
}

#define PLANES_KERNEL                                                                              \
    { 1, 10, planes_permute, planes_crypt }
