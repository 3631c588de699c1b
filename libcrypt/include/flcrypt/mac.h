/* The document MAC (docs/format.md, "The document MAC"). */
#pragma once

#include "flcrypt/slot.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { FLC_MAC_BYTES = 32 };

/* A stretch of the file: `size` bytes to hash or, where `bytes` is null, a range to skip. */
typedef struct {
    const char* bytes;
    uint64_t size;
} flc_stretch;

/* The stretches make up the whole file, in order. */
void flc_document_mac(uint8_t mac[FLC_MAC_BYTES], const uint8_t file_key[FLC_FILE_KEY_BYTES],
                      const flc_stretch* stretches, size_t count);

#ifdef __cplusplus
}
#endif
