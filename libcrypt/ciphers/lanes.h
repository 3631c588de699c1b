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

/* The modes. Each leaves a message's tag at the start of its state. */
void flc_ascon_aead128(flc_group* group);
void flc_ascon_128_v12(flc_group* group);
void flc_xoodyak(flc_group* group);
