/* The cipher checks, in freestanding C so that they also run where Catch2 is not at hand: on
 * emulated processors. */
#pragma once

#include "flcrypt/aead.h"

#ifdef __cplusplus
extern "C" {
#endif

/* As vectors.sha256 names them. */
extern const char* const aead_vector_files[FLC_CIPHER_COUNT];
extern const char hash_vector_file[];

typedef void text_sink(void* context, const char* text);

/* Print a known-answer file as NIST's generator does. All records are encrypted in one call, or
 * with `singly` each in its own. */
void print_aead_vectors(flc_backend backend, flc_cipher cipher, bool singly, text_sink* sink,
                        void* context);
void print_hash_vectors(text_sink* sink, void* context);

/* Each encrypts batches, in place and apart, and compares them with the portable back end run on
 * one message at a time, then decrypts them. Returns what went wrong, or NULL. */
const char* check_block_boundaries(flc_backend backend, flc_cipher cipher);
const char* check_lane_boundaries(flc_backend backend, flc_cipher cipher);
const char* check_chunk_boundaries(flc_backend backend, flc_cipher cipher);
const char* check_random_mixes(flc_backend backend, flc_cipher cipher);

/* Alters each part of each message of a batch in turn. */
const char* check_forgeries(flc_backend backend, flc_cipher cipher);

const char* check_everything(flc_backend backend, flc_cipher cipher);

#ifdef __cplusplus
}
#endif
