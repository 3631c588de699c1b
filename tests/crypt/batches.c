#include "checks.h"

enum { MOST_MESSAGES = 400, CHUNK = 16384, ARENA_BYTES = 48 * CHUNK, MOST_AD = 100 };

/* Messages lie back to back, each with its tag and one byte that nothing may touch. */
static uint8_t original[ARENA_BYTES], expected[ARENA_BYTES], work[ARENA_BYTES], other[ARENA_BYTES];
static uint8_t keys[MOST_MESSAGES][FLC_KEY_BYTES], ads[MOST_MESSAGES][MOST_AD];
static flc_message batch[MOST_MESSAGES];
static size_t batch_count, batch_bytes;
static uint64_t seed;

static size_t random_below(size_t limit) {
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(seed >> 33) % limit;
}

static void randomise(uint8_t* bytes, size_t length) {
    for (size_t i = 0; i < length; ++i)
        bytes[i] = (uint8_t)random_below(256);
}

static void copy_arena(uint8_t* to, const uint8_t* from) {
    for (size_t i = 0; i < batch_bytes; ++i)
        to[i] = from[i];
}

static bool same(const uint8_t* a, const uint8_t* b, size_t length) {
    uint8_t difference = 0;
    for (size_t i = 0; i < length; ++i)
        difference |= a[i] ^ b[i];
    return difference == 0;
}

static void start_batch(uint64_t new_seed) {
    seed = new_seed;
    batch_count = batch_bytes = 0;
}

static void add(size_t length, size_t ad_length) {
    flc_message* message = &batch[batch_count];
    *message = (flc_message){.key = keys[batch_count],
                             .ad = ad_length > 0 ? ads[batch_count] : NULL,
                             .ad_length = ad_length,
                             .length = length};
    randomise(keys[batch_count], FLC_KEY_BYTES);
    randomise(ads[batch_count], ad_length);
    randomise(message->nonce, FLC_NONCE_BYTES);
    randomise(original + batch_bytes, length + FLC_TAG_BYTES + 1);
    batch_bytes += length + FLC_TAG_BYTES + 1;
    ++batch_count;
}

static void aim(const uint8_t* in, uint8_t* out, uint8_t* tags) {
    for (size_t i = 0, at = 0; i < batch_count; at += batch[i++].length + FLC_TAG_BYTES + 1) {
        batch[i].in = in + at;
        batch[i].out = out + at;
        batch[i].tag = tags + at + batch[i].length;
    }
}

static const char* check_batch(flc_backend backend, flc_cipher cipher) {
    copy_arena(expected, original);
    aim(original, expected, expected);
    for (size_t i = 0; i < batch_count; ++i)
        flc_aead_encrypt(FLC_PORTABLE, cipher, &batch[i], 1);

    for (int in_place = 0; in_place <= 1; ++in_place) {
        copy_arena(work, original);
        aim(in_place ? work : original, work, work);
        flc_aead_encrypt(backend, cipher, batch, batch_count);
        if (!same(work, expected, batch_bytes))
            return "a ciphertext or tag differs from the portable one";

        aim(in_place ? work : expected, work, expected);
        if (!flc_aead_decrypt(backend, cipher, batch, batch_count))
            return "a good tag was refused";
        /* With the old bytes back in place of the tags, all must be as it was. */
        for (size_t i = 0; i < batch_count; ++i) {
            uint8_t* tag = batch[i].out + batch[i].length;
            for (size_t k = 0; k < FLC_TAG_BYTES; ++k)
                tag[k] = original[tag - work + (ptrdiff_t)k];
        }
        if (!same(work, original, batch_bytes))
            return "decrypting did not give the plain text";
    }
    return NULL;
}

const char* check_block_boundaries(flc_backend backend, flc_cipher cipher) {
    const char* problem = NULL;
    for (size_t length = 0; length <= 100 && !problem; ++length) {
        for (size_t count = 1; count <= 17 && !problem; count += 16) {
            start_batch(length);
            for (size_t i = 0; i < count; ++i)
                add(length, (length + 7 * i) % MOST_AD);
            problem = check_batch(backend, cipher);
        }
    }
    return problem;
}

const char* check_lane_boundaries(flc_backend backend, flc_cipher cipher) {
    const char* problem = NULL;
    /* Every count up to two of the widest kernels, then around one and two groups. */
    for (size_t count = 0; count <= 258 && !problem; ++count) {
        if (count > 34 && (count + 2) % 128 > 4)
            continue;
        for (size_t spread = 1; spread <= 300 && !problem; spread += 299) {
            start_batch(count);
            for (size_t i = 0; i < count; ++i)
                add(spread == 1 ? 96 : random_below(spread), 0);
            problem = check_batch(backend, cipher);
        }
    }
    return problem;
}

const char* check_chunk_boundaries(flc_backend backend, flc_cipher cipher) {
    static const size_t counts[] = {2, 3, 4, 5, 8, 9, 15, 16, 17, 33};
    const char* problem = NULL;
    for (size_t k = 0; k < sizeof counts / sizeof *counts && !problem; ++k) {
        start_batch(k);
        for (size_t i = 0; i < counts[k]; ++i)
            add(CHUNK, 0);
        problem = check_batch(backend, cipher);
    }
    /* Around a chunk, and around the length from which a message counts as long. */
    for (size_t middle = 2048; middle <= CHUNK && !problem; middle *= 8) {
        for (size_t first = middle - 25; first <= middle && !problem; first += 25) {
            start_batch(first);
            for (size_t length = first; length <= first + 25; ++length)
                add(length, 0);
            problem = check_batch(backend, cipher);
        }
    }
    return problem;
}

const char* check_random_mixes(flc_backend backend, flc_cipher cipher) {
    static const size_t limits[] = {1, 30, 500, 500, 500, 500, 4000, CHUNK + 1};
    const char* problem = NULL;
    for (size_t round = 0; round < 24 && !problem; ++round) {
        start_batch(round);
        const size_t count = 1 + random_below(round % 4 == 0 ? MOST_MESSAGES : 24);
        while (batch_count < count && batch_bytes < ARENA_BYTES - 2 * CHUNK)
            add(random_below(limits[random_below(8)]), round % 2 ? random_below(MOST_AD) : 0);
        problem = check_batch(backend, cipher);
    }
    return problem;
}

static const char* check_refused(flc_backend backend, flc_cipher cipher, uint8_t* altered) {
    const uint8_t bit = (uint8_t)(1U << random_below(8));
    copy_arena(other, original);
    *altered ^= bit;
    const bool accepted = flc_aead_decrypt(backend, cipher, batch, batch_count);
    *altered ^= bit;
    if (accepted)
        return "an altered message was accepted";
    for (size_t i = 0; i < batch_count; ++i) {
        for (size_t k = 0; k < batch[i].length; ++k) {
            if (batch[i].out[k] != 0)
                return "output was left after a bad tag";
        }
    }
    return NULL;
}

const char* check_forgeries(flc_backend backend, flc_cipher cipher) {
    /* One long message, and more short ones than a group holds. */
    start_batch(1);
    for (size_t i = 0; i < 132; ++i)
        add(i == 5 ? 2100 : 1 + random_below(60), 1 + random_below(20));
    aim(original, work, work);
    flc_aead_encrypt(backend, cipher, batch, batch_count);
    aim(work, other, work);

    for (size_t i = 0; i < batch_count; i += i < 17 || i > 125 ? 1 : 12) {
        flc_message* message = &batch[i];
        uint8_t* const parts[] = {message->tag + i % FLC_TAG_BYTES,
                                  message->tag - 1 - random_below(message->length),
                                  message->nonce + i % FLC_NONCE_BYTES, keys[i] + i % FLC_KEY_BYTES,
                                  ads[i] + random_below(message->ad_length)};
        for (size_t part = 0; part < sizeof parts / sizeof *parts; ++part) {
            const char* problem = check_refused(backend, cipher, parts[part]);
            if (problem)
                return problem;
        }
    }
    return flc_aead_decrypt(backend, cipher, batch, batch_count) ? NULL : "a good tag was refused";
}

const char* check_everything(flc_backend backend, flc_cipher cipher) {
    static const char* (*const checks[])(flc_backend, flc_cipher) = {
        check_block_boundaries, check_lane_boundaries, check_chunk_boundaries, check_random_mixes,
        check_forgeries};
    const char* problem = NULL;
    for (size_t i = 0; i < sizeof checks / sizeof *checks && !problem; ++i)
        problem = checks[i](backend, cipher);
    return problem;
}
