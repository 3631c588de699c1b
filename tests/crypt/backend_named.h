#pragma once

#include "flcrypt/aead.h"

#include <string.h>

/* FLC_BACKEND_COUNT if there is none of that name. */
static inline flc_backend backend_named(const char* name) {
    int backend = 0;
    while (backend < FLC_BACKEND_COUNT && strcmp(name, flc_backend_name(backend)) != 0)
        ++backend;
    return backend;
}
