/* The Cyclist mode over Xoodoo, from "Xoodyak, a lightweight cryptographic scheme", as in the final
 * round of NIST's selection: the nonce is the key's identifier. */
#include "bytes.h"
#include "lanes.h"

enum {
    ABSORB_RATE = 44,
    HASH_RATE = 16,
    PADDING = 0x01,
    /* The last byte of the state tells the operations apart. */
    COLOUR_AT = FLC_STATE_BYTES - 1,
    COLOUR_HASH = 0x01,
    COLOUR_KEY = 0x02,
    COLOUR_ABSORB = 0x03,
    COLOUR_SQUEEZE = 0x40,
    COLOUR_CRYPT = 0x80,
};

static void absorb_key(flc_group* group) {
    static const uint8_t last_plane[16] = {FLC_NONCE_BYTES, PADDING, [15] = COLOUR_KEY};
    for (size_t i = 0; i < group->count; ++i) {
        uint8_t* state = flc_queue(group, i);
        flc_copy16(state, group->message[i]->key);
        flc_copy16(state + FLC_KEY_BYTES, group->message[i]->nonce);
        flc_copy16(state + FLC_KEY_BYTES + FLC_NONCE_BYTES, last_plane);
    }
    flc_permute_queued(group, FLC_ROUNDS);
}

/* Cyclist takes an empty string as one empty block, and adds none after a full one. */
static void absorb_blocks(flc_group* group) {
    size_t at = 0;
    do {
        for (size_t i = 0; i < group->count; ++i) {
            const flc_message* message = group->message[i];
            if (at > 0 && message->ad_length <= at)
                continue;
            uint8_t* state = flc_queue(group, i);
            const size_t length = flc_min(message->ad_length - at, ABSORB_RATE);
            if (length > 0)
                flc_xor(state, message->ad + at, length);
            state[length] ^= PADDING;
            state[COLOUR_AT] ^= (at == 0 ? COLOUR_ABSORB : 0) |
                                (at + length == message->ad_length ? COLOUR_CRYPT : 0);
        }
        at += ABSORB_RATE;
    } while (flc_permute_queued(group, FLC_ROUNDS));
}

void flc_xoodyak(flc_group* group) {
    absorb_key(group);
    absorb_blocks(group);

    for (size_t i = 0; i < group->count; ++i) {
        const size_t length = group->message[i]->length;
        group->blocks[i] = length > 0 ? (length - 1) / FLC_XOODYAK_BLOCK_BYTES : 0;
    }
    flc_crypt_blocks(group, FLC_XOODYAK_BLOCK_BYTES);

    for (size_t i = 0; i < group->count; ++i) {
        const flc_message* message = group->message[i];
        uint8_t* state = flc_queue(group, i);
        const size_t at = group->blocks[i] * FLC_XOODYAK_BLOCK_BYTES;
        flc_duplex(state, message->in, message->out, at, message->length - at, group->decrypt);
        state[message->length - at] ^= PADDING;
        state[COLOUR_AT] ^= COLOUR_SQUEEZE;
    }
    flc_permute_queued(group, FLC_ROUNDS);
}

void flc_xoodyak_hash(uint8_t digest[FLC_HASH_BYTES], const uint8_t* in, size_t length) {
    const flc_kernel* kernel =
        flc_ciphers[FLC_XOODYAK].kernels[flc_backend_best()].of_width[FLC_SINGLE];
    uint8_t state[FLC_STATE_BYTES];
    uint8_t* const states[] = {state};
    flc_wipe(state, sizeof state);
    state[COLOUR_AT] = COLOUR_HASH;

    for (; length > HASH_RATE; in += HASH_RATE, length -= HASH_RATE) {
        *(flc_any_row*)state ^= *(const flc_any_row*)in;
        *(flc_any_row*)(state + HASH_RATE) ^= (flc_any_row){PADDING, 0};
        kernel->permute(states, FLC_ROUNDS);
    }
    flc_xor(state, in, length);
    state[length] ^= PADDING;
    for (size_t at = 0; at < FLC_HASH_BYTES; at += HASH_RATE) {
        kernel->permute(states, FLC_ROUNDS);
        flc_copy16(digest + at, state);
        state[0] ^= PADDING;
    }
    flc_wipe(state, sizeof state);
    flc_wipe_stack(false);
}
