/* For check-constant-time: `secrets MODE BACKEND`.
 *
 *   flow      marks keys and messages as undefined, so that Valgrind reports any branch or address
 *             that depends on them
 *   residue   runs twice with different secrets, and fails if the stack then differs
 *
 * With FAULT_BRANCH, FAULT_ADDRESS or FAULT_RESIDUE defined it commits that fault itself. */
#include "backend_named.h"

#include <stdio.h>
#include <string.h>
#include <valgrind/memcheck.h>

enum { MOST_MESSAGES = 40, MOST_BYTES = 2100, STACK_BYTES = 64 * 1024 };

static struct {
    uint8_t key[FLC_KEY_BYTES], ad[50], text[MOST_BYTES], tag[FLC_TAG_BYTES];
} secrets[MOST_MESSAGES];
static flc_message messages[MOST_MESSAGES];
static uint8_t digest[FLC_HASH_BYTES];

/* Between them, the counts reach each width of kernel. */
static const size_t counts[] = {1, 2, 4, 8, MOST_MESSAGES};
enum { ENCRYPT, DECRYPT, REFUSE, HASH, STEP_COUNT };

__attribute__((noinline)) static void commit_fault(void) {
#if defined(FAULT_BRANCH)
    if (secrets[0].tag[0] == 7)
        puts("");
#elif defined(FAULT_ADDRESS)
    static volatile uint8_t table[256];
    digest[0] = table[secrets[0].tag[0]];
#elif defined(FAULT_RESIDUE)
    volatile uint8_t copy[256];
    copy[0] = secrets[0].key[0];
    (void)copy;
#endif
}

static void prepare(flc_backend backend, flc_cipher cipher, size_t count, int step, int filler) {
    memset(secrets, filler, sizeof secrets);
    VALGRIND_MAKE_MEM_UNDEFINED(secrets, sizeof secrets);
    for (size_t i = 0; i < count; ++i) {
        messages[i] = (flc_message){.key = secrets[i].key,
                                    .ad = secrets[i].ad,
                                    .ad_length = sizeof secrets[i].ad - i,
                                    .in = secrets[i].text,
                                    .out = secrets[i].text,
                                    .length = i % 5 == 4 ? MOST_BYTES : 205 + i,
                                    .tag = secrets[i].tag};
    }
    if (step == DECRYPT)
        flc_aead_encrypt(backend, cipher, messages, count);
}

/* Returns whether the verdict was the right one. */
__attribute__((noinline)) static bool run(flc_backend backend, flc_cipher cipher, size_t count,
                                          int step) {
    bool right = true;
    if (step == ENCRYPT)
        flc_aead_encrypt(backend, cipher, messages, count);
    else if (step == HASH)
        flc_xoodyak_hash(digest, secrets[0].text, 100);
    else
        right = flc_aead_decrypt(backend, cipher, messages, count) == (step == DECRYPT);
    commit_fault();
    return right;
}

/* Moves what lies below the caller's frame into `copy`, and leaves zeroes. */
__attribute__((noinline)) static void take_stack(uint8_t* copy) {
    uint8_t below[STACK_BYTES];
    __asm__ volatile("" : : "r"(below) : "memory");
    memcpy(copy, below, sizeof below);
    memset(below, 0, sizeof below);
    __asm__ volatile("" : : "r"(below) : "memory");
}

static bool leaves_no_residue(flc_backend backend, flc_cipher cipher, size_t count, int step) {
    static uint8_t stacks[2][STACK_BYTES], latest[STACK_BYTES];
    /* Not in a register, which a callee would push. */
    static volatile int pass;
    for (pass = 0; pass < 3; ++pass) {
        prepare(backend, cipher, count, step, 0x35 + pass);
        take_stack(latest);
        run(backend, cipher, count, step);
        take_stack(latest);
        memcpy(stacks[pass % 2], latest, STACK_BYTES);
    }
    return memcmp(stacks[0], stacks[1], STACK_BYTES) == 0;
}

int main(int argc, char** argv) {
    const int backend = argc == 3 ? backend_named(argv[2]) : FLC_BACKEND_COUNT;
    if (backend == FLC_BACKEND_COUNT)
        return 2;
    const bool flow = strcmp(argv[1], "flow") == 0;
    for (int cipher = 0; cipher < FLC_CIPHER_COUNT; ++cipher) {
        for (size_t k = 0; k < sizeof counts / sizeof *counts; ++k) {
            for (int step = 0; step < STEP_COUNT; ++step) {
                prepare(backend, cipher, counts[k], step, 0x5a);
                if (!run(backend, cipher, counts[k], step))
                    return 2;
                if (!flow && !leaves_no_residue(backend, cipher, counts[k], step)) {
                    printf("Secrets stay on the stack: cipher %d, %zu messages, step %d\n", cipher,
                           counts[k], step);
                    return 3;
                }
            }
        }
    }
    return 0;
}
