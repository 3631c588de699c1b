/* The checks without Catch2: `standalone BACKEND` runs them, and writes the known-answer
 * files into the current folder, for `sha256sum --check`. */
#include "backend_named.h"
#include "checks.h"

#include <stdio.h>
#include <stdlib.h>

static void write_text(void* file, const char* text) {
    fputs(text, file);
}

static FILE* create(const char* name) {
    FILE* file = fopen(name, "wb");
    if (!file) {
        perror(name);
        exit(1);
    }
    return file;
}

int main(int argc, char** argv) {
    const flc_backend backend = argc == 2 ? backend_named(argv[1]) : FLC_BACKEND_COUNT;
    if (!flc_backend_available(backend)) {
        fputs("Name a back end that is available.\n", stderr);
        return 2;
    }

    FILE* file = create(hash_vector_file);
    print_hash_vectors(write_text, file);
    fclose(file);
    for (int cipher = 0; cipher < FLC_CIPHER_COUNT; ++cipher) {
        file = create(aead_vector_files[cipher]);
        print_aead_vectors(backend, cipher, false, write_text, file);
        fclose(file);
        const char* problem = check_everything(backend, cipher);
        if (problem) {
            fprintf(stderr, "%s, %s: %s\n", argv[1], aead_vector_files[cipher], problem);
            return 1;
        }
    }
    printf("%s agrees with portable at every boundary, and refuses forgeries.\n", argv[1]);
    return 0;
}
