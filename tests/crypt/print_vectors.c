#include "checks.h"

enum { LENGTHS = 33, RECORDS = LENGTHS * LENGTHS, LONGEST_HASHED = 1024 };

const char* const aead_vector_files[FLC_CIPHER_COUNT] = {[FLC_ASCON_AEAD128] = "ascon-aead128.txt",
                                                         [FLC_XOODYAK] = "xoodyak-aead.txt",
                                                         [FLC_ASCON_128_V12] =
                                                             "ascon-128-v1.2.txt"};
const char hash_vector_file[] = "xoodyak-hash.txt";

static const uint8_t* counting_bytes(void) {
    static uint8_t bytes[LONGEST_HASHED];
    for (size_t i = 0; i < sizeof bytes; ++i)
        bytes[i] = (uint8_t)i;
    return bytes;
}

static void print_count(text_sink* sink, void* context, size_t count) {
    char digits[8] = {0};
    char* first = digits + sizeof digits - 1;
    for (; count > 0; count /= 10)
        *--first = (char)('0' + count % 10);
    sink(context, "Count = ");
    sink(context, first);
    sink(context, "\n");
}

static void print_field(text_sink* sink, void* context, const char* name, const uint8_t* bytes,
                        size_t length) {
    static const char digits[] = "0123456789ABCDEF";
    sink(context, name);
    sink(context, " = ");
    for (size_t i = 0; i < length; ++i)
        sink(context, (char[]){digits[bytes[i] >> 4], digits[bytes[i] & 15], 0});
    sink(context, "\n");
}

void print_aead_vectors(flc_backend backend, flc_cipher cipher, bool singly, text_sink* sink,
                        void* context) {
    static flc_message messages[RECORDS];
    static uint8_t sealed[RECORDS][LENGTHS + FLC_TAG_BYTES];
    /* The newer file starts each input at a different byte. */
    const size_t step = cipher == FLC_ASCON_AEAD128 ? 0x10 : 0;
    const uint8_t* counting = counting_bytes();
    for (size_t i = 0; i < RECORDS; ++i) {
        flc_message* message = &messages[i];
        *message = (flc_message){.key = counting,
                                 .ad = counting + 3 * step,
                                 .ad_length = i % LENGTHS,
                                 .in = counting + 2 * step,
                                 .out = sealed[i],
                                 .length = i / LENGTHS,
                                 .tag = sealed[i] + i / LENGTHS};
        for (size_t k = 0; k < FLC_NONCE_BYTES; ++k)
            message->nonce[k] = counting[step + k];
        for (size_t k = 0; k < sizeof sealed[i]; ++k)
            sealed[i][k] = 0;
        if (singly)
            flc_aead_encrypt(backend, cipher, message, 1);
    }
    if (!singly)
        flc_aead_encrypt(backend, cipher, messages, RECORDS);

    for (size_t i = 0; i < RECORDS; ++i) {
        const flc_message* message = &messages[i];
        print_count(sink, context, i + 1);
        print_field(sink, context, "Key", message->key, FLC_KEY_BYTES);
        print_field(sink, context, "Nonce", message->nonce, FLC_NONCE_BYTES);
        print_field(sink, context, "PT", message->in, message->length);
        print_field(sink, context, "AD", message->ad, message->ad_length);
        print_field(sink, context, "CT", message->out, message->length + FLC_TAG_BYTES);
        sink(context, "\n");
    }
}

void print_hash_vectors(text_sink* sink, void* context) {
    const uint8_t* counting = counting_bytes();
    for (size_t length = 0; length <= LONGEST_HASHED; ++length) {
        uint8_t digest[FLC_HASH_BYTES];
        flc_xoodyak_hash(digest, counting, length);
        print_count(sink, context, length + 1);
        print_field(sink, context, "Msg", counting, length);
        print_field(sink, context, "MD", digest, sizeof digest);
        sink(context, "\n");
    }
}
