/* What src/bench/pipo-wasm.ts calls. */
#include "bench/ciphers/pipo.h"

static pipo_schedule schedule;

static struct {
    uint8_t key[32];
    uint8_t data[4096];
} memory;

__attribute__((export_name("pipo_memory"))) void* pipo_memory(void) {
    return &memory;
}

__attribute__((export_name("pipo_schedule"))) void pipo_run_schedule(size_t key_bytes, int times) {
    for (int i = 0; i < times; ++i)
        pipo_expand_key(&schedule, memory.key, key_bytes);
}

__attribute__((export_name("pipo_encrypt"))) void pipo_run(bool bit_sliced, bool unrolled) {
    pipo_encrypt(&schedule, bit_sliced, unrolled, memory.data,
                 sizeof memory.data / PIPO_BLOCK_BYTES);
}
