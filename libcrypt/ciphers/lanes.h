/* Shares the work on a group of messages among vector lanes. Only lengths decide how. */
#pragma once

#include "kernel.h"

enum { FLC_GROUP_SIZE = 128 };

typedef struct {
    const flc_kernels* kernels;
    bool decrypt;
    size_t count;
    const flc_message* message[FLC_GROUP_SIZE];
    _Alignas(16) uint8_t state[FLC_GROUP_SIZE][FLC_STATE_BYTES];

    size_t blocks[FLC_GROUP_SIZE]; /* Of each message, for `flc_crypt_blocks`. */

    size_t queued;
    uint8_t* queue[FLC_GROUP_SIZE + FLC_MOST_LANES];
} flc_group;

/* Marks a state for the next `flc_permute_queued`. */
static inline uint8_t* flc_queue(flc_group* group, size_t index) {
    return group->queue[group->queued++] = group->state[index];
}

/* Permutes the queued states and empties the queue. Returns whether there were any. */
bool flc_permute_queued(flc_group* group, unsigned rounds);

/* Runs the leading `blocks` of every message. */
void flc_crypt_blocks(flc_group* group, size_t block_bytes);

/* Overwrites what kernels that have returned to the caller spilled on the stack. */
void flc_wipe_stack(bool vector_kernels);

/* Runs a group of messages, and leaves each one's tag at the start of its state. */
typedef void flc_mode(flc_group* group);

typedef struct {
    flc_mode* mode;
    flc_kernels kernels[FLC_BACKEND_COUNT];
} flc_cipher_row;

extern const flc_cipher_row flc_ciphers[FLC_CIPHER_COUNT];
