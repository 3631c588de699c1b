#pragma once

#include <stddef.h>
#include <stdint.h>

static inline void put_little_endian(uint8_t* out, uint64_t value, size_t width) {
    for (size_t i = 0; i < width; ++i)
        out[i] = (uint8_t)(value >> (8 * i));
}
