/* The cipher checks on Bochs. Lines that start with @ are for check-avx512. */
#include "checks.h"

enum { CONSOLE_PORT = 0xe9, POWER_PORT = 0x8900, SAVE_ZMM = 0xe7 };

void* memset(void* to, int value, size_t length) {
    void* cursor = to;
    __asm__ volatile("rep stosb" : "+D"(cursor), "+c"(length) : "a"(value) : "memory");
    return to;
}

void* memcpy(void* to, const void* from, size_t length) {
    void* cursor = to;
    __asm__ volatile("rep movsb" : "+D"(cursor), "+S"(from), "+c"(length) : : "memory");
    return to;
}

static void send(uint16_t port, const char* text) {
    for (; *text; ++text)
        __asm__ volatile("outb %0, %1" : : "a"(*text), "d"(port));
}

static void print(void* context, const char* text) {
    (void)context;
    send(CONSOLE_PORT, text);
}

static void start_file(const char* name) {
    print(NULL, "@file ");
    print(NULL, name);
    print(NULL, "\n");
}

static const char* run(void) {
    __asm__ volatile("xsetbv" : : "a"(SAVE_ZMM), "d"(0), "c"(0));
    if (flc_backend_best() != FLC_AVX512)
        return "AVX-512 was not chosen";
    start_file(hash_vector_file);
    print_hash_vectors(print, NULL);
    const char* problem = NULL;
    for (int cipher = 0; cipher < FLC_CIPHER_COUNT && !problem; ++cipher) {
        start_file(aead_vector_files[cipher]);
        print_aead_vectors(FLC_AVX512, cipher, false, print, NULL);
        problem = check_everything(FLC_AVX512, cipher);
    }
    return problem;
}

void start(void) {
    print(NULL, "\n");
    const char* problem = run();
    print(NULL, problem ? "@failed: " : "@passed: ");
    print(NULL, problem ? problem : "avx512 agrees with portable, and refuses forgeries");
    print(NULL, "\n");
    send(POWER_PORT, "Shutdown");
}
