#include "bytes.h"
#include "lanes.h"

/* Tells the constant-time check that a value is no longer secret. */
#ifndef FLC_DECLASSIFY
#define FLC_DECLASSIFY(address, size)
#endif

/* Short messages and long ones go in separate groups. Otherwise a group could fill up with short
 * ones and hold too little work to keep the other lanes busy beside a long one. */
enum { LONG_MESSAGE_BYTES = 2048 };

/* Empties the group. Returns the bits in which its tags are wrong. */
static uint64_t run_group(flc_group* group, flc_cipher cipher) {
    if (group->count == 0)
        return 0;
    flc_ciphers[cipher].mode(group);
    uint64_t wrong = 0;
    for (size_t i = 0; i < group->count; ++i) {
        uint8_t* tag = group->message[i]->tag;
        if (group->decrypt) {
            const flc_any_row difference = *(flc_any_row*)tag ^ *(flc_any_row*)group->state[i];
            wrong |= difference[0] | difference[1];
        } else {
            flc_copy16(tag, group->state[i]);
        }
        flc_wipe(group->state[i], FLC_STATE_BYTES);
    }
    group->count = 0;
    return wrong;
}

static bool run_messages(flc_backend backend, flc_cipher cipher, const flc_message* messages,
                         size_t count, bool decrypt) {
    flc_group group;
    group.kernels = &flc_ciphers[cipher].kernels[backend];
    group.decrypt = decrypt;
    group.count = group.queued = 0;

    uint64_t wrong = 0;
    for (int long_ones = 0; long_ones <= 1; ++long_ones) {
        for (size_t i = 0; i < count; ++i) {
            if ((messages[i].length >= LONG_MESSAGE_BYTES) != long_ones)
                continue;
            group.message[group.count++] = &messages[i];
            if (group.count == FLC_GROUP_SIZE)
                wrong |= run_group(&group, cipher);
        }
        wrong |= run_group(&group, cipher);
    }
    flc_wipe_stack(count > 1);

    bool authentic = wrong == 0;
    FLC_DECLASSIFY(&authentic, sizeof authentic);
    return authentic;
}

void flc_aead_encrypt(flc_backend backend, flc_cipher cipher, const flc_message* messages,
                      size_t count) {
    run_messages(backend, cipher, messages, count, false);
}

bool flc_aead_decrypt(flc_backend backend, flc_cipher cipher, const flc_message* messages,
                      size_t count) {
    if (run_messages(backend, cipher, messages, count, true))
        return true;
    for (size_t i = 0; i < count; ++i)
        flc_wipe(messages[i].out, messages[i].length);
    return false;
}
