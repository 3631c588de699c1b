/* A wrong kernel would write files that no other machine can open, so each is tried before use. */
#include "kernel.h"

enum { BLOCKS = 2, DATA_BYTES = BLOCKS * FLC_XOODYAK_BLOCK_BYTES };

/* A state, and then its message. */
typedef uint8_t lane_bytes[FLC_STATE_BYTES + DATA_BYTES];

/* Puts `count` different lanes through all that a kernel does. */
static void exercise(const flc_kernel* kernel, lane_bytes* bytes, unsigned count) {
    for (unsigned first = 0; first < count; first += kernel->lanes) {
        flc_lanes lanes;
        for (unsigned lane = 0; lane < kernel->lanes; ++lane) {
            uint8_t* own = bytes[first + lane];
            for (size_t i = 0; i < sizeof(lane_bytes); ++i)
                own[i] = (uint8_t)(i * 7 + first + lane);
            lanes.state[lane] = own;
            lanes.in[lane] = lanes.out[lane] = own + FLC_STATE_BYTES;
        }
        kernel->permute(lanes.state, FLC_ROUNDS);
        kernel->crypt(&lanes, BLOCKS, false);
        kernel->crypt(&lanes, BLOCKS, true);
    }
}

bool flc_kernel_agrees(const flc_kernel* kernel, const flc_kernel* reference) {
    lane_bytes got[FLC_MOST_LANES], expected[FLC_MOST_LANES];
    exercise(kernel, got, kernel->lanes);
    exercise(reference, expected, kernel->lanes);
    uint8_t difference = 0;
    for (unsigned lane = 0; lane < kernel->lanes; ++lane) {
        for (size_t i = 0; i < sizeof(lane_bytes); ++i)
            difference |= got[lane][i] ^ expected[lane][i];
    }
    return difference == 0;
}
