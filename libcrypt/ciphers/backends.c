/* Which kernels make up each back end, and whether this machine can run them. */
#include "kernel.h"

#ifdef __x86_64__
#include <cpuid.h>
#endif

#define SINGLE(single, cipher) [cipher] = {{&(single)[cipher]}}
#define ASCON(single, narrow, wide, cipher)                                                        \
    [cipher] = {{&(single)[cipher], &(narrow)[cipher], &(wide)[cipher]}}
#define VECTOR_BACKEND(single, narrow, wide, xoodyak_single)                                       \
    {                                                                                              \
        ASCON(single, narrow, wide, FLC_ASCON_AEAD128),                                            \
            ASCON(single, narrow, wide, FLC_ASCON_128_V12),                                        \
            [FLC_XOODYAK] = {{&(xoodyak_single), &(narrow)[FLC_XOODYAK]}},                         \
    }

static const flc_kernels backends[FLC_BACKEND_COUNT][FLC_CIPHER_COUNT] = {
    [FLC_PORTABLE] = {SINGLE(flc_portable, FLC_ASCON_AEAD128),
                      SINGLE(flc_portable, FLC_ASCON_128_V12), SINGLE(flc_portable, FLC_XOODYAK)},
#if defined(__x86_64__)
    [FLC_AVX2] = VECTOR_BACKEND(flc_bmi, flc_avx2, flc_avx2_wide, flc_avx2_planes),
    [FLC_AVX512] = VECTOR_BACKEND(flc_bmi, flc_avx512, flc_avx512_wide, flc_avx512_planes),
#elif defined(__aarch64__)
    [FLC_NEON] = VECTOR_BACKEND(flc_portable, flc_neon, flc_neon_wide, flc_portable[FLC_XOODYAK]),
#endif
};

const flc_kernels* flc_backend_kernels(flc_backend backend, flc_cipher cipher) {
    return &backends[backend][cipher];
}

const char* flc_backend_name(flc_backend backend) {
    static const char* const names[FLC_BACKEND_COUNT] = {"portable", "neon", "avx2", "avx512"};
    return names[backend];
}

#if defined(__x86_64__)
static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

/* Intel's manual, volume 1, sections 14.7.1 and 15.2. XCR0 says which registers the system saves.
 */
static bool machine_supports(flc_backend backend) {
    enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xe6 };
    unsigned a = 0, b = 0, c = 0, d = 0, saved = 0;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !has_all(c, bit_OSXSAVE | bit_AVX))
        return false;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d) || !has_all(b, bit_AVX2 | bit_BMI | bit_BMI2))
        return false;
    if (backend == FLC_AVX512)
        return has_all(saved, SAVES_ZMM) && has_all(b, bit_AVX512F | bit_AVX512BW | bit_AVX512VL);
    return backend == FLC_AVX2 && has_all(saved, SAVES_YMM);
}
#elif defined(__aarch64__)
static bool machine_supports(flc_backend backend) {
    return backend == FLC_NEON;
}
#else
static bool machine_supports(flc_backend backend) {
    (void)backend;
    return false;
}
#endif

static bool passes_self_test(flc_backend backend) {
    for (int cipher = 0; cipher < FLC_CIPHER_COUNT; ++cipher) {
        for (int width = 0; width < FLC_WIDTH_COUNT; ++width) {
            const flc_kernel* kernel = backends[backend][cipher].of_width[width];
            if (kernel && !flc_kernel_agrees(kernel, &flc_portable[cipher]))
                return false;
        }
    }
    return true;
}

bool flc_backend_available(flc_backend backend) {
    enum { UNKNOWN, USABLE, UNUSABLE };
    /* Threads that race here reach the same verdict. */
    static _Atomic int verdicts[FLC_BACKEND_COUNT];
    if (backend == FLC_PORTABLE)
        return true;
    if ((unsigned)backend >= FLC_BACKEND_COUNT)
        return false;
    if (verdicts[backend] == UNKNOWN)
        verdicts[backend] =
            machine_supports(backend) && passes_self_test(backend) ? USABLE : UNUSABLE;
    return verdicts[backend] == USABLE;
}

flc_backend flc_backend_best(void) {
    int backend = FLC_BACKEND_COUNT - 1;
    while (!flc_backend_available((flc_backend)backend))
        --backend;
    return (flc_backend)backend;
}
