/* The Ascon mode: NIST SP 800-232, section 4.1, and Ascon v1.2, section 2.4. The two differ in byte
 * order too, which their kernels take care of. */
#include "bytes.h"
#include "lanes.h"

enum { KEY_AT = 8, NONCE_AT = 24, LAST_128_BITS_AT = 24, LAST_BYTE_AT = 39 };

typedef struct {
    uint8_t iv[8];
    size_t rate;
    unsigned rounds;
    uint8_t first_bit, last_bit; /* Of a byte. */
} ascon_variant;

static void initialise(flc_group* group, const ascon_variant* variant) {
    for (size_t i = 0; i < group->count; ++i) {
        uint8_t* state = flc_queue(group, i);
        *(flc_any_word*)state = *(const flc_any_word*)variant->iv;
        flc_copy16(state + KEY_AT, group->message[i]->key);
        flc_copy16(state + NONCE_AT, group->message[i]->nonce);
        *(flc_any_word*)(state + LAST_BYTE_AT + 1) = 0;
    }
    flc_permute_queued(group, FLC_ROUNDS);
    for (size_t i = 0; i < group->count; ++i)
        flc_xor(group->state[i] + LAST_128_BITS_AT, group->message[i]->key, FLC_KEY_BYTES);
}

static void absorb_associated_data(flc_group* group, const ascon_variant* variant) {
    size_t at = 0;
    do {
        for (size_t i = 0; i < group->count; ++i) {
            const flc_message* message = group->message[i];
            if (message->ad_length == 0 || message->ad_length < at)
                continue;
            uint8_t* state = flc_queue(group, i);
            const size_t length = flc_min(message->ad_length - at, variant->rate);
            flc_xor(state, message->ad + at, length);
            if (length < variant->rate)
                state[length] ^= variant->first_bit;
        }
        at += variant->rate;
    } while (flc_permute_queued(group, variant->rounds));
    for (size_t i = 0; i < group->count; ++i)
        group->state[i][LAST_BYTE_AT] ^= variant->last_bit;
}

static void crypt_whole_blocks(flc_group* group, const ascon_variant* variant) {
    for (size_t i = 0; i < group->count; ++i)
        group->blocks[i] = group->message[i]->length / FLC_ASCON_BLOCK_BYTES;
    flc_crypt_blocks(group, FLC_ASCON_BLOCK_BYTES);

    /* The kernels of v1.2 take its blocks in pairs, which may leave one over. */
    for (size_t i = 0; i < group->count; ++i) {
        const flc_message* message = group->message[i];
        const size_t at = group->blocks[i] * FLC_ASCON_BLOCK_BYTES;
        if (message->length - at >= variant->rate)
            flc_duplex(flc_queue(group, i), message->in, message->out, at, variant->rate,
                       group->decrypt);
    }
    flc_permute_queued(group, variant->rounds);
}

static void finalise(flc_group* group, const ascon_variant* variant) {
    for (size_t i = 0; i < group->count; ++i) {
        const flc_message* message = group->message[i];
        uint8_t* state = flc_queue(group, i);
        const size_t rest = message->length & (variant->rate - 1);
        flc_duplex(state, message->in, message->out, message->length - rest, rest, group->decrypt);
        state[rest] ^= variant->first_bit;
        flc_xor(state + variant->rate, message->key, FLC_KEY_BYTES);
    }
    flc_permute_queued(group, FLC_ROUNDS);
    for (size_t i = 0; i < group->count; ++i) {
        flc_copy16(group->state[i], group->message[i]->key);
        flc_xor(group->state[i], group->state[i] + LAST_128_BITS_AT, FLC_TAG_BYTES);
    }
}

static void run_ascon(flc_group* group, const ascon_variant* variant) {
    initialise(group, variant);
    absorb_associated_data(group, variant);
    crypt_whole_blocks(group, variant);
    finalise(group, variant);
}

void flc_ascon_aead128(flc_group* group) {
    static const ascon_variant variant = {{0x01, 0x00, 0x8c, 0x80, 0x00, 0x10}, 16, 8, 0x01, 0x80};
    run_ascon(group, &variant);
}

void flc_ascon_128_v12(flc_group* group) {
    static const ascon_variant variant = {{0x80, 0x40, 0x0c, 0x06}, 8, 6, 0x80, 0x01};
    run_ascon(group, &variant);
}
