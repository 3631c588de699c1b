/* What src/ciphers.ts calls: one message at a time, in place. */
#include <flcrypt/aead.h>

_Static_assert(FLC_ASCON_AEAD128 == 0 && FLC_XOODYAK == 1 && FLC_ASCON_128_V12 == 2,
               "src/ciphers.ts repeats these values");

static _Alignas(16) struct {
    uint8_t key[FLC_KEY_BYTES];
    uint8_t nonce[FLC_NONCE_BYTES];
    uint8_t tag[FLC_TAG_BYTES];
    uint8_t data[1 << 20];
} message;

static flc_message describe(size_t length) {
    flc_message described = {.key = message.key,
                             .in = message.data,
                             .out = message.data,
                             .length = length,
                             .tag = message.tag};
    for (size_t i = 0; i < FLC_NONCE_BYTES; ++i)
        described.nonce[i] = message.nonce[i];
    return described;
}

__attribute__((export_name("aead_message"))) void* aead_message(void) {
    return &message;
}

__attribute__((export_name("aead_encrypt"))) void aead_encrypt(flc_cipher cipher, size_t length) {
    const flc_message described = describe(length);
    flc_aead_encrypt(FLC_PORTABLE, cipher, &described, 1);
}

__attribute__((export_name("aead_decrypt"))) bool aead_decrypt(flc_cipher cipher, size_t length) {
    const flc_message described = describe(length);
    return flc_aead_decrypt(FLC_PORTABLE, cipher, &described, 1);
}
